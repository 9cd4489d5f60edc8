#pragma once

// A reload: going on with a match under a changed scenario. docs/hosting.md says what is kept.

#include <string>
#include <vector>

#include "engine/spatial/world.hpp"

namespace infinity {

/// What `carry_state` leaves for `settle_carried`, which needs a World.
struct CarriedState {
  std::string error;          ///< why the match cannot go on
  std::vector<Slot> joining;  ///< new members, who spawn now
  std::vector<Slot> lost;     ///< their brain's state is gone
  std::vector<Slot> upset;    ///< their level or their capsule has changed
};

/// Makes `state` the counterpart in `model` of `old_state`.
CarriedState carry_state(const Model& old_model, const State& old_state, const Model& model, State& state,
                         bool brains_only);

void settle_carried(World& world, const CarriedState& carried);

}  // namespace infinity

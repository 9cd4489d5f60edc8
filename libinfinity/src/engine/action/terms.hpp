#pragma once

// What an action asks of its user: its `cost`, and that its `requires` holds.

#include "engine/spatial/world.hpp"

namespace infinity {

/// Works out the `lack` and the `range` of each of a combatant's actions. Guards read them as they are kept,
/// so a `requires` that asks whether an action is ready cannot loop.
void update_terms(World& world, Slot slot);

/// The same for all who live.
void update_terms(World& world);

/// One entry of a cost, as it is now.
struct Price {
  double amount = 0;
  double held = 0;
  bool is_affordable = false;  ///< nobody pays with the last of its health
};

Price price_of(const World& world, Slot slot, const Assignment& cost);

void pay(World& world, Slot slot, const ActionSpec& spec);

}  // namespace infinity

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/state/intent.hpp"
#include "engine/state/names.hpp"

namespace infinity {

/// All that a host gives one tick. It is applied before Sense, in the order of these members, and an entry
/// about a life that has ended is ignored.
struct Inputs {
  struct Arrival {
    std::string name;  ///< ignored if someone present has it
    TypeIndex type = 0;
    TeamIndex team = 0;
    Vec3 at;  ///< moved to the nearest free place
    double yaw = 0;
  };
  struct Pose {
    LifeId who;
    Body body;
  };
  struct Command {
    LifeId who;
    Intent intent;         ///< in place of what its brain or script would decide
    std::string newcomer;  ///< in place of `who`: one of `arrivals`, which has no LifeId yet
  };
  struct Damage {
    LifeId who;
    LifeId by;
    double amount = 0;        ///< lands with the tick's other damage; negative heals
    std::string newcomer;     ///< in place of `who`, as in Command
    std::string by_newcomer;  ///< in place of `by`
  };
  struct Solid {
    std::int32_t box = 0;       ///< into Objectives::boxes
    std::optional<bool> solid;  ///< in place of its guard
  };

  std::vector<LifeId> removals;  ///< of the living or the dead
  std::vector<Arrival> arrivals;
  std::vector<Pose> poses;
  std::vector<Command> commands;
  std::vector<Damage> damage;
  std::vector<Solid> boxes;
};

/// The life that an entry is about, once the tick's arrivals are in the roster.
inline LifeId life_meant(const State& state, LifeId id, std::string_view newcomer) {
  const Slot slot = newcomer.empty() ? none : find_slot(state, newcomer);
  return slot == none ? id : life_of(state, slot);
}

}  // namespace infinity

#pragma once

#include <string>
#include <vector>

#include "engine/state/body.hpp"
#include "engine/state/intent.hpp"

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
    Intent intent;  ///< in place of what its brain or script would decide
  };
  struct Damage {
    LifeId who;
    LifeId by;
    double amount = 0;  ///< lands with the tick's other damage; negative heals
  };

  std::vector<LifeId> removals;  ///< of the living or the dead
  std::vector<Arrival> arrivals;
  std::vector<Pose> poses;
  std::vector<Command> commands;
  std::vector<Damage> damage;
};

}  // namespace infinity

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/sim/simulation.hpp"

namespace infinity {

/// Turns a match into a row for each living combatant and tick.
class TraceCsv {
 public:
  /// Call it once after the match's start, which gives the header, and then after every tick.
  std::string rows(const Simulation& simulation);

 private:
  struct Stance {
    Slot slot = none;
    Vec3 position;
    double yaw = 0;
    double health = 0;
  };

  bool started_ = false;
  std::vector<Stance> before_;  ///< the living, as they stood at the start of the tick
};

}  // namespace infinity

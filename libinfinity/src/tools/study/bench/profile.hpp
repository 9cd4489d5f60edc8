#pragma once

#include <array>
#include <vector>

#include "engine/brain/stopwatch.hpp"
#include "engine/collision/collision.hpp"
#include "engine/sim/simulation.hpp"
#include "tools/study/bench/wall_clock.hpp"

namespace infinity {

/// What one part of the tick took, over some runs of it.
struct PartCost {
  std::uint64_t runs = 0;
  double seconds = 0;
  QueryCounts queries;

  void add(const PartCost& other);
};

/// Where the time of some ticks went.
struct Profile {
  std::array<PartCost, step_count> steps;
  std::vector<std::vector<PartCost>> states;  ///< within Decide, by type and state

  explicit Profile(const Model& model);

  void add(const Profile& other);
};

/// Runs one tick, and adds what each part of it took.
void profile_tick(Simulation& simulation, const WallClock& clock, Profile& profile);

/// Runs one tick, and returns the seconds that Sense and Decide took.
double time_decisions(Simulation& simulation, const WallClock& clock);

}  // namespace infinity

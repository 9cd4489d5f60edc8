#pragma once

#include <vector>

#include <benchmark/benchmark.h>

#include "fights.hpp"

namespace infinity::bench {

struct Ray {
  Vec3 from;
  Vec3 to;
};

/// Rays as combatants cast them: from eye height over some ground, at any yaw and within 6 degrees of level.
/// There are too many for a branch predictor to learn.
std::vector<Ray> sight_lines(const Level& level, double length);

/// `cast` gives the distance to a ray's hit, or 0.
template <class Cast>
void time_casts(benchmark::State& state, const std::vector<Ray>& rays, Cast cast) {
  double total = 0;
  while (state.KeepRunning()) {
    for (const Ray& ray : rays) total += cast(ray);
  }
  const std::int64_t casts = state.iterations() * static_cast<std::int64_t>(rays.size());
  state.SetItemsProcessed(casts);
  state.counters["mean_cm"] = total / static_cast<double>(casts);
}

/// Registers `trace` under the name `by`, for rays of each length in each arena.
bool register_traces(const char* by, void (*trace)(benchmark::State&, const Level&, double length));

}  // namespace infinity::bench

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "infinity/collision_backend.hpp"
#include "infinity/export.h"
#include "infinity/scenario.hpp"

namespace infinity {

struct BatchOptions {
  std::optional<std::uint64_t> seed;  ///< of the first match; the scenario's if absent
  std::uint64_t matches = 1000;       ///< with `precision`, the most to play
  bool swap_sides = false;            ///< play each seed from both sides; needs two teams and even `matches`
  double precision = 0;               ///< if above 0, stop once no interval's half-width is larger
  unsigned threads = 0;               ///< 0 for every core; the result does not depend on it
  CollisionBackend collision = CollisionBackend::Native;

  /// Makes each match's `Situation::user`, as `Execution::make_user` in study.hpp does. Without it that is
  /// null.
  std::function<std::shared_ptr<void>(std::uint64_t seed, bool swapped)> make_user = nullptr;
};

/// A share of the matches, with its 95% interval.
struct Rate {
  double value = 0;
  double low = 0;
  double high = 1;
};

struct TeamOutcome {
  std::string name;
  std::uint64_t wins = 0;
  Rate win_rate;
};

struct BatchResult {
  std::string error;  ///< why nothing was played; empty on success
  std::uint64_t seed = 0;
  std::uint64_t matches = 0;
  std::int64_t ticks = 0;
  std::uint64_t hash = 0;          ///< of every match's final hash, in order
  std::vector<TeamOutcome> teams;  ///< sorted by name
  std::uint64_t draws = 0;
  Rate draw_rate;
};

/// Plays many matches in parallel. It never throws. batch_report.hpp has the full report.
INFINITY_API BatchResult run_batch(const Scenario& scenario, const BatchOptions& options = {});

}  // namespace infinity

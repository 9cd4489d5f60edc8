#pragma once

#include <string>
#include <vector>

#include "tools/study/axis.hpp"
#include "tools/study/batch_report.hpp"
#include "tools/study/execution.hpp"
#include "tools/study/variants.hpp"

namespace infinity {

struct SweepPoint {
  std::vector<std::string> values;  ///< one for each axis
  BatchReport batch;
};

struct SweepReport {
  std::vector<SweepAxis> axes;
  std::vector<SweepPoint> points;      ///< every combination, the last axis changing fastest
  std::vector<std::string> no_effect;  ///< the paths whose values all gave the very same matches
  bool interrupted = false;            ///< if so, only finished points are there
};

/// Plays the same plan at every point. Every point is loaded before any is played.
SweepReport play_sweep(const Variants& variants, const std::vector<SweepAxis>& axes, const BatchPlan& plan,
                       const Execution& execution);

}  // namespace infinity

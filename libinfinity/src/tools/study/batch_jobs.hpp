#pragma once

// A study that asks for its batches through a JobPlayer can have them played elsewhere, as on a cluster.

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "infinity/batch_report.hpp"

namespace infinity {

struct BatchJob {
  Scenario scenario;
  BatchPlan plan;
};

/// Gives the jobs' reports in their order; if it is stopped, only the first so many. The study expects to ask
/// for `matches_after` more.
using JobPlayer =
    std::function<std::vector<BatchReport>(std::span<const BatchJob> jobs, std::uint64_t matches_after)>;

/// Plays on this machine. Its progress counts on from call to call.
JobPlayer local_player(const Execution& execution);

}  // namespace infinity

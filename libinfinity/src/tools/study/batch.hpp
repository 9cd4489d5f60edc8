#pragma once

#include <functional>
#include <span>

#include "tools/study/batch_tally.hpp"
#include "tools/study/execution.hpp"

namespace infinity {

/// Is given each finished sample in order: one row, or the two of a swapped pair.
using SampleSink = std::function<void(std::span<const MatchRow>)>;

/// Plays what the tally still lacks of its plan, until that is done or the execution is stopped.
void continue_batch(const Scenario& scenario, BatchTally& tally, const Execution& execution,
                    const SampleSink& sink = {});

/// Throws a Refusal if the plan does not suit the scenario.
BatchReport play_batch(const Scenario& scenario, const BatchPlan& plan, const Execution& execution,
                       const SampleSink& sink = {});

}  // namespace infinity

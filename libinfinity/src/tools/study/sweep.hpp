#pragma once

#include <string>
#include <vector>

#include "infinity/matchups.hpp"
#include "tools/study/batch.hpp"
#include "tools/study/variants.hpp"

namespace infinity {

/// `sink` is given the samples of one point after another.
SweepReport play_sweep(const Variants& variants, const std::vector<SweepAxis>& axes, const BatchPlan& plan,
                       const Execution& execution, const SampleSink& sink = {});

/// `PATH=VALUE` for each axis.
std::vector<std::string> overrides_at(const std::vector<SweepAxis>& axes,
                                      const std::vector<std::string>& values);

/// Null if the batch has no such team, as when a sweep changes the teams.
const TeamOutcome* outcome_of(const BatchReport& batch, std::string_view team);

/// The point at which the plotted team's score is nearest one half. There must be a point.
const SweepPoint& most_even(const SweepReport& report);

}  // namespace infinity

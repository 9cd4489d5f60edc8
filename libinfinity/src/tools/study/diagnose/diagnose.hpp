#pragma once

#include "infinity/scenario.hpp"
#include "tools/study/diagnose/diagnosis.hpp"
#include "tools/study/execution.hpp"

namespace infinity {

/// So many of the first seeds are also played with the sides swapped, if there are two teams. That shows a
/// bias of about ten points, and keeps a long diagnosis from taking twice as long.
inline constexpr std::uint64_t most_swapped_seeds = 400;

/// Watches the matches of `seed` and those after it. Throws a Refusal if there cannot be so many.
Diagnosis diagnose(const Scenario& scenario, std::uint64_t seed, std::uint64_t matches,
                   const Execution& execution);

/// Makes the findings of these kinds the faults, and the other faults notes. What is accepted stays so.
void regrade(Diagnosis& diagnosis, const std::vector<FindingKind>& faults);

std::size_t count_graded(const Diagnosis& diagnosis, Grade grade);

}  // namespace infinity

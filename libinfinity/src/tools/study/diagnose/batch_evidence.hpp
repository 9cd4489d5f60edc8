#pragma once

#include "infinity/diagnose.hpp"
#include "tools/study/diagnose/evidence.hpp"
#include "tools/study/paired.hpp"

namespace infinity {

/// Wins by the side that they were won from, over swapped pairs.
struct SideEvidence {
  PairedSums wins;                                      ///< of the first team's side, and of the second's
  std::array<std::optional<std::uint64_t>, 2> example;  ///< for each side, a seed that shows it winning more
};

/// All that findings are drawn from.
struct BatchEvidence {
  const Scenario& scenario;
  const Model& model;
  const Execution& execution;
  BrainRoles roles;
  Evidence evidence;
  SideEvidence sides;
  std::uint64_t matches = 0;
  const Recording* recording = nullptr;  ///< if that is the one match

  FindingExample example(std::uint64_t seed, const std::string& who, Ticks tick, Ticks last_tick) const {
    return {seed, who, tick, last_tick, model.clock.seconds(tick)};
  }
};

/// States, patterns, transitions and actions that were never used.
void find_unused(const BatchEvidence& batch, std::vector<Finding>& findings);

/// What went wrong in the matches.
void find_misbehaviour(const BatchEvidence& batch, std::vector<Finding>& findings);

/// Completes the finding of a kind that `is_warning`. Returns whether the symptom passes its thresholds.
bool word_warning(const BatchEvidence& batch, const Symptom& symptom, const SymptomCounts& counts,
                  Finding& finding);

void find_side_bias(const BatchEvidence& batch, std::vector<Finding>& findings);

/// Ends a finding's message with the clause that blocked a guard, and notes its near miss, which it returns.
const NearestCheck& add_blocking_clause(const Model& model, const Guard& guard, const GuardRecord& record,
                                        Finding& finding);

}  // namespace infinity

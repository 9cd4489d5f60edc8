#pragma once

#include <functional>
#include <optional>
#include <string>

#include "infinity/diagnose.hpp"
#include "infinity/test.hpp"
#include "load/yaml/node.hpp"

namespace infinity {

/// One failure in one match.
struct ShrinkGoal {
  std::string failure;  ///< in words
  std::string command;  ///< that shows it, with FILE for the scenario
  std::uint64_t seed = 0;
  NodePtr scenario;  ///< resolved
  std::function<bool(const Scenario&)> fails;

  /// Set if the failure is that something does not happen, which an empty scenario would show too. It says
  /// that the thing does happen.
  std::function<bool(const Scenario&)> passes;
};

/// Nothing if the goal's own scenario does not fail, or the execution is stopped before that is known.
std::optional<Shrunk> shrink(const ShrinkGoal& goal, const Model& model, const Execution& execution);

std::optional<Shrunk> shrink_failure(const Scenario& scenario, const TestReport& report,
                                     const Execution& execution);
std::optional<Shrunk> shrink_finding(const Scenario& scenario, const Diagnosis& diagnosis,
                                     const DiagnoseOptions& options, const Execution& execution);

}  // namespace infinity

#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "infinity/batch_report.hpp"

namespace infinity {

/// Loads one scenario again and again, each time with further `PATH=VALUE` overrides after its own.
using Variants = std::function<LoadResult(const std::vector<std::string>& overrides)>;

/// Thrown when a study needs a variant that does not load.
struct BadVariant : std::runtime_error {
  /// Its message is the first error.
  explicit BadVariant(std::vector<Diagnostic> found);

  std::vector<Diagnostic> diagnostics;
};

/// The scenario's own file is read once, so it may be a pipe, or be edited while a study runs.
Variants variants_of(const ScenarioSource& source);

Scenario load_variant(const Variants& variants, const std::vector<std::string>& overrides);

/// The plan of each variant's batch. Throws a Refusal for a shard.
BatchPlan variant_plan(const BatchRequest& each, const Scenario& scenario);

}  // namespace infinity

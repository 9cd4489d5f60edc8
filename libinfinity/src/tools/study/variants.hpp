#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "infinity/batch_report.hpp"
#include "load/scenario/variant_loader.hpp"

namespace infinity {

/// Loads one scenario again and again, each time with further `PATH=VALUE` overrides after its own.
using Variants = std::function<LoadResult(const std::vector<std::string>& overrides)>;

/// Thrown when a study needs a variant that does not load.
struct BadVariant : std::runtime_error {
  /// Its message is the first error.
  explicit BadVariant(std::vector<Diagnostic> found);

  std::vector<Diagnostic> diagnostics;
};

/// The source's own loader, if it has one that still suits it, or else a new one.
std::shared_ptr<VariantLoader> loader_of(const ScenarioSource& source);

/// The scenario's files are read once, so they may be pipes, or be edited while a study runs. With overrides,
/// a variant has only the characters and brains that something in it mentions.
Variants variants_of(const ScenarioSource& source, Detail detail = Detail::Storable);
Variants variants_of(std::shared_ptr<VariantLoader> loader, Detail detail);

Scenario load_variant(const Variants& variants, const std::vector<std::string>& overrides);

/// The plan of each variant's batch. Throws a Refusal for a shard.
BatchPlan variant_plan(const BatchRequest& each, const Scenario& scenario);

}  // namespace infinity

#include "tools/study/variants.hpp"

#include <mutex>

#include "load/text/file.hpp"
#include "load/text/limits.hpp"
#include "load/text/system.hpp"
#include "tools/study/plan.hpp"
#include "tools/study/refusal.hpp"

namespace infinity {
namespace {

std::string first_error(const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics)
    if (diagnostic.severity == Severity::Error) return to_string(diagnostic);
  return "the scenario does not load";
}

}  // namespace

struct SourceCache {
  std::mutex mutex;
  std::shared_ptr<VariantLoader> loader;
};

BadVariant::BadVariant(std::vector<Diagnostic> found)
    : std::runtime_error(first_error(found)), diagnostics(std::move(found)) {}

ScenarioSource read_source(std::string_view path_or_shipped_name, const LoadOptions& options) {
  const std::string path(path_or_shipped_name);
  Diagnostics ignored;
  const Location place{ignored.add_source({path})};
  return {.path = path,
          .text = read_bytes(to_path(path), max_file_bytes, place, ignored),
          .options = options,
          .cache = std::make_shared<SourceCache>()};
}

LoadResult load_source(const ScenarioSource& source) {
  const auto loader = std::make_shared<VariantLoader>(source.path, source.text, source.options);
  if (source.cache) {
    const std::scoped_lock lock(source.cache->mutex);
    source.cache->loader = loader;
  }
  return loader->whole();
}

std::shared_ptr<VariantLoader> loader_of(const ScenarioSource& source) {
  if (!source.cache) return std::make_shared<VariantLoader>(source.path, source.text, source.options);
  const std::scoped_lock lock(source.cache->mutex);
  std::shared_ptr<VariantLoader>& loader = source.cache->loader;
  if (!loader || !loader->is_of(source.path, source.text, source.options))
    loader = std::make_shared<VariantLoader>(source.path, source.text, source.options);
  return loader;
}

Variants variants_of(const ScenarioSource& source, Detail detail) {
  return variants_of(loader_of(source), detail);
}

Variants variants_of(std::shared_ptr<VariantLoader> loader, Detail detail) {
  return [shared = std::move(loader), detail](const std::vector<std::string>& overrides) {
    return shared->variant(overrides, detail);
  };
}

Scenario load_variant(const Variants& variants, const std::vector<std::string>& overrides) {
  LoadResult loaded = variants(overrides);
  if (!loaded.scenario) throw BadVariant(std::move(loaded.diagnostics));
  return std::move(*loaded.scenario);
}

BatchPlan variant_plan(const BatchRequest& each, const Scenario& scenario) {
  if (each.shard != Shard{}) throw Refusal("only a batch can be played in shards");
  return plan_of(each, scenario);
}

}  // namespace infinity

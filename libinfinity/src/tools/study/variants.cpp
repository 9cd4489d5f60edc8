#include "tools/study/variants.hpp"

#include "load/text/file.hpp"
#include "load/text/limits.hpp"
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

BadVariant::BadVariant(std::vector<Diagnostic> found)
    : std::runtime_error(first_error(found)), diagnostics(std::move(found)) {}

ScenarioSource read_source(std::string_view path_or_shipped_name, const LoadOptions& options) {
  const std::string path(path_or_shipped_name);
  Diagnostics ignored;
  const Location place{ignored.add_source({path})};
  return {.path = path, .text = read_bytes(path, max_file_bytes, place, ignored), .options = options};
}

LoadResult load_source(const ScenarioSource& source) {
  return source.text ? parse_scenario(*source.text, source.path, source.options)
                     : load_scenario(source.path, source.options);
}

Variants variants_of(const ScenarioSource& source) {
  return [read = source.text ? source : read_source(source.path, source.options)](
             const std::vector<std::string>& overrides) {
    ScenarioSource changed = read;
    changed.options.overrides.insert(changed.options.overrides.end(), overrides.begin(), overrides.end());
    return load_source(changed);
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

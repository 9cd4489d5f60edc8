#include "capi/arguments.hpp"
#include "capi/context.hpp"

namespace infinity::capi {

std::string lines_of(const std::vector<Diagnostic>& diagnostics) {
  std::string lines;
  for (const Diagnostic& diagnostic : diagnostics)
    lines += (lines.empty() ? "" : "\n") + to_string(diagnostic);
  return lines;
}

const Registry* registry_of(const inf_context& context) {
  return context.registry.facts.empty() && context.registry.tasks.empty() ? nullptr : &context.registry;
}

ScenarioSource source_of(const inf_context& context, const inf_scenario_def* def, const char* name) {
  const auto given = read_struct<inf_scenario_def>(def, name);
  const LoadOptions options{.overrides = read_texts(given.overrides, given.override_count, "overrides"),
                            .registry = registry_of(context)};
  if (given.yaml == nullptr) return {required(given.path, "path"), std::nullopt, options};
  return {given.path != nullptr ? given.path : "scenario", given.yaml, options};
}

}  // namespace infinity::capi

using namespace infinity;
using namespace infinity::capi;

inf_status inf_scenario_load(inf_context* context, const inf_scenario_def* def, inf_scenario* scenario) {
  return guarded(context, [&] {
    required(scenario, "scenario");
    const LoadResult loaded = load_source(source_of(*context, def, "def"));
    if (!loaded.scenario) throw Refusal{INF_BAD_DATA, lines_of(loaded.diagnostics)};
    *scenario = hold(*context, context->scenarios, {*loaded.scenario, lines_of(loaded.diagnostics)});
  });
}

inf_status inf_scenario_warnings(inf_context* context, inf_scenario scenario, const char** text) {
  return guarded(context, [&] {
    *required(text, "text") = look_up(context->scenarios, scenario, "scenario").warnings.c_str();
  });
}

inf_status inf_scenario_share(inf_context* context, inf_scenario scenario, inf_context* other,
                              inf_scenario* shared) {
  return guarded(context, [&] {
    required(shared, "shared");
    required(other, "other");
    *shared = hold(*other, other->scenarios, look_up(context->scenarios, scenario, "scenario"));
  });
}

inf_status inf_scenario_destroy(inf_context* context, inf_scenario scenario) {
  return guarded(context, [&] { release(context->scenarios, scenario, "scenario"); });
}

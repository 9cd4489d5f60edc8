#include "capi/ai_studies.hpp"

#include <algorithm>
#include <limits>

#include "infinity/diagnose.hpp"
#include "infinity/diff.hpp"
#include "infinity/probe.hpp"
#include "infinity/run.hpp"
#include "infinity/test.hpp"
#include "infinity/why.hpp"

namespace infinity::capi {
namespace {

std::vector<std::string> texts_in(const StudyCall& call, const char* key) {
  return call.option<std::vector<std::string>>(key).value_or(std::vector<std::string>());
}

Recording recording_in(const StudyCall& call, const char* key) {
  StudyResult<Recording> read = load_recording(call.needed<std::string>(key), call.source.options.registry);
  if (!read.value) throw Refusal{INF_BAD_DATA, read.error};
  return std::move(*read.value);
}

std::int64_t tick_in(const StudyCall& call, const char* key) {
  constexpr std::uint64_t latest = std::numeric_limits<std::int64_t>::max();
  return static_cast<std::int64_t>(std::min(call.needed<std::uint64_t>(key), latest));
}

std::string explanation_of(const auto& match, const StudyCall& call) {
  WhyOptions options{.who = call.needed<std::string>("who"),
                     .tick = tick_in(call, "tick"),
                     .seed = call.option<std::uint64_t>("seed"),
                     .swapped = call.option<bool>("swapped").value_or(false)};
  if (!call.option<std::uint64_t>("last_tick"))
    return to_json(value_of(explain_tick(match, options, call.execution)));
  options.last_tick = tick_in(call, "last_tick");
  return to_json(value_of(explain_interval(match, options, call.execution)));
}

}  // namespace

std::string test_study(const StudyCall& call) {
  const TestOptions options{.seed = call.option<std::uint64_t>("seed"),
                            .matches = call.option<std::uint64_t>("matches"),
                            .shrink = call.option<bool>("shrink").value_or(false)};
  const TestReport report = value_of(test_scenario(scenario_of(call.source), options, call.execution));
  // The JSON has no field for either case, and would read as a pass.
  if (report.interrupted) throw Refusal{INF_BAD_ARGUMENT, "the test was stopped"};
  if (report.outcomes.empty())
    throw Refusal{INF_BAD_DATA, "there is nothing to test: the scenario has no 'expect'"};
  return to_json(report, call.style());
}

std::string diagnose_study(const StudyCall& call) {
  DiagnoseOptions options{.seed = call.option<std::uint64_t>("seed"),
                          .fail_on = call.option<std::vector<std::string>>("fail_on"),
                          .shrink = call.option<bool>("shrink").value_or(false)};
  options.matches = call.option<std::uint64_t>("matches").value_or(options.matches);
  if (const auto path = call.option<std::string>("recording")) {
    return to_json(value_of(diagnose(recording_in(call, "recording"), options, call.execution)),
                   {.scenario_words = shell_word(*path)});
  }
  return to_json(value_of(diagnose(scenario_of(call.source), options, call.execution)), call.style());
}

std::string why_study(const StudyCall& call) {
  return call.option<std::string>("recording") ? explanation_of(recording_in(call, "recording"), call)
                                               : explanation_of(scenario_of(call.source), call);
}

std::string diff_study(const StudyCall& call) {
  if (call.option<std::string>("recording")) {
    const Recording first = recording_in(call, "recording");
    return to_json(value_of(compare_recordings(first, recording_in(call, "b"))));
  }
  ScenarioSource second = call.source;
  if (const auto path = call.option<std::string>("b")) second = {.path = *path, .options = second.options};
  for (const std::string& setting : texts_in(call, "set_b")) second.options.overrides.push_back(setting);
  DiffOptions options{.seed = call.option<std::uint64_t>("seed")};
  options.matches = call.option<std::uint64_t>("matches").value_or(options.matches);
  const Scenario first = scenario_of(call.source);
  return to_json(value_of(compare_scenarios(first, scenario_of(second), options, call.execution)));
}

std::string probe_study(const StudyCall& call) {
  ProbeOptions options;
  for (const std::string& text : texts_in(call, "rays"))
    options.rays.push_back(value_of(parse_segment(text)));
  for (const std::string& text : texts_in(call, "paths"))
    options.paths.push_back(value_of(parse_segment(text)));
  return to_json(value_of(probe(scenario_of(call.source), options, call.execution)));
}

std::string replay_study(const StudyCall& call) {
  return to_json(value_of(replay(recording_in(call, "recording"), {}, call.execution)));
}

}  // namespace infinity::capi

#include <array>

#include "tools/report/commands.hpp"
#include "tools/report/diagnosis_report.hpp"
#include "tools/report/json_writer.hpp"
#include "tools/report/shrunk_output.hpp"

namespace infinity {
namespace {

void write_usage(JsonWriter& json, const Usage& usage) {
  json.field("times", usage.times);
  json.field("matches", usage.matches);
}

void write_brain(JsonWriter& json, const BrainCoverage& brain) {
  json.field("name", brain.name);
  json.key("states").objects(brain.states, [&](const StateCoverage& state) {
    json.field("name", state.name);
    write_usage(json, state.usage);
    json.field("seconds", state.seconds);
    json.key("parent").name_or_null(state.parent < 0 ? std::string_view() : brain.states[state.parent].name);
    json.key("patterns").objects(state.patterns, [&](const PatternCoverage& pattern) {
      json.field("name", pattern.name);
      write_usage(json, pattern.usage);
    });
  });
  json.key("transitions").objects(brain.rules, [&](const RuleCoverage& rule) {
    json.key("from").name_or_null(rule.from < 0 ? std::string_view() : brain.states[rule.from].name);
    json.field("to", brain.states[rule.to].name);
    json.field("when", rule.guard);
    write_usage(json, rule.usage);
  });
  json.key("actions").objects(brain.actions, [&](const ActionCoverage& action) {
    json.field("character", action.character);
    json.field("name", action.name);
    write_usage(json, action.usage);
  });
}

void write_finding(JsonWriter& json, const Finding& finding) {
  constexpr std::array<std::string_view, 3> grades{"fault", "accepted", "note"};
  const auto if_set = [&](std::string_view key, const std::string& text) {
    if (!text.empty()) json.field(key, text);
  };
  json.field("kind", finding.kind);
  json.field("grade", grades[static_cast<std::size_t>(finding.grade)]);
  json.field("warning", finding.warning);
  json.key("brain").name_or_null(finding.brain);
  json.key("state").name_or_null(finding.state);
  if_set("to", finding.to);
  if_set("pattern", finding.pattern);
  if_set("character", finding.character);
  if_set("action", finding.action);
  if_set("cause", finding.cause);
  json.field("message", finding.message);
  if_set("advice", finding.advice);
  json.field("matches", finding.matches);
  if (finding.near_miss) json.field("clause", finding.near_miss->clause);
  if (finding.near_miss && finding.near_miss->nearest) {
    json.field("nearest", *finding.near_miss->nearest);
    json.field("needed", finding.near_miss->needed);
  }
  if (!finding.example) return;
  json.field("seed", finding.example->seed);
  json.key("who").name_or_null(finding.example->who);
  json.field("tick", finding.example->tick);
  json.field("time", finding.example->time);
}

}  // namespace

std::string to_json(const Diagnosis& diagnosis, const ReportStyle& style) {
  const std::string scenario_arguments = scenario_words(style, diagnosis.scenario);
  return json_result([&](JsonWriter& json) {
    json.field("scenario", diagnosis.scenario);
    json.field("seed", diagnosis.seed);
    json.field("matches", diagnosis.matches);
    json.field("interrupted", diagnosis.interrupted);
    json.field("faults", count_graded(diagnosis, Grade::Fault));
    json.field("warnings", count_warnings(diagnosis));
    json.key("findings").objects(diagnosis.findings, [&](const Finding& finding) {
      write_finding(json, finding);
      if (finding.example)
        json.field("command", example_line(scenario_arguments, *finding.example, diagnosis));
    });
    json.key("brains").objects(diagnosis.brains,
                               [&](const BrainCoverage& brain) { write_brain(json, brain); });
    if (diagnosis.shrunk) write_shrunk(json, *diagnosis.shrunk);
  });
}

}  // namespace infinity

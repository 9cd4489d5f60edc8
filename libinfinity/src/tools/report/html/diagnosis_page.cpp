#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "infinity/diagnose.hpp"
#include "tools/report/commands.hpp"
#include "tools/report/diagnosis_report.hpp"
#include "tools/report/html/batch_page.hpp"
#include "tools/report/html/figure_table.hpp"
#include "tools/report/shrunk_output.hpp"

namespace infinity {
namespace {

using FightsBySeed = std::map<std::uint64_t, EmbeddedFight>;

std::string summary_of(const Diagnosis& diagnosis) {
  const auto faults = count_graded(diagnosis, Grade::Fault);
  const auto warnings = count_warnings(diagnosis);
  return fmt::format("{}{} in {} from seed {}.{}", counted(faults, "fault", "faults"),
                     warnings > 0 ? " and " + counted(warnings, "warning", "warnings") : "",
                     counted(diagnosis.matches, "match", "matches"), diagnosis.seed,
                     diagnosis.interrupted ? " Interrupted." : "");
}

std::string place_of(const Finding& finding) {
  std::string place;
  for (const std::string& part :
       {finding.brain, finding.character, finding.state, finding.pattern, finding.action})
    if (!part.empty()) place += (place.empty() ? "" : " · ") + part;
  return finding.to.empty() ? place : place + " → " + finding.to;
}

void write_finding(JsonWriter& json, const Finding& finding, const FightsBySeed& fights,
                   std::string_view arguments, bool of_recording) {
  const std::optional<FindingExample>& seen = finding.example;
  json.field("kind", finding.kind);
  json.field("grade", shown_grade(finding));
  json.field("place", place_of(finding));
  json.field("message", finding.message);
  json.field("advice", finding.advice);
  const auto fight = seen ? fights.find(seen->seed) : fights.end();
  const bool is_embedded = fight != fights.end() && seen->time < fight->second.seconds;
  json.field("command", !seen || is_embedded ? ""
                        : of_recording       ? replay_line(arguments)
                                             : rerun_line(arguments, {.seed = seen->seed}));
  if (!is_embedded) return json.key("cue").null();
  json.key("cue").object([&] {
    json.field("fight", fight->second.number);
    json.field("time", seen->time);
    json.field("who", seen->who);
  });
}

void write_coverage(JsonWriter& json, const BrainCoverage& brain) {
  json.field("name", brain.name);
  json.field("start", brain.start);
  json.key("states").objects(brain.states, [&](const StateCoverage& state) {
    json.field("name", state.name);
    json.field("parent", state.parent);
    json.field("count", state.usage.times);
    json.key("patterns").objects(state.patterns, [&](const PatternCoverage& pattern) {
      json.field("name", pattern.name);
      json.field("count", pattern.usage.times);
    });
  });
  json.key("rules").objects(brain.rules, [&](const RuleCoverage& rule) {
    json.field("from", rule.from);
    json.field("to", rule.to);
    json.field("when", rule.guard);
    json.field("count", rule.usage.times);
  });
}

}  // namespace

std::string to_html(const Diagnosis& diagnosis, const ReportStyle& style,
                    const Illustrations& illustrations) {
  Page page({"diagnose", diagnosis.scenario, summary_of(diagnosis), style.command, diagnosis.teams});
  if (diagnosis.matches == 0) return page.html();
  const std::string arguments = scenario_words(style, diagnosis.scenario);
  const IllustrationData none_shown;
  const IllustrationData& shown = illustrations.data ? *illustrations.data : none_shown;
  FightsBySeed fights;
  if (std::ranges::any_of(diagnosis.findings, [](const Finding& it) { return it.example.has_value(); })) {
    for (const ShownMatch& match : shown.matches) fights[match.id.seed] = add_match(page, match, arguments);
  }
  page.add_section("findings", "Findings", "", [&](JsonWriter& json) {
    json.key("rows").objects(diagnosis.findings, [&](const Finding& finding) {
      write_finding(json, finding, fights, arguments, diagnosis.of_recording);
    });
  });
  if (diagnosis.shrunk)
    add_listing(page, "The smallest case", shrunk_text(*diagnosis.shrunk), diagnosis.shrunk->yaml);
  for (const BrainCoverage& brain : diagnosis.brains) {
    if (brain.states.size() == 1 && brain.rules.empty() && brain.states[0].patterns.empty()) continue;
    page.add_section(
        "coverage", "Coverage of " + brain.name,
        "How often each rule fired and each pattern began. Whatever never did is dashed.",
        [&](JsonWriter& json) { json.key("brain").object([&] { write_coverage(json, brain); }); });
  }
  if (shown.batch) add_batch_charts(page, *shown.batch);
  fights.empty() ? add_illustrations(page, illustrations, arguments) : add_heat_maps(page, shown.heat);
  return page.html();
}

}  // namespace infinity

#include "tools/report/html/diagnosis_page.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "tools/report/commands.hpp"
#include "tools/report/html/batch_page.hpp"
#include "tools/study/batch.hpp"
#include "tools/study/diagnose/diagnose.hpp"

namespace infinity {
namespace {

using FightsBySeed = std::map<std::uint64_t, EmbeddedFight>;

std::string summary_of(const Diagnosis& diagnosis) {
  const auto faults = count_graded(diagnosis, Grade::Fault);
  return fmt::format("{} in {} from seed {}.{}", counted(faults, "fault", "faults"),
                     counted(diagnosis.matches, "match", "matches"), diagnosis.seed,
                     diagnosis.interrupted ? " Interrupted." : "");
}

/// Faults come first among the findings, so they are the ones that get a place.
FightsBySeed add_sightings(Page& page, const Diagnosis& diagnosis, const PlayedBatch& played,
                           const std::string& words, const Execution& execution) {
  FightsBySeed fights;
  for (const Finding& finding : diagnosis.findings) {
    if (fights.size() == most_shown_matches || stopped(execution)) break;
    if (!finding.sighting || fights.contains(finding.sighting->seed)) continue;
    const std::uint64_t seed = finding.sighting->seed;
    fights[seed] = add_match(
        page, record_shown(played, {.seed = seed}, std::string(name_of(finding.kind)), execution), words);
  }
  return fights;
}

std::string place_of(const Finding& finding) {
  std::string place;
  for (const std::string& part :
       {finding.brain, finding.character, finding.state, finding.pattern, finding.action})
    if (!part.empty()) place += (place.empty() ? "" : " · ") + part;
  return finding.to.empty() ? place : place + " → " + finding.to;
}

void write_finding(JsonWriter& json, const Finding& finding, const FightsBySeed& fights,
                   std::string_view arguments) {
  constexpr auto grades = std::to_array<std::string_view>({"fault", "accepted", "note"});
  const std::optional<Sighting>& seen = finding.sighting;
  json.field("kind", name_of(finding.kind));
  json.field("grade", grades[static_cast<std::size_t>(finding.grade)]);
  json.field("place", place_of(finding));
  json.field("message", finding.message);
  json.field("advice", finding.advice);
  const auto fight = seen ? fights.find(seen->seed) : fights.end();
  const bool is_embedded = fight != fights.end() && seen->time < fight->second.seconds;
  json.field("command", seen && !is_embedded ? rerun_line(arguments, {.seed = seen->seed}) : "");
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

std::string diagnosis_page(const Diagnosis& diagnosis, const Scenario& scenario, const std::string& arguments,
                           const std::string& command, const Execution& execution) {
  const BatchReport batch =
      play_batch(scenario, {.seed = diagnosis.seed, .matches = std::max<std::uint64_t>(diagnosis.matches, 1)},
                 execution);
  Page page(study_heading("diagnose", batch, summary_of(diagnosis), command));
  if (diagnosis.matches == 0) return page.html();
  const PlayedBatch played{scenario, batch};
  const FightsBySeed fights = add_sightings(page, diagnosis, played, arguments, execution);
  page.add_section("findings", "Findings", "", [&](JsonWriter& json) {
    json.key("rows").objects(
        diagnosis.findings, [&](const Finding& finding) { write_finding(json, finding, fights, arguments); });
  });
  for (const BrainCoverage& brain : diagnosis.brains) {
    if (brain.states.size() == 1 && brain.rules.empty() && brain.states[0].patterns.empty()) continue;
    page.add_section(
        "coverage", "Coverage of " + brain.name,
        "How often each rule fired and each pattern began. Whatever never did is dashed.",
        [&](JsonWriter& json) { json.key("brain").object([&] { write_coverage(json, brain); }); });
  }
  add_batch_charts(page, batch);
  add_heat_maps(page, measure_heat({&played, 1}, execution));
  if (fights.empty())
    for (const ShownMatch& match : record_worth_watching(played, execution))
      add_match(page, match, arguments);
  return page.html();
}

}  // namespace infinity

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "tools/report/commands.hpp"
#include "tools/report/diagnosis_report.hpp"
#include "tools/report/shrunk_output.hpp"
#include "tools/report/table.hpp"
#include "tools/report/unicode.hpp"
#include "tools/report/why_commands.hpp"
#include "tools/results/numbers.hpp"
#include "tools/study/statistics.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

/// The end of the word at `start`. What stands between backticks is one word.
std::size_t word_end(std::string_view text, std::size_t start) {
  bool is_quoted = false;
  for (; start < text.size() && (is_quoted || text[start] != ' '); ++start)
    is_quoted = is_quoted != (text[start] == '`');
  return start;
}

/// Breaks at blanks, so that no line is wider than a usual terminal unless one word is.
std::string paragraph(std::string_view text, std::size_t indent) {
  constexpr std::size_t width = 100;
  const std::string safe = printable(text);
  std::string out(indent, ' ');
  std::size_t column = indent;
  for (std::size_t start = 0; start < safe.size();) {
    const std::size_t end = word_end(safe, start);
    const std::string_view word = std::string_view(safe).substr(start, end - start);
    const bool breaks = start > 0 && column + 1 + display_width(word) > width;
    if (start > 0) out += breaks ? '\n' + std::string(indent, ' ') : " ";
    column = (breaks ? indent : column + (start > 0 ? 1 : 0)) + display_width(word);
    out += word;
    start = end + 1;
  }
  return out + '\n';
}

template <class Parts>
std::string used_of(const Parts& parts, std::string_view nouns) {
  const auto used =
      std::count_if(parts.begin(), parts.end(), [](const auto& part) { return part.usage.times > 0; });
  return parts.empty() ? "" : fmt::format(", {} of {} {}", used, parts.size(), nouns);
}

std::string coverage_text(const BrainCoverage& brain, std::uint64_t matches, const Palette& palette) {
  Table table("llr");
  table.add_heading({"", "", "matches", "per match", "time"});
  const auto add = [&](Cell kind, const std::string& name, const Usage& usage, const std::string& time) {
    kind.tone = Tone::Faint;
    if (usage.times == 0) return table.add({kind, name, {"never", Tone::Yellow}});
    table.add({kind, name, share_text(usage.matches, matches),
               fmt::format("{:.2f}", ratio(usage.times, matches)), time});
  };
  double seconds = 0;
  for (const StateCoverage& state : brain.states) seconds += state.parent < 0 ? state.seconds : 0;
  std::vector<PatternCoverage> patterns;
  for (const StateCoverage& state : brain.states) {
    std::string indent;
    for (std::int32_t outer = state.parent; outer >= 0; outer = brain.states[outer].parent) indent += "  ";
    add("state", indent + state.name, state.usage, percent(ratio(state.seconds, seconds), 0));
    for (const PatternCoverage& pattern : state.patterns)
      add("pattern", indent + "  " + pattern.name, pattern.usage, "");
    patterns.insert(patterns.end(), state.patterns.begin(), state.patterns.end());
  }
  for (const RuleCoverage& rule : brain.rules) {
    constexpr std::size_t longest_guard = 40;
    const std::string from = rule.from < 0 ? "any" : brain.states[rule.from].name;
    const std::string guard = rule.guard.size() <= longest_guard || rule.guard.find(',') == std::string::npos
                                  ? rule.guard
                                  : rule.guard.substr(0, rule.guard.find(',')) + ", ...";
    add("rule", fmt::format("{} -> {}: {}", from, brain.states[rule.to].name, guard), rule.usage, "");
  }
  for (const ActionCoverage& action : brain.actions)
    add("action", fmt::format("{}: {}", action.character, action.name), action.usage, "");
  const std::string totals = used_of(brain.states, "states") + used_of(patterns, "patterns") +
                             used_of(brain.rules, "rules") + used_of(brain.actions, "actions");
  return fmt::format("\n{}: used{}\n{}", palette.paint("Brain " + brain.name, Tone::Strong), totals.substr(1),
                     table.text(palette));
}

std::string title_of(const Finding& finding, Tone tone, const Palette& palette) {
  std::string place = finding.brain.empty() ? "" : " in " + finding.brain;
  if (!finding.state.empty()) place += ", state " + finding.state;
  return "  " + palette.paint(finding.kind, tone) + palette.paint(place);
}

std::string finding_text(const Finding& finding, const Diagnosis& diagnosis,
                         std::string_view scenario_arguments, const Palette& palette) {
  std::string out = title_of(finding, finding.grade == Grade::Fault ? Tone::Red : Tone::Yellow, palette);
  if (finding.per_match)
    out +=
        fmt::format(" ({} of {})", grouped(finding.matches), counted(diagnosis.matches, "match", "matches"));
  out += '\n' + paragraph(finding.message, 4);
  if ((finding.grade == Grade::Fault || finding.warning) && !finding.advice.empty())
    out += paragraph(finding.advice, 4);
  if (!finding.example) return out;
  const std::string command = example_line(scenario_arguments, *finding.example, diagnosis);
  return out + "    " + palette.paint(command, Tone::Cyan) + '\n';
}

}  // namespace

std::string example_line(std::string_view scenario_arguments, const FindingExample& example,
                         const Diagnosis& diagnosis) {
  const auto seed = diagnosis.of_recording ? std::nullopt : std::optional(example.seed);
  if (example.who.empty())
    return seed ? rerun_line(scenario_arguments, {.seed = *seed}) : replay_line(scenario_arguments);
  if (example.tick == example.last_tick) return why_line(scenario_arguments, seed, example.who, example.tick);
  return why_over_line(scenario_arguments, seed, example.who, example.time,
                       Clock(diagnosis.tick_rate).seconds(example.last_tick));
}

std::string_view shown_grade(const Finding& finding) {
  constexpr auto grades = std::to_array<std::string_view>({"fault", "accepted", "note"});
  return finding.warning ? "warning" : grades[static_cast<std::size_t>(finding.grade)];
}

// The warnings and faults come last, where a terminal leaves them in sight.
std::string to_text(const Diagnosis& diagnosis, const ReportStyle& style) {
  const Palette palette{style.colour};
  const std::string scenario_arguments = scenario_words(style, diagnosis.scenario);
  std::string out = fmt::format("{}: {} from seed {}{}\n", palette.paint(diagnosis.scenario, Tone::Strong),
                                counted(diagnosis.matches, "match", "matches"), diagnosis.seed,
                                diagnosis.interrupted ? ", interrupted" : "");
  if (diagnosis.matches == 0) return out;
  for (const BrainCoverage& brain : diagnosis.brains) out += coverage_text(brain, diagnosis.matches, palette);
  for (const auto& [grade, title] :
       {std::pair{"note", "Notes"}, {"accepted", "Accepted"}, {"warning", "Warnings"}, {"fault", "Faults"}}) {
    std::string section;
    for (const Finding& finding : diagnosis.findings) {
      if (shown_grade(finding) == grade)
        section += finding_text(finding, diagnosis, scenario_arguments, palette);
    }
    if (!section.empty()) out += '\n' + palette.paint(title, Tone::Strong) + '\n' + section;
  }
  if (diagnosis.shrunk) out += '\n' + palette.paint(shrunk_text(*diagnosis.shrunk)) + '\n';
  const std::size_t faults = count_graded(diagnosis, Grade::Fault);
  const std::size_t warnings = count_warnings(diagnosis);
  const std::string warned =
      warnings == 0 ? "" : ", " + palette.paint(counted(warnings, "warning", "warnings"), Tone::Yellow);
  return out +
         fmt::format("\n{}, {} accepted, {}{}\n",
                     palette.paint(counted(faults, "fault", "faults"), faults > 0 ? Tone::Red : Tone::Green),
                     count_graded(diagnosis, Grade::Accepted),
                     counted(count_graded(diagnosis, Grade::Note) - warnings, "note", "notes"), warned);
}

}  // namespace infinity

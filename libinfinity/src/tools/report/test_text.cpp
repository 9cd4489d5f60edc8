#include <fmt/format.h>

#include "engine/model/event_fields.hpp"
#include "tools/report/commands.hpp"
#include "tools/report/shrunk_output.hpp"
#include "tools/report/table.hpp"
#include "tools/report/test_report.hpp"
#include "tools/report/unicode.hpp"
#include "tools/report/why_commands.hpp"
#include "tools/results/numbers.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

/// Without its places and directions, which say little to a reader.
std::string fields_text(const Event& event) {
  std::string text;
  for (const EventField& field : descriptor_of(event.kind).fields) {
    std::string value;
    if (const auto* name = std::get_if<std::string Event::*>(&field.member)) value = event.**name;
    if (const auto* flag = std::get_if<bool Event::*>(&field.member)) value = event.**flag ? "true" : "false";
    if (const auto* number = std::get_if<double Event::*>(&field.member))
      value = amount_text(event.**number, Unit::Number);
    if (!value.empty()) text += fmt::format("{}{}: {}", text.empty() ? "" : ", ", field.name, value);
  }
  return text;
}

void add_lines(std::vector<std::string>& lines, std::string_view text) {
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    lines.push_back(printable(text.substr(0, end)));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

}  // namespace

TestTotals totals_of(std::span<const TestedFile> files) {
  TestTotals totals;
  for (const TestedFile& file : files) {
    totals.failed += count_failures(file.report);
    totals.passed += file.report.outcomes.size() - count_failures(file.report);
    totals.errors += file.errors.empty() ? 0 : 1;
  }
  return totals;
}

std::string repeat_line(const TestedFile& file, const TestFailure& failure) {
  const TestOptions repeated = failure.needs_all_seeds ? file.report.options : TestOptions{failure.seed, 1};
  return "infinity test " + file.scenario_words +
         (repeated.seed ? fmt::format(" --seed {}", *repeated.seed) : "") +
         (repeated.matches ? fmt::format(" --matches {}", *repeated.matches) : "");
}

std::vector<std::string> failure_lines(const TestedFile& file, const ExpectationOutcome& outcome) {
  const TestFailure& failure = *outcome.failure;
  std::vector<std::string> lines;
  if (failure.needs_all_seeds) {
    add_lines(lines,
              fmt::format("{}: {}\nrepeat: {}", outcome.place, failure.message, repeat_line(file, failure)));
    return lines;
  }
  add_lines(lines, fmt::format("{}: broken on {} of {}\nseed {}, at {}: {}", outcome.place,
                               grouped(outcome.broken), counted(outcome.seeds, "seed", "seeds"), failure.seed,
                               seconds_text(failure.time), failure.message));
  Table events("lrl");
  for (const Event& event : failure.events) {
    events.add({event.tick == failure.tick ? ">" : "", fmt::format("{:.2f}", event.time),
                std::string(descriptor_of(event.kind).name), fields_text(event)});
  }
  add_lines(lines, events.text({}));
  add_lines(lines, "repeat: " + repeat_line(file, failure));
  add_lines(lines, "look:   " + (failure.who.empty() ? rerun_line(file.scenario_words, {.seed = failure.seed})
                                                     : why_line(file.scenario_words, failure.seed,
                                                                failure.who, failure.tick)));
  return lines;
}

std::string to_text(const TestedFile& file, const ReportStyle& style) {
  const Palette palette{style.colour};
  const std::string name = palette.paint(file.file, Tone::Strong);
  if (!file.errors.empty())
    return fmt::format("{}: {}\n", name, palette.paint("cannot be loaded", Tone::Red));
  if (file.report.outcomes.empty())
    return fmt::format("{}: {}\n", name, file.report.interrupted ? "interrupted" : "no expectations");
  std::string out =
      fmt::format("{}: {}\n", name, counted(std::max<std::uint64_t>(file.report.seeds, 1), "seed", "seeds"));
  for (const ExpectationOutcome& outcome : file.report.outcomes) {
    const std::string verdict = outcome.failure           ? palette.paint("FAIL", Tone::Red)
                                : outcome.warning.empty() ? palette.paint("ok  ", Tone::Green)
                                                          : palette.paint("ok? ", Tone::Yellow);
    out += fmt::format("  {}  {}\n", verdict, palette.paint(outcome.text));
    if (!outcome.remark.empty())
      out += fmt::format("        {}\n", palette.paint(outcome.remark, Tone::Faint));
    if (!outcome.failure) continue;
    for (const std::string& line : failure_lines(file, outcome)) out += fmt::format("        {}\n", line);
  }
  if (file.report.shrunk) out += "  " + palette.paint(shrunk_text(*file.report.shrunk)) + "\n";
  return out;
}

std::string to_text(const TestTotals& totals, const ReportStyle& style) {
  const Palette palette{style.colour};
  std::string text = fmt::format("{} passed, {} failed", totals.passed, totals.failed);
  if (totals.errors > 0) text += fmt::format(", {} not loaded", counted(totals.errors, "file", "files"));
  return '\n' + palette.paint(text, totals.failed + totals.errors > 0 ? Tone::Red : Tone::Green) + '\n';
}

TestedFile as_file(const TestReport& report, const ReportStyle& style) {
  return {report.scenario, scenario_words(style, report.scenario), report};
}

std::string to_text(const TestReport& report, const ReportStyle& style) {
  return to_text(as_file(report, style), style);
}

}  // namespace infinity

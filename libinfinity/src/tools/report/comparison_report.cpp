#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "infinity/diff.hpp"
#include "tools/report/commands.hpp"
#include "tools/report/json_writer.hpp"
#include "tools/report/table.hpp"
#include "tools/report/unicode.hpp"
#include "tools/report/why_commands.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

using Kind = Measure::Kind;

/// How a user's text is set in a sentence.
using Quote = std::string (*)(std::string_view);

std::string as_is(std::string_view text) {
  return std::string(text);
}

/// A code span is the only Markdown in which nothing links, mentions or formats.
std::string code_span(std::string_view text) {
  const std::string safe = printable(text);
  std::string fence = "`";
  while (safe.find(fence) != std::string::npos) fence += '`';
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", safe);
}

/// In a table, a bar ends the cell even inside a code span.
std::string code_in_cell(std::string_view text) {
  std::string out;
  for (const char c : code_span(text)) out += c == '|' ? std::string_view("\\|") : std::string_view(&c, 1);
  return out;
}

std::string label_of(const Measure& measure, Quote quote) {
  if (measure.kind == Kind::WinRate) return quote(measure.team) + " wins";
  if (measure.kind == Kind::DrawRate) return "draws";
  if (measure.kind == Kind::Length) return "match length";
  return fmt::format("{} of {}: {} {}", quote(measure.character), quote(measure.team),
                     measure.kind == Kind::TimeInState ? "time in" : "uses of", quote(measure.name));
}

/// The label, both means, the change and its interval.
std::array<std::string, 5> cells_of(const MeasureChange& change, Quote quote) {
  const Kind kind = change.measure.kind;
  const bool is_share = kind == Kind::WinRate || kind == Kind::DrawRate;
  const double scale = is_share ? 100 : 1;
  const int decimals = is_share ? 1 : 2;
  const std::string_view unit = is_share ? "%" : kind == Kind::ActionUse ? "" : " s";
  const auto mean = [&](double value) { return fmt::format("{:.{}f}{}", value * scale, decimals, unit); };
  const auto step = [&](double value) { return fmt::format("{:+.{}f}", value * scale, decimals); };
  return {label_of(change.measure, quote), mean(change.first), mean(change.second),
          step(change.second - change.first), fmt::format("{} to {}", step(change.low), step(change.high))};
}

/// Win rates are shown even if they have not moved, since that is the first thing asked.
bool is_shown(const MeasureChange& change) {
  return change.exceeds_noise || change.measure.kind == Kind::WinRate;
}

std::string summary(const ScenarioComparison& comparison, Quote quote) {
  const std::string seeds = fmt::format("{} from {}{}", counted(comparison.matches, "seed", "seeds"),
                                        comparison.seed, comparison.interrupted ? " (interrupted)" : "");
  if (!comparison.divergence) return fmt::format("They behave the same on {}.", seeds);
  const Divergence& at = *comparison.divergence;
  return fmt::format(
      "They differ on {} of {}. On seed {} they part at {} (tick {}): the {}{} is {} in A and {} in B.",
      grouped(comparison.differing), seeds, at.seed, seconds_text(at.time), at.tick, at.field,
      at.who.empty() ? "" : " of " + quote(at.who), quote(at.first), quote(at.second));
}

std::string look_line(const Divergence& at, std::string_view arguments) {
  return at.who.empty() || at.field == "team" ? rerun_line(arguments, {.seed = at.seed})
                                              : why_line(arguments, at.seed, at.who, at.tick);
}

std::string footnote(const ScenarioComparison& comparison) {
  const auto beyond = std::count_if(comparison.measures.begin(), comparison.measures.end(),
                                    [](const MeasureChange& change) { return change.exceeds_noise; });
  return fmt::format(
      "{} of {} measures changed by more than noise. Figures are means for a match, and the intervals hold "
      "together with 95% confidence.",
      beyond, comparison.measures.size());
}

}  // namespace

std::string to_text(const ScenarioComparison& comparison, const ReportStyle& style,
                    const ReportStyle& second) {
  const Palette palette{style.colour};
  const std::array arguments{scenario_words(style, comparison.first),
                             scenario_words(second, comparison.second)};
  std::string out =
      fmt::format("A: {}\nB: {}\n\n{}\n", palette.paint(arguments[0], Tone::Strong),
                  palette.paint(arguments[1], Tone::Strong), palette.paint(summary(comparison, as_is)));
  if (!comparison.divergence) return out;
  for (const std::string& words : arguments)
    out += "  " + palette.paint(look_line(*comparison.divergence, words), Tone::Cyan) + '\n';
  Table table("lrrrrl");
  table.add_heading({"", "A", "B", "change", "interval"});
  for (const MeasureChange& change : comparison.measures) {
    if (!is_shown(change)) continue;
    const auto cells = cells_of(change, as_is);
    table.add({cells[0],
               cells[1],
               cells[2],
               {cells[3], Tone::Strong},
               cells[4],
               {change.exceeds_noise ? "" : "within noise", Tone::Faint}});
  }
  return fmt::format("{}\n{}\n{}\n", out, table.text(palette), footnote(comparison));
}

std::string to_markdown(const ScenarioComparison& comparison, const ReportStyle& style,
                        const ReportStyle& second) {
  const std::array arguments{scenario_words(style, comparison.first),
                             scenario_words(second, comparison.second)};
  std::string out = fmt::format("### Behaviour of {} (A) and {} (B)\n\n{}\n", code_span(arguments[0]),
                                code_span(arguments[1]), summary(comparison, code_span));
  if (!comparison.divergence) return out;
  out += "\n| measure | A | B | change | interval |\n|---|--:|--:|--:|--:|\n";
  for (const MeasureChange& change : comparison.measures) {
    if (!is_shown(change)) continue;
    const auto cells = cells_of(change, code_in_cell);
    out +=
        fmt::format("| {} | {} | {} | {} | {} |\n", cells[0], cells[1], cells[2],
                    change.exceeds_noise ? "**" + cells[3] + "**" : cells[3] + " (within noise)", cells[4]);
  }
  out += fmt::format("\n{}\n\nTo see where they part:\n\n", footnote(comparison));
  for (const std::string& words : arguments)
    out += "    " + printable(look_line(*comparison.divergence, words)) + '\n';
  return out;
}

std::string to_json(const ScenarioComparison& comparison, const ReportStyle& /*style*/) {
  constexpr std::array<std::string_view, 5> kinds{"win_rate", "draw_rate", "length", "time_in_state",
                                                  "action_use"};
  return json_result([&](JsonWriter& json) {
    json.field("same", !comparison.divergence);
    json.field("seed", comparison.seed);
    json.field("matches", comparison.matches);
    json.field("interrupted", comparison.interrupted);
    json.field("differing", comparison.differing);
    if (const std::optional<Divergence>& at = comparison.divergence) {
      json.key("first_difference").object([&] {
        json.field("seed", at->seed);
        json.field("tick", at->tick);
        json.key("who").name_or_null(at->who);
        json.field("field", at->field);
        json.field("a", at->first);
        json.field("b", at->second);
      });
    }
    json.key("measures").objects(comparison.measures, [&](const MeasureChange& change) {
      json.field("kind", kinds[static_cast<std::size_t>(change.measure.kind)]);
      json.key("team").name_or_null(change.measure.team);
      json.key("character").name_or_null(change.measure.character);
      json.key("name").name_or_null(change.measure.name);
      json.field("a", change.first);
      json.field("b", change.second);
      json.field("low", change.low);
      json.field("high", change.high);
      json.field("exceeds_noise", change.exceeds_noise);
    });
  });
}

}  // namespace infinity

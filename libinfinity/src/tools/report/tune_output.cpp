#include "tools/report/tune_output.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "tools/report/matrix_output.hpp"
#include "tools/report/table.hpp"
#include "tools/study/axis.hpp"
#include "tools/study/tune/tune.hpp"

namespace infinity {
namespace {

/// In the order of TuneStatus.
constexpr std::array<std::string_view, 3> tune_status_names{"solved", "closest", "interrupted"};

constexpr std::size_t most_obstacles_shown = 10;

std::size_t count_in_band(const MatrixReport& matrix, const Band& band) {
  return std::count_if(matrix.pairings.begin(), matrix.pairings.end(), [&](const Pairing& pairing) {
    return is_in_band(score_of(pairing.batch, 0).value, band);
  });
}

std::string obstacle_line(const MatrixReport& matrix, const Pairing& pairing) {
  const bool leads = score_of(pairing.batch, 0).value > 0.5;
  const Rate score = score_of(pairing.batch, leads ? 0 : 1);
  return fmt::format("{} scores {} ({}) against {}.",
                     matrix.characters[leads ? pairing.first : pairing.second], percent(score.value),
                     interval_text(score), matrix.characters[leads ? pairing.second : pairing.first]);
}

/// What to try next, where no cycle is to blame.
std::string tune_advice(const TuneReport& report) {
  const Rate worst = score_of(report.after.pairings[report.outside.front()].batch, 0);
  if (is_in_band(std::clamp(0.5, worst.low, worst.high), report.band))
    return "That may be chance. Try again with more --matches.";
  for (const Dial& dial : report.dials) {
    if (dial.after != dial.before && (dial.after == dial.range.low || dial.after == dial.range.high))
      return fmt::format("{} is at the end of its range. Widen that, or vary another number.",
                         dial.range.path);
  }
  return "Vary another number too, best one that acts smoothly, such as aim_error.";
}

std::string band_grid(const MatrixReport& matrix, const Band& band, const Palette& palette) {
  Table table("lr");
  std::vector<Cell> heading{"against"};
  for (const std::string& name : matrix.characters) heading.emplace_back(name + " ");
  table.add_heading(heading);
  for (std::size_t row = 0; row < matrix.characters.size(); ++row) {
    std::vector<Cell> cells{matrix.characters[row]};
    for (std::size_t column = 0; column < matrix.characters.size(); ++column) {
      const std::optional<Rate> score = score_against(matrix, row, column);
      if (score && !is_in_band(score->value, band)) {
        cells.emplace_back(percent(score->value) + "!", score->value > 0.5 ? Tone::Green : Tone::Red);
      } else {
        cells.emplace_back(score ? percent(score->value) + " " : "- ");
      }
    }
    table.add(cells);
  }
  return table.text(palette);
}

void write_pair(JsonWriter& json, const MatrixReport& matrix, const Pairing& pairing) {
  json.array(std::array{pairing.first, pairing.second},
             [&](std::size_t i) { json.value(matrix.characters[i]); });
}

void write_dials(JsonWriter& json, const std::vector<Dial>& dials) {
  json.key("set").object([&] {
    for (const auto& [range, before, after] : dials)
      range.unit.empty() ? json.field(range.path, after)
                         : json.field(range.path, value_text(after, range.unit));
  });
  json.key("dials").objects(dials, [&](const Dial& dial) {
    json.field("path", dial.range.path);
    json.key("unit").name_or_null(dial.range.unit);
    json.field("low", dial.range.low);
    json.field("high", dial.range.high);
    json.field("before", dial.before);
    json.field("after", dial.after);
  });
}

}  // namespace

std::vector<std::string> tune_verdict(const TuneReport& report) {
  if (report.status == TuneStatus::Interrupted)
    return {"Interrupted. These are the best values so far, and fresh seeds have not confirmed them."};
  const MatrixReport& after = report.after;
  const std::size_t all = after.pairings.size();
  std::vector<std::string> lines{fmt::format(
      "{}: on fresh seeds, {} of {} within {} to {}. Before, {}.",
      report.outside.empty() ? "Solved" : "Closest, not solved", all - report.outside.size(),
      counted(all, "pairing is", "pairings are"), percent(report.band.low), percent(report.band.high),
      counted(count_in_band(report.before, report.band), "was", "were"))};
  if (report.outside.empty()) return lines;
  for (std::size_t i = 0; i < std::min(report.outside.size(), most_obstacles_shown); ++i)
    lines.push_back(obstacle_line(after, after.pairings[report.outside[i]]));
  if (report.outside.size() > most_obstacles_shown)
    lines.push_back(
        fmt::format("{} more are outside the band.", report.outside.size() - most_obstacles_shown));
  if (report.cycles.empty()) {
    lines.push_back(tune_advice(report));
    return lines;
  }
  for (const std::string& chain : cycle_lines(after, report.cycles)) lines.push_back(chain + ".");
  lines.push_back(
      fmt::format("These dials cannot remove {}. Vary a number that matters in only one of its pairings.",
                  report.cycles.size() == 1 ? "that cycle" : "such a cycle"));
  return lines;
}

std::vector<std::vector<std::string>> tune_changes(const TuneReport& report) {
  std::vector<std::vector<std::string>> rows{{"path", "before", "after", "change"}};
  for (const auto& [range, before, after] : report.dials) {
    if (after == before) continue;
    rows.push_back({range.path, value_text(before, range.unit), value_text(after, range.unit),
                    before == 0 ? "" : fmt::format("{:+.0f}%", 100 * (after - before) / std::abs(before))});
  }
  return rows;
}

std::string to_json(const TuneReport& report, const ReportStyle& /*style*/) {
  const MatrixReport& before = report.before;
  const MatrixReport& after = report.after;
  return json_result([&](JsonWriter& json) {
    json.field("scenario", before.scenario);
    json.field("seed", before.plan.seed);
    json.field("status", tune_status_names[static_cast<std::size_t>(report.status)]);
    json.field("interrupted", report.status == TuneStatus::Interrupted);
    json.field("matches", report.matches);
    json.key("characters").array(before.characters, [&](const std::string& name) { json.value(name); });
    json.key("band").object([&] {
      json.field("low", report.band.low);
      json.field("high", report.band.high);
    });
    write_dials(json, report.dials);
    after.pairings.empty() ? json.key("fresh_seed").null() : json.field("fresh_seed", after.plan.seed);
    json.field("fresh_matches", after.pairings.empty() ? 0 : after.plan.matches);
    json.key("pairings").objects(before.pairings, [&](const Pairing& pairing) {
      write_pair(json.key("characters"), before, pairing);
      json.field("before", score_of(pairing.batch, 0));
      const std::optional<Rate> score = score_against(after, pairing.first, pairing.second);
      score ? json.field("after", *score) : json.key("after").null();
    });
    json.key("outside").array(report.outside,
                              [&](std::size_t i) { write_pair(json, after, after.pairings[i]); });
    write_cycles(json, after, report.cycles);
  });
}

std::string to_text(const TuneReport& report, const ReportStyle& style) {
  const Palette palette{style.colour};
  if (report.before.pairings.empty()) return "Interrupted before the first pairing was done.\n";
  std::string out = palette.paint(report.before.scenario, Tone::Strong) +
                    fmt::format(", {} and {}, {} from seed {}\n",
                                counted(report.before.characters.size(), "character", "characters"),
                                counted(report.dials.size(), "dial", "dials"),
                                counted(report.matches, "match", "matches"), report.before.plan.seed);
  const std::vector<std::string> lines = tune_verdict(report);
  out += "\n" + palette.paint(lines[0], Tone::Strong) + "\n";
  for (std::size_t i = 1; i < lines.size(); ++i) out += "  " + palette.paint(lines[i]) + "\n";

  const std::vector<std::vector<std::string>> changes = tune_changes(report);
  Table table("lr");
  table.add_heading({changes[0].begin(), changes[0].end()});
  for (std::size_t i = 1; i < changes.size(); ++i) table.add({changes[i].begin(), changes[i].end()});
  out += "\n" + (changes.size() > 1 ? palette.paint("Changes", Tone::Strong) + "\n" + table.text(palette)
                                    : "No value changes.\n");

  for (const MatrixReport* matrix : {&report.before, &report.after}) {
    if (matrix->pairings.empty()) continue;
    out += "\n" + palette.paint(matrix == &report.before ? "Before" : "After", Tone::Strong) +
           fmt::format(", each {} from seed {}\n", counted(matrix->plan.matches, "match", "matches"),
                       matrix->plan.seed) +
           band_grid(*matrix, report.band, palette);
  }
  return out + "  " +
         palette.paint("The row's win rate, a draw counting as half a win. ! is outside the band.",
                       Tone::Faint) +
         "\n";
}

}  // namespace infinity

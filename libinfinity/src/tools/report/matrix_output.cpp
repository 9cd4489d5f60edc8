#include "tools/report/matrix_output.hpp"

#include <fmt/format.h>

#include "tools/report/batch_text.hpp"
#include "tools/report/json_writer.hpp"
#include "tools/report/rate_plot.hpp"
#include "tools/study/matrix.hpp"

namespace infinity {
namespace {

constexpr std::size_t most_cycles_shown = 10;

/// Teams are listed as `characters` too, so that one reader suits both kinds of matrix.
std::vector<std::string_view> entrant_keys(const MatrixReport& report) {
  if (report.of_teams) return {"characters", "teams"};
  return {"characters"};
}

void write_pairing(JsonWriter& json, const MatrixReport& report, const Pairing& pairing) {
  const std::array<std::string_view, 2> names{report.characters[pairing.first],
                                              report.characters[pairing.second]};
  const BatchReport& batch = pairing.batch;
  const auto by_character = [&](std::string_view key, const auto& figure) {
    json.key(key).object([&] {
      for (const std::size_t side : {0, 1}) json.field(names[side], figure(side));
    });
  };
  for (const std::string_view key : entrant_keys(report))
    json.key(key).array(names, [&](std::string_view name) { json.value(name); });
  json.field("matches", batch.matches);
  json.field("hash", hash_text(batch.hash));
  by_character("wins", [&](std::size_t side) { return batch.teams[side].wins; });
  json.field("draws", batch.draws);
  by_character("win_rate", [&](std::size_t side) { return batch.teams[side].win_rate; });
  by_character("score", [&](std::size_t side) { return score_of(batch, side); });
}

Cell grid_cell(const MatrixReport& report, std::size_t character, std::size_t opponent) {
  const std::optional<Rate> score = score_against(report, character, opponent);
  if (!score) return "- ";
  if (beats(score)) return {percent(score->value) + " ", Tone::Green};
  if (score->high < 0.5) return {percent(score->value) + " ", Tone::Red};
  return percent(score->value) + "~";
}

std::string grid(const MatrixReport& report, const Palette& palette) {
  Table table("lr");
  std::vector<Cell> heading{"against"};
  for (const Standing& column : report.ranking)
    heading.emplace_back(report.characters[column.character] + " ");
  table.add_heading(heading);
  for (const Standing& row : report.ranking) {
    std::vector<Cell> cells{report.characters[row.character]};
    for (const Standing& column : report.ranking)
      cells.push_back(grid_cell(report, row.character, column.character));
    table.add(cells);
  }
  return table.text(palette) + "  " +
         palette.paint("The row's win rate, a draw counting as half a win. ~ may be even.", Tone::Faint) +
         "\n";
}

std::string ranking(const MatrixReport& report, const Palette& palette) {
  Table table("rlr");
  table.add_heading({"", "", "mean", "95% interval", plot_scale(), "nash"});
  std::size_t place = 0;
  for (const auto& [character, score, nash] : report.ranking) {
    table.add({fmt::format("{}.", ++place),
               report.characters[character],
               {percent(score.value), Tone::Strong},
               interval_text(score),
               plot_row(score),
               nash ? percent(*nash) : "-"});
  }
  return palette.paint("Ranking", Tone::Strong) + "\n" + table.text(palette) + "  " +
         palette.paint("nash: how often to pick it, in the most varied mix that no entrant beats.",
                       Tone::Faint) +
         "\n";
}

std::string cycles(const MatrixReport& report, const Palette& palette) {
  std::string out =
      palette.paint(counted(report.cycles.size(), "cycle", "cycles") + ", which no ranking can show",
                    Tone::Strong) +
      "\n";
  for (const std::string& line : cycle_lines(report, report.cycles)) out += "  " + palette.paint(line) + "\n";
  return out;
}

}  // namespace

std::vector<std::string> cycle_lines(const MatrixReport& report, const std::vector<Cycle>& cycles) {
  std::vector<std::string> lines(std::min(cycles.size(), most_cycles_shown));
  for (std::size_t i = 0; i < lines.size(); ++i) {
    for (const std::size_t character : cycles[i]) lines[i] += report.characters[character] + " beats ";
    lines[i] += report.characters[cycles[i].front()];
  }
  if (cycles.size() > lines.size()) lines.emplace_back("and more, which --json lists");
  return lines;
}

void write_cycles(JsonWriter& json, const MatrixReport& report, const std::vector<Cycle>& cycles) {
  json.key("cycles").array(cycles, [&](const Cycle& cycle) {
    json.array(cycle, [&](std::size_t character) { json.value(report.characters[character]); });
  });
}

std::string to_json(const MatrixReport& report, const ReportStyle& /*style*/) {
  return json_result([&](JsonWriter& json) {
    json.field("scenario", report.scenario);
    json.field("seed", report.plan.seed);
    json.field("interrupted", report.interrupted);
    for (const std::string_view key : entrant_keys(report))
      json.key(key).array(report.characters, [&](const std::string& name) { json.value(name); });
    json.key("pairings").objects(report.pairings, [&](const Pairing& pairing) {
      write_pairing(json, report, pairing);
    });
    json.key("ranking").objects(report.ranking, [&](const Standing& standing) {
      json.field("character", report.characters[standing.character]);
      if (report.of_teams) json.field("team", report.characters[standing.character]);
      json.field("score", standing.score);
      standing.nash ? json.field("nash", *standing.nash) : json.key("nash").null();
    });
    write_cycles(json, report, report.cycles);
  });
}

std::string to_text(const MatrixReport& report, const ReportStyle& style) {
  const Palette palette{style.colour};
  if (report.pairings.empty()) return "Interrupted before the first pairing was done.\n";
  std::string out = study_title(report.scenario, counted(report.pairings.size(), "pairing", "pairings"),
                                report.plan, report.interrupted, palette);
  out += "\n" + grid(report, palette) + "\n" + ranking(report, palette);
  return report.cycles.empty() ? out : out + "\n" + cycles(report, palette);
}

}  // namespace infinity

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "infinity/ttk.hpp"
#include "tools/report/batch_text.hpp"
#include "tools/report/commands.hpp"
#include "tools/report/html/batch_page.hpp"
#include "tools/report/html/figure_table.hpp"
#include "tools/results/csv_writer.hpp"

namespace infinity {
namespace {

constexpr std::size_t most_ttk_charts = 12;
constexpr std::size_t most_ttk_lines = 8;

/// The JSON writer makes it null.
double or_nan(std::optional<double> number) {
  return number.value_or(std::numeric_limits<double>::quiet_NaN());
}

/// The heading, then a row for each of the report's.
std::vector<std::vector<std::string>> ttk_cells(const TtkReport& report) {
  const auto seconds = [](std::optional<double> time) { return time ? fmt::format("{:.2f} s", *time) : "-"; };
  std::vector<std::vector<std::string>> cells{
      {"attacker", "target", "range", "killed", "5%", "median", "95%", "shots", "dps"}};
  for (const TtkRow& row : report.rows) {
    cells.push_back({row.attacker, row.target, fmt::format("{:g} m", row.range / 100), percent(row.killed),
                     seconds(row.p5), seconds(row.p50), seconds(row.p95), fmt::format("{:.1f}", row.shots),
                     row.dps ? fmt::format("{:.1f}", *row.dps) : "-"});
  }
  return cells;
}

std::vector<std::string> ttk_notes(const TtkReport& report) {
  std::vector<std::string> notes{"Seconds run from the start of the first action to the kill."};
  if (!report.request.target_brain.empty())
    notes.push_back(fmt::format("Each target has the brain {}.", report.request.target_brain));
  if (std::ranges::any_of(report.rows, [](const TtkRow& row) { return row.killed < 1; })) {
    notes.push_back(
        fmt::format("A time is left out where too few matches had a kill within the limit of {:g} s.",
                    report.time_limit));
  }
  for (const std::string& name : report.unarmed) notes.push_back(name + " has no weapon.");
  return notes;
}

void add_ttk_chart(Page& page, const TtkReport& report, const std::string& target) {
  const std::vector<std::string>& all = report.request.characters;
  const auto attackers = std::span(all).first(std::min(all.size(), most_ttk_lines));
  std::string note =
      "The median, with a band from 5% to 95%. A line stops where under half the matches had a kill.";
  if (attackers.size() < all.size())
    note += fmt::format(" The first {} of {} attackers.", attackers.size(), all.size());
  page.add_section("times", "Time to kill " + target, note, [&](JsonWriter& json) {
    json.key("series").objects(attackers, [&](const std::string& attacker) {
      std::vector<const TtkRow*> rows;
      for (const TtkRow& row : report.rows)
        if (row.attacker == attacker && row.target == target) rows.push_back(&row);
      json.field("label", attacker);
      json.key("points").objects(rows, [&](const TtkRow* row) {
        json.field("metres", row->range / 100);
        json.field("low", or_nan(row->p5));
        json.field("median", or_nan(row->p50));
        json.field("high", or_nan(row->p95));
      });
    });
  });
}

}  // namespace

std::string to_json(const TtkReport& report, const ReportStyle& /*style*/) {
  return json_result([&](JsonWriter& json) {
    json.field("scenario", report.scenario);
    json.field("seed", report.request.seed.value_or(0));
    json.field("matches", report.request.matches);
    json.field("time_limit", report.time_limit);
    json.key("target_brain").name_or_null(report.request.target_brain);
    json.field("interrupted", report.interrupted);
    json.key("rows").objects(report.rows, [&](const TtkRow& row) {
      json.field("attacker", row.attacker);
      json.field("target", row.target);
      json.field("range", row.range);
      json.field("killed", row.killed);
      json.key("seconds").object([&] {
        json.field("p5", or_nan(row.p5));
        json.field("p50", or_nan(row.p50));
        json.field("p95", or_nan(row.p95));
      });
      json.field("shots", row.shots);
      json.field("dps", or_nan(row.dps));
    });
  });
}

std::string to_csv(const TtkReport& report) {
  std::string out = "attacker,target,range,killed,p5,p50,p95,shots,dps\n";
  CsvWriter csv(out);
  for (const TtkRow& row : report.rows) {
    csv.text(row.attacker);
    csv.text(row.target);
    for (const auto& figure : std::initializer_list<std::optional<double>>{
             row.range, row.killed, row.p5, row.p50, row.p95, row.shots, row.dps})
      figure ? csv.number(*figure) : csv.text("");
    csv.end_row();
  }
  return out;
}

std::string to_text(const TtkReport& report, const ReportStyle& style) {
  if (report.rows.empty()) return "Interrupted before the first row was done.\n";
  const Palette palette{style.colour};
  constexpr std::size_t median_column = 5;
  const std::vector<std::vector<std::string>> cells = ttk_cells(report);
  Table table("llr");
  table.add_heading({cells.front().begin(), cells.front().end()});
  for (const std::vector<std::string>& texts : std::span(cells).subspan(1)) {
    std::vector<Cell> row(texts.begin(), texts.end());
    row[median_column].tone = Tone::Strong;
    table.add(std::move(row));
  }
  const BatchPlan plan{.seed = report.request.seed.value_or(0), .matches = report.request.matches};
  std::string out = study_title(report.scenario, counted(report.rows.size(), "row", "rows"), plan,
                                report.interrupted, palette);
  out += "\n" + table.text(palette) + "\n";
  for (const std::string& note : ttk_notes(report)) out += "  " + palette.paint(note, Tone::Faint) + "\n";
  return out;
}

std::string to_html(const TtkReport& report, const ReportStyle& style, const Illustrations& illustrations) {
  const TtkRequest& request = report.request;
  const std::string summary =
      fmt::format("{}, each {}, from seed {}.{}", counted(report.rows.size(), "row", "rows"),
                  counted(request.matches, "match", "matches"), request.seed.value_or(0),
                  report.interrupted ? " Interrupted." : "");
  Page page({"ttk", report.scenario, summary, style.command, {"attacker", "target"}});
  if (report.rows.empty()) return page.html();
  for (std::size_t i = 0; i < std::min(request.targets.size(), most_ttk_charts); ++i) {
    if (std::ranges::find(report.rows, request.targets[i], &TtkRow::target) != report.rows.end())
      add_ttk_chart(page, report, request.targets[i]);
  }
  add_figure_table(page, "Every row", fmt::format("{}", fmt::join(ttk_notes(report), " ")), 2,
                   ttk_cells(report));
  add_illustrations(page, illustrations, scenario_words(style, report.scenario));
  return page.html();
}

}  // namespace infinity

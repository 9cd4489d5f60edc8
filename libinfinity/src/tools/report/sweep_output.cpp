#include "tools/report/sweep_output.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "tools/report/batch_json.hpp"
#include "tools/report/batch_text.hpp"
#include "tools/report/metric_text.hpp"
#include "tools/report/rate_plot.hpp"
#include "tools/study/number_text.hpp"
#include "tools/study/sweep.hpp"

namespace infinity {
namespace {

void write_value(JsonWriter& json, const std::string& value) {
  if (const std::optional<double> number = read_number<double>(value)) {
    json.value(*number);
  } else if (value == "true" || value == "false") {
    json.value(value == "true");
  } else {
    json.value(value);
  }
}

std::vector<std::string> teams_of(const SweepReport& report) {
  std::vector<std::string> teams;
  for (const SweepPoint& point : report.points) {
    for (const TeamOutcome& team : point.batch.teams)
      if (std::find(teams.begin(), teams.end(), team.name) == teams.end()) teams.push_back(team.name);
  }
  return teams;
}

std::vector<Cell> path_cells(const SweepReport& report) {
  std::vector<Cell> cells;
  cells.reserve(report.axes.size());
  for (const SweepAxis& axis : report.axes) cells.emplace_back(axis.path);
  return cells;
}

std::string rates_table(const SweepReport& report, const Palette& palette) {
  const std::vector<std::string> teams = teams_of(report);
  std::vector<Cell> heading = path_cells(report);
  for (const std::string& team : teams) heading.insert(heading.end(), {team + " wins", "95% interval"});
  heading.insert(heading.end(), {"draws", "seconds", "matches"});
  const bool any_cut =
      std::ranges::any_of(report.points, [](const SweepPoint& it) { return it.batch.cut_short > 0; });
  if (any_cut) heading.emplace_back("cut short");
  Table table("r");
  table.add_heading(heading);
  for (const auto& [values, batch] : report.points) {
    std::vector<Cell> cells(values.begin(), values.end());
    for (const std::string& team : teams) {
      const TeamOutcome* outcome = outcome_of(batch, team);
      cells.emplace_back(outcome != nullptr ? percent(outcome->win_rate.value) : "-", team_tone(teams, team));
      cells.emplace_back(outcome != nullptr ? interval_text(outcome->win_rate) : "");
    }
    cells.insert(cells.end(), {percent(batch.draw_rate.value), fmt::format("{:.1f}", batch.length.mean),
                               grouped(batch.matches)});
    if (any_cut) cells.emplace_back(grouped(batch.cut_short));
    table.add(cells);
  }
  return table.text(palette);
}

std::string metric_table(const SweepReport& report, std::size_t metric, const Palette& palette) {
  std::vector<Rate> means;
  means.reserve(report.points.size());
  for (const SweepPoint& point : report.points) means.push_back(point.batch.metrics[metric].mean);
  const PlotRange range = range_around(means);
  std::vector<Cell> heading = path_cells(report);
  heading.insert(heading.end(), {"mean", "95% interval", plot_scale(range)});
  Table table("r");
  table.add_heading(heading);
  for (const auto& [values, batch] : report.points) {
    const MetricMean& it = batch.metrics[metric];
    std::vector<Cell> cells(values.begin(), values.end());
    cells.insert(cells.end(), {figure_text(it.mean.value),
                               figure_interval_text(it.mean),
                               plot_row(it.mean, std::nullopt, range),
                               {cut_short_text(it.cut_short), Tone::Faint}});
    table.add(cells);
  }
  return palette.paint(report.points[0].batch.metrics[metric].metric, Tone::Strong) + "\n" +
         table.text(palette);
}

std::string plot(const SweepReport& report, std::string_view team, const Palette& palette) {
  const Tone tone = team_tone(teams_of(report), team);
  Table table("r");
  std::vector<Cell> heading(report.axes.size(), "");
  heading.emplace_back(plot_scale());
  table.add_heading(heading);
  for (const auto& [values, batch] : report.points) {
    const TeamOutcome* outcome = outcome_of(batch, team);
    if (outcome == nullptr) continue;
    // With several axes, each run of the last is a curve of its own.
    if (values.size() > 1 && &batch != &report.points[0].batch &&
        values.back() == report.axes.back().values[0])
      table.add({});
    std::vector<Cell> cells(values.begin(), values.end());
    cells.emplace_back(plot_row(outcome->win_rate), tone);
    table.add(cells);
  }
  return palette.paint(fmt::format("How often {} wins", team), Tone::Strong) + "\n" + table.text(palette);
}

}  // namespace

std::string no_effect_text(std::string_view path) {
  return fmt::format("{} had no effect: every value gave the very same matches.", path);
}

std::string to_json(const SweepReport& report, const ReportStyle& /*style*/) {
  return json_result([&](JsonWriter& json) {
    json.field("interrupted", report.interrupted);
    json.key("no_effect").array(report.no_effect, [&](const std::string& path) { json.value(path); });
    json.key("points").objects(report.points, [&](const SweepPoint& point) {
      json.key("set").object([&] {
        for (std::size_t axis = 0; axis < report.axes.size(); ++axis)
          write_value(json.key(report.axes[axis].path), point.values[axis]);
      });
      json.field("format", json_format);
      write_batch_fields(json, point.batch);
    });
  });
}

std::string to_text(const SweepReport& report, const ReportStyle& style) {
  const Palette palette{style.colour};
  if (report.points.empty()) return "Interrupted before the first point was done.\n";
  const BatchReport& first = report.points[0].batch;
  std::string out = study_title(first.scenario, counted(report.points.size(), "point", "points"), first.plan,
                                report.interrupted, palette);
  out += "\n" + rates_table(report, palette) + "\n" + plot(report, report.team, palette);
  for (std::size_t i = 0; i < first.metrics.size(); ++i) out += "\n" + metric_table(report, i, palette);
  for (const std::string& path : report.no_effect)
    out += "\n" + palette.paint(no_effect_text(path), Tone::Strong) + "\n";
  return out;
}

}  // namespace infinity

// The pages of sweep, matrix, balance and tune.

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tools/report/balance_output.hpp"
#include "tools/report/commands.hpp"
#include "tools/report/html/batch_page.hpp"
#include "tools/report/html/curve.hpp"
#include "tools/report/html/figure_table.hpp"
#include "tools/report/metric_text.hpp"
#include "tools/report/sweep_output.hpp"
#include "tools/report/tune_output.hpp"
#include "tools/study/axis.hpp"
#include "tools/study/sweep.hpp"

namespace infinity {
namespace {

using Overrides = std::vector<std::string>;

constexpr std::size_t most_curves = 8;

void add_variant(Page& page, const BatchReport& batch, const Overrides& overrides) {
  page.add_section("heading", fmt::format("With {}", fmt::join(overrides, ", ")), "", [](JsonWriter&) {});
  add_batch_charts(page, batch);
}

std::string summary_of(const std::string& batches, const BatchPlan& plan, bool interrupted) {
  const std::string each = plan.precision > 0 ? "to within " + percent(plan.precision, 2)
                                              : counted(plan.matches, "match", "matches");
  return fmt::format("{}, each {}, from seed {}.{}", batches, each, plan.seed,
                     interrupted ? " Interrupted." : "");
}

void add_scores(Page& page, std::string_view title, const std::string& lead, const MatrixReport& report,
                const std::vector<Standing>& order) {
  page.add_section(
      "matrix", title,
      lead + "The row's win rate against the column, a draw counting as half a win. Bold is beyond chance.",
      [&](JsonWriter& json) {
        json.key("names").array(order,
                                [&](const Standing& row) { json.value(report.characters[row.character]); });
        json.key("cells").array(order, [&](const Standing& row) {
          json.array(order, [&](const Standing& column) {
            const std::optional<Rate> score = score_against(report, row.character, column.character);
            score ? json.value(*score) : json.null();
          });
        });
      });
}

void add_grid(Page& page, const MatrixReport& report) {
  std::vector<RateRow> ranking;
  ranking.reserve(report.ranking.size());
  std::vector<RateRow> mix;
  for (const auto& [character, score, nash] : report.ranking) {
    ranking.push_back({report.characters[character], "", score});
    if (nash) mix.push_back({report.characters[character], "", {*nash, *nash, *nash}});
  }
  add_scores(page, "Every pairing", "", report, report.ranking);
  add_rates(page, "Ranking", "The mean over its pairings, with 95% intervals. The line marks 50%.", ranking);
  if (mix.empty()) return;
  page.add_section("bars", "The unbeatable mix",
                   "How many picks in 100 go to each, in the most varied mix that no entrant beats.",
                   [&](JsonWriter& json) {
                     json.key("rows").objects(mix, [&](const RateRow& row) {
                       json.field("label", row.label);
                       json.field("team", row.team);
                       json.field("value", std::round(1000 * row.rate.value) / 10);
                     });
                   });
}

void add_pooled_charts(Page& page, const MatrixReport& report) {
  TickCounts lengths;
  std::uint64_t cut_short = 0;
  std::vector<CombatantMeans> combatants;
  for (const Pairing& pairing : report.pairings) {
    for (const auto& [ticks, count] : pairing.batch.length_counts) lengths[ticks] += count;
    cut_short += pairing.batch.cut_short;
    for (const CombatantMeans& means : pairing.batch.combatants) combatants.emplace_back(means).team.clear();
  }
  add_lengths(page, lengths, Clock(report.pairings.front().batch.tick_rate), cut_short);
  add_combatant_charts(page, combatants);
}

/// Of the win rates, or of a metric. The first axis changes slowest, so each series meets its values in
/// order.
std::vector<CurveSeries> series_of(const SweepReport& report, std::optional<std::size_t> metric) {
  std::vector<CurveSeries> all;
  const auto add = [&](const std::string& label, std::string_view colour, const Rate& rate) {
    const auto series =
        std::find_if(all.begin(), all.end(), [&](const auto& it) { return it.label == label; });
    std::vector<Rate>& rates =
        (series == all.end() ? all.emplace_back(CurveSeries{label, std::string(colour)}) : *series).rates;
    if (rates.size() < report.axes.front().values.size()) rates.push_back(rate);
  };
  for (const SweepPoint& point : report.points) {
    const auto wins = [&](const std::string& team) {
      const TeamOutcome* outcome = outcome_of(point.batch, team);
      return outcome != nullptr ? outcome->win_rate : Rate{0, 0, 0};
    };
    const Overrides overrides = overrides_at(report.axes, point.values);
    const std::string others = fmt::format("{}", fmt::join(overrides.begin() + 1, overrides.end(), ", "));
    if (metric) {
      add(others.empty() ? "mean" : others, "", point.batch.metrics[*metric].mean);
    } else if (!others.empty()) {
      add(others, "", wins(report.team));
    } else {
      for (const TeamOutcome& each : report.points.front().batch.teams)
        add(each.name, each.name, wins(each.name));
    }
  }
  return all;
}

/// With several axes it draws only the plotted team, as a curve for each combination of the later axes.
void add_sweep_curve(Page& page, const SweepReport& report, std::optional<std::size_t> metric) {
  Curve curve{report.axes.front().path, report.axes.front().values, series_of(report, metric)};
  std::string note =
      fmt::format("Of {}, with 95% bands.", report.axes.size() > 1 ? report.team : "each team");
  if (metric) {
    curve.metric = report.points.front().batch.metrics[*metric].metric;
    curve.target.reset();
    std::uint64_t cut_short = 0;
    for (const SweepPoint& point : report.points) cut_short += point.batch.metrics[*metric].cut_short;
    note = fmt::format("The mean at the end of a match, with 95% bands{}{}.", cut_short > 0 ? "; " : "",
                       cut_short_text(cut_short));
  }
  if (curve.series.size() > most_curves) {
    note += fmt::format(" The first {} of {} curves.", most_curves, curve.series.size());
    curve.series.resize(most_curves);
  }
  for (const std::string& path : report.no_effect) note.append(" ").append(no_effect_text(path));
  add_curve(page, curve, note);
}

std::string interrupted_page(const char* kind, const std::string& scenario, const ReportStyle& style) {
  return Page({kind, scenario, "Interrupted before there was a result.", style.command}).html();
}

}  // namespace

std::string to_html(const MatrixReport& report, const ReportStyle& style,
                    const Illustrations& illustrations) {
  if (report.pairings.empty()) return interrupted_page("matrix", report.scenario, style);
  const std::string summary =
      summary_of(counted(report.pairings.size(), "pairing", "pairings"), report.plan, report.interrupted);
  Page page(study_heading("matrix", report.pairings.front().batch, summary, style.command));
  add_grid(page, report);
  add_pooled_charts(page, report);
  add_illustrations(page, illustrations, scenario_words(style, report.scenario));
  return page.html();
}

std::string to_html(const SweepReport& report, const ReportStyle& style, const Illustrations& illustrations) {
  if (report.points.empty()) return interrupted_page("sweep", report.scenario, style);
  const SweepPoint& point = most_even(report);
  const std::string summary =
      summary_of(counted(report.points.size(), "point", "points"), point.batch.plan, report.interrupted);
  Page page(study_heading("sweep", point.batch, summary, style.command));
  for (std::size_t i = 0; i < point.batch.metrics.size(); ++i) add_sweep_curve(page, report, i);
  add_sweep_curve(page, report, std::nullopt);
  add_variant(page, point.batch, overrides_at(report.axes, point.values));
  add_illustrations(page, illustrations, scenario_words(style, report.scenario));
  return page.html();
}

std::string to_html(const BalanceReport& report, const ReportStyle& style,
                    const Illustrations& illustrations) {
  if (!report.solution) return interrupted_page("balance", report.scenario, style);
  const BalanceGoal& goal = report.goal;
  const std::vector<std::string> verdict = balance_verdict(report, *report.solution);
  const BatchReport* batch =
      illustrations.data && illustrations.data->batch ? &*illustrations.data->batch : nullptr;
  Page page(batch != nullptr
                ? study_heading("balance", *batch, verdict.front(), style.command)
                : PageHeading{"balance", report.scenario, verdict.front(), style.command, {goal.team}});

  const bool is_metric = !goal.metric.empty();
  Curve curve{.path = goal.range.path,
              .series = {{is_metric ? "mean" : goal.team, is_metric ? "" : goal.team}},
              .target = goal.target,
              .metric = goal.metric};
  if (report.solution->status != BalanceStatus::NotBracketed && !report.decides_nothing)
    curve.solution = report.solution;
  for (const auto& [value, score, cut_short] : report.trials) {
    curve.values.push_back(value_text(value, goal.range.unit));
    curve.series.front().rates.push_back(score);
  }
  add_curve(
      page, curve,
      fmt::format("The values tried, with a 95% band{}. {}", is_metric ? "" : "; a draw counts as half a win",
                  fmt::join(verdict.begin() + 1, verdict.end(), " ")));

  if (batch != nullptr) add_variant(page, *batch, {override_at(goal.range, report.solution->best.value)});
  add_illustrations(page, illustrations, scenario_words(style, report.scenario));
  return page.html();
}

std::string to_html(const TuneReport& report, const ReportStyle& style, const Illustrations& illustrations) {
  const MatrixReport& before = report.before;
  if (before.pairings.empty()) return interrupted_page("tune", before.scenario, style);
  const std::string verdict = fmt::format("{}", fmt::join(tune_verdict(report), " "));
  Page page(study_heading("tune", before.pairings.front().batch, verdict, style.command));
  const std::vector<std::vector<std::string>> changes = tune_changes(report);
  add_figure_table(
      page, "Changes",
      fmt::format("{} of {}, found in {}.", changes.size() - 1, counted(report.dials.size(), "dial", "dials"),
                  counted(report.matches, "match", "matches")),
      1, changes);
  for (const MatrixReport* matrix : {&before, &report.after}) {
    if (matrix->pairings.empty()) continue;
    const std::string played = summary_of(counted(matrix->pairings.size(), "pairing", "pairings"),
                                          matrix->plan, matrix->interrupted);
    add_scores(page, matrix == &before ? "Before" : "After, on fresh seeds", played + " ", *matrix,
               before.ranking);
  }
  if (!report.after.pairings.empty()) add_pooled_charts(page, report.after);
  add_illustrations(page, illustrations, scenario_words(style, before.scenario));
  return page.html();
}

}  // namespace infinity

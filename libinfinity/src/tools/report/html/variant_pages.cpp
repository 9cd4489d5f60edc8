#include "tools/report/html/variant_pages.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "tools/report/balance_output.hpp"
#include "tools/report/commands.hpp"
#include "tools/report/html/batch_page.hpp"
#include "tools/report/html/curve.hpp"
#include "tools/report/sweep_output.hpp"
#include "tools/study/batch.hpp"

namespace infinity {
namespace {

using Overrides = std::vector<std::string>;

constexpr std::size_t most_curves = 8;

std::string arguments_with(const StudyOrigin& origin, const Overrides& overrides) {
  std::string arguments = origin.arguments;
  for (const std::string& setting : overrides) arguments += " --set " + shell_word(setting);
  return arguments;
}

Played played_variant(const StudyOrigin& origin, const Overrides& overrides, const BatchReport& batch) {
  return played_in(batch, load_variant(origin.variants, overrides), arguments_with(origin, overrides));
}

void add_variant(Page& page, const Played& played, const BatchReport& batch, const Overrides& overrides,
                 const Execution& execution) {
  page.add_section("heading", fmt::format("With {}", fmt::join(overrides, ", ")), "", [](JsonWriter&) {});
  add_batch_charts(page, batch, played, execution);
  add_worth_watching(page, batch, played, execution);
}

std::string summary_of(const std::string& batches, const BatchPlan& plan, bool interrupted) {
  const std::string each = plan.precision > 0 ? "to within " + percent(plan.precision, 2)
                                              : counted(plan.matches, "match", "matches");
  return fmt::format("{}, each {}, from seed {}.{}", batches, each, plan.seed,
                     interrupted ? " Interrupted." : "");
}

void add_grid(Page& page, const MatrixReport& report) {
  std::vector<RateRow> ranking;
  ranking.reserve(report.ranking.size());
  for (const auto& [character, score] : report.ranking)
    ranking.push_back({report.characters[character], "", score});
  page.add_section(
      "matrix", "Every pairing",
      "The row's win rate against the column, a draw counting as half a win. Bold is beyond chance.",
      [&](JsonWriter& json) {
        json.key("names").array(ranking, [&](const RateRow& row) { json.value(row.label); });
        json.key("cells").array(report.ranking, [&](const Standing& row) {
          json.array(report.ranking, [&](const Standing& column) {
            const std::optional<Rate> score = score_against(report, row.character, column.character);
            score ? json.value(*score) : json.null();
          });
        });
      });
  add_rates(page, "Ranking", "The mean over its pairings, with 95% intervals. The line marks 50%.", ranking);
}

void add_pooled_charts(Page& page, const MatrixReport& report, Clock clock) {
  TickCounts lengths;
  std::vector<CombatantMeans> combatants;
  for (const Pairing& pairing : report.pairings) {
    for (const auto& [ticks, count] : pairing.batch.length_counts) lengths[ticks] += count;
    for (const CombatantMeans& means : pairing.batch.combatants) combatants.emplace_back(means).team.clear();
  }
  add_lengths(page, lengths, clock);
  add_conduct(page, combatants);
}

std::vector<const Pairing*> most_one_sided(const MatrixReport& report) {
  std::vector<const Pairing*> pairings;
  pairings.reserve(report.pairings.size());
  for (const Pairing& pairing : report.pairings) pairings.push_back(&pairing);
  const auto lead = [](const Pairing* pairing) { return std::abs(score_of(pairing->batch, 0).value - 0.5); };
  std::stable_sort(pairings.begin(), pairings.end(), [&](auto a, auto b) { return lead(a) > lead(b); });
  pairings.resize(std::min(pairings.size(), most_embedded_fights));
  return pairings;
}

/// A point's batch has no such team if the sweep changes the teams.
const TeamOutcome* outcome_of(const SweepPoint& point, std::string_view team) {
  const auto& teams = point.batch.teams;
  const auto found =
      std::find_if(teams.begin(), teams.end(), [&](const auto& it) { return it.name == team; });
  return found == teams.end() ? nullptr : &*found;
}

Overrides overrides_of(const SweepReport& report, const SweepPoint& point) {
  Overrides overrides;
  for (std::size_t axis = 0; axis < report.axes.size(); ++axis)
    overrides.push_back(report.axes[axis].path + "=" + point.values[axis]);
  return overrides;
}

/// The first axis changes slowest, so each series meets its values in order.
std::vector<CurveSeries> series_of(const SweepReport& report, std::string_view team) {
  std::vector<CurveSeries> all;
  const auto add = [&](const std::string& label, std::string_view colour, const TeamOutcome* outcome) {
    const auto series =
        std::find_if(all.begin(), all.end(), [&](const auto& it) { return it.label == label; });
    std::vector<Rate>& rates =
        (series == all.end() ? all.emplace_back(CurveSeries{label, std::string(colour)}) : *series).rates;
    if (rates.size() < report.axes.front().values.size())
      rates.push_back(outcome != nullptr ? outcome->win_rate : Rate{0, 0, 0});
  };
  for (const SweepPoint& point : report.points) {
    const Overrides overrides = overrides_of(report, point);
    if (overrides.size() > 1) {
      add(fmt::format("{}", fmt::join(overrides.begin() + 1, overrides.end(), ", ")), "",
          outcome_of(point, team));
      continue;
    }
    for (const TeamOutcome& each : report.points.front().batch.teams)
      add(each.name, each.name, outcome_of(point, each.name));
  }
  return all;
}

void add_sweep_curve(Page& page, const SweepReport& report, std::string_view team) {
  Curve curve{report.axes.front().path, report.axes.front().values, series_of(report, team)};
  std::string note = fmt::format("Of {}, with 95% bands.", report.axes.size() > 1 ? team : "each team");
  if (curve.series.size() > most_curves) {
    note += fmt::format(" The first {} of {} curves.", most_curves, curve.series.size());
    curve.series.resize(most_curves);
  }
  for (const std::string& path : report.no_effect) note.append(" ").append(no_effect_text(path));
  add_curve(page, curve, note);
}

const SweepPoint& most_even(const SweepReport& report, std::string_view team) {
  const auto lead = [&](const SweepPoint& point) {
    const TeamOutcome* outcome = outcome_of(point, team);
    return outcome != nullptr ? std::abs(outcome->win_rate.value + point.batch.draw_rate.value / 2 - 0.5) : 1;
  };
  return *std::min_element(report.points.begin(), report.points.end(),
                           [&](const SweepPoint& a, const SweepPoint& b) { return lead(a) < lead(b); });
}

std::string interrupted_page(std::string_view kind, const StudyOrigin& origin) {
  const Scenario scenario = load_variant(origin.variants, {});
  return Page(
             study_heading(kind, *scenario.model(), "Interrupted before there was a result.", origin.command))
      .html();
}

}  // namespace

std::string matrix_page(const MatrixReport& report, const StudyOrigin& origin) {
  if (report.pairings.empty()) return interrupted_page("matrix", origin);
  const Scenario arena = load_variant(origin.variants, {});
  const std::vector<const Pairing*> shown = most_one_sided(report);
  std::vector<Played> played;
  for (const Pairing* pairing : shown) {
    const Overrides duel =
        duel_overrides(*arena.model(), report.characters[pairing->first], report.characters[pairing->second]);
    played.push_back(played_variant(origin, duel, pairing->batch));
  }
  const std::string summary =
      summary_of(counted(report.pairings.size(), "pairing", "pairings"), report.plan, report.interrupted);
  Page page(study_heading("matrix", *played.front().model, summary, origin.command));
  add_grid(page, report);
  add_pooled_charts(page, report, arena.model()->clock);
  add_heat_maps(page, played, origin.execution);
  for (std::size_t i = 0; i < shown.size() && !stopped(origin.execution); ++i) {
    const std::string why = report.characters[shown[i]->first] + " v " + report.characters[shown[i]->second];
    add_match(page, played[i], match_at(report.plan, 0), why, origin.execution);
  }
  return page.html();
}

std::string sweep_page(const SweepReport& report, std::string_view team, const StudyOrigin& origin) {
  if (report.points.empty()) return interrupted_page("sweep", origin);
  const SweepPoint& point = most_even(report, team);
  const Overrides overrides = overrides_of(report, point);
  const Played played = played_variant(origin, overrides, point.batch);
  const std::string summary =
      summary_of(counted(report.points.size(), "point", "points"), played.plan, report.interrupted);
  Page page(study_heading("sweep", *played.model, summary, origin.command));
  add_sweep_curve(page, report, team);
  add_variant(page, played, point.batch, overrides, origin.execution);
  return page.html();
}

std::string balance_page(const BalanceReport& report, const StudyOrigin& origin) {
  if (!report.solution) return interrupted_page("balance", origin);
  const BalanceGoal& goal = report.goal;
  const Overrides overrides{goal.range.path + "=" + value_text(report.solution->best.value, goal.range.unit)};
  const Scenario scenario = load_variant(origin.variants, overrides);
  const std::vector<std::string> verdict = balance_verdict(report, *report.solution);
  Page page(study_heading("balance", *scenario.model(), verdict.front(), origin.command));

  Curve curve{.path = goal.range.path, .series = {{goal.team, goal.team}}, .target = goal.target};
  if (report.solution->status != BalanceStatus::NotBracketed) curve.solution = report.solution;
  for (const auto& [value, score] : report.trials) {
    curve.values.push_back(value_text(value, goal.range.unit));
    curve.series.front().rates.push_back(score);
  }
  add_curve(page, curve,
            fmt::format("The values tried, with a 95% band; a draw counts as half a win. {}",
                        fmt::join(verdict.begin() + 1, verdict.end(), " ")));

  BatchPlan fresh = report.plan;
  fresh.seed = report.fresh_seed;
  const BatchReport batch = play_batch(scenario, fresh, origin.execution);
  add_variant(page, played_in(batch, scenario, arguments_with(origin, overrides)), batch, overrides,
              origin.execution);
  return page.html();
}

}  // namespace infinity

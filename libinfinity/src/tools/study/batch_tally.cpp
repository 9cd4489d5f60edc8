#include "tools/study/batch_tally.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "tools/study/statistics.hpp"

namespace infinity {
namespace {

void add_tally(CombatantMeans& total, const Tally& tally) {
  total.kills += tally.kills;
  total.deaths += tally.deaths;
  total.shots += static_cast<double>(tally.shots);
  total.hits += static_cast<double>(tally.hits);
  total.damage_dealt += tally.damage_dealt;
  total.damage_taken += tally.damage_taken;
  total.overkill += tally.overkill;
  total.healing += tally.healing;
  total.absorbed += tally.absorbed;
}

double precision_of(const BatchResult& result) {
  double widest = half_width(result.draw_rate);
  for (const TeamOutcome& team : result.teams) widest = std::max(widest, half_width(team.win_rate));
  return widest;
}

template <class Figure>
void add_each(std::vector<Figure>& sums, const std::vector<Figure>& figures) {
  for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += figures[i];
}

SideReport side_report(const std::array<std::uint64_t, 2>& wins, const BatchReport& report) {
  const std::uint64_t samples = samples_of(report);
  // The difference of the win rates is twice the first side's score, less one.
  const Rate score = wilson(ratio(2 * wins[0] + report.draws, 2 * report.matches), samples);
  const double lead = static_cast<double>(wins[0]) - static_cast<double>(wins[1]);
  return {.win_rate = {wilson(ratio(wins[0], report.matches), samples),
                       wilson(ratio(wins[1], report.matches), samples)},
          .advantage = {ratio(lead, report.matches), 2 * score.low - 1, 2 * score.high - 1}};
}

}  // namespace

Rate score_of(const BatchReport& report, std::size_t team) {
  if (team >= report.teams.size()) return {};
  return wilson(ratio(2 * report.teams[team].wins + report.draws, 2 * report.matches), samples_of(report));
}

BatchTally::BatchTally(RowLayout layout, const BatchPlan& plan)
    : layout_(std::move(layout)),
      plan_(plan),
      wins_(layout_.teams.size()),
      sums_(blank_row(layout_)),
      metrics_(layout_.metrics.size()),
      needed_(plan.precision > 0 ? matches_for_precision(plan) : most_matches),
      clearest_win_(layout_.teams.size()) {
  for (const Role& role : layout_.roles) totals_.push_back({role.name, role.team, role.character});
}

void BatchTally::add(const MatchRow& row) {
  ++matches_;
  hash_.add(row.hash);
  if (row.winner == none) {
    ++draws_;
  } else {
    ++wins_[row.winner];
    if (plan_.swap_sides) ++side_wins_[row.id.swapped ? 1 - row.winner : row.winner];
  }
  add_figures(row);
  add_metrics(row);
  compare_with_first(row);
  pick_notable(row);

  const std::uint64_t each = matches_per_sample(plan_);
  if (plan_.precision > 0 && matches_ % each == 0 && is_checkpoint(matches_ / each)) {
    precision_ = precision_of(outcome());
    const double excess = precision_ / plan_.precision;
    needed_ = static_cast<std::uint64_t>(static_cast<double>(matches_) * excess * excess);
  }
}

void BatchTally::add_figures(const MatchRow& row) {
  sums_.ticks += row.ticks;
  for (std::size_t i = 0; i < totals_.size(); ++i) add_tally(totals_[i], row.tallies[i]);
  add_each(sums_.weapon_damage, row.weapon_damage);
  add_each(sums_.state_ticks, row.state_ticks);
  add_each(sums_.effect_ticks, row.effect_ticks);
  if (row.reason == EndReason::TimeLimit) ++cut_short_;
  ++lengths_[row.ticks];
  if (row.first_kill != none) ++first_kills_[row.first_kill];
}

void BatchTally::add_metrics(const MatchRow& row) {
  for (std::size_t i = 0; i < metrics_.size(); ++i) {
    MetricSums& sums = metrics_[i];
    const double value = row.metrics[i];
    sums.is_share = sums.is_share && (value == 0 || value == 1);
    if (plan_.swap_sides && !row.id.swapped) {
      sums.unswapped = value;
    } else {
      sums.samples.add(plan_.swap_sides ? (sums.unswapped + value) / 2 : value);
    }
  }
}

// The hashes cannot tell, since the seed is part of them.
void BatchTally::compare_with_first(const MatchRow& row) {
  if (seed_matters_) return;
  std::optional<MatchRow>& first = first_[row.id.swapped ? 1 : 0];
  if (!first) first = row;
  const auto figures = [](const MatchRow& it) {
    return std::tie(it.winner, it.ticks, it.first_kill, it.weapon_damage, it.state_ticks);
  };
  const auto counts = [](const Tally& it) {
    return std::tie(it.kills, it.deaths, it.shots, it.hits, it.damage_dealt, it.damage_taken);
  };
  seed_matters_ =
      figures(row) != figures(*first) || !std::ranges::equal(row.tallies, first->tallies, {}, counts, counts);
}

// Every comparison is strict, so a tie goes to the earlier match.
void BatchTally::pick_notable(const MatchRow& row) {
  const double seconds = Clock(layout_.tick_rate).seconds(row.ticks);
  const auto take = [&](Pick& pick, const char* why) {
    pick = {why, row.id, seconds, row.winner == none ? "" : layout_.teams[row.winner], row.margin};
  };
  if (!shortest_ || seconds < shortest_->seconds) take(shortest_, "shortest");
  if (!longest_ || seconds > longest_->seconds) take(longest_, "longest");
  if (row.winner == none) return;
  if (!closest_ || row.margin < closest_->margin) take(closest_, "closest");
  Pick& clearest = clearest_win_[row.winner];
  if (!clearest || row.margin > clearest->margin) take(clearest, "upset");
}

bool BatchTally::finished() const {
  return matches_ >= shard_matches(plan_) || precision_ <= plan_.precision;
}

std::uint64_t BatchTally::expected_matches() const {
  return std::max(matches_, std::min(needed_, shard_matches(plan_)));
}

BatchResult BatchTally::outcome() const {
  const auto rate = [&](std::uint64_t count) {
    return wilson(ratio(count, matches_), matches_ / matches_per_sample(plan_));
  };
  BatchResult result{.seed = plan_.seed,
                     .matches = matches_,
                     .ticks = sums_.ticks,
                     .hash = hash_.value(),
                     .draws = draws_,
                     .draw_rate = rate(draws_)};
  for (std::size_t team = 0; team < wins_.size(); ++team)
    result.teams.push_back({layout_.teams[team], wins_[team], rate(wins_[team])});
  return result;
}

std::vector<CombatantMeans> BatchTally::combatant_means() const {
  const auto mean = [&](auto sum) { return ratio(sum, matches_); };
  std::vector<CombatantMeans> all;
  auto damage = sums_.weapon_damage.begin();
  auto ticks = sums_.state_ticks.begin();
  auto effect_ticks = sums_.effect_ticks.begin();
  for (const Role& role : layout_.roles) {
    CombatantMeans means = totals_[all.size()];
    for (double* figure :
         {&means.kills, &means.deaths, &means.shots, &means.hits, &means.damage_dealt, &means.damage_taken})
      *figure = mean(*figure);
    for (double* figure : {&means.overkill, &means.healing, &means.absorbed})
      *figure = layout_.is_of_release_1 ? std::numeric_limits<double>::quiet_NaN() : mean(*figure);
    for (const std::string& effect : layout_.effects)
      means.uptime.push_back({effect, mean(Clock(layout_.tick_rate).seconds(*effect_ticks++))});
    for (const std::string& weapon : role.weapons)
      means.damage_by_action.push_back({weapon, mean(*damage++)});
    for (const std::string& state : role.states)
      means.time_in_state.push_back({state, mean(Clock(layout_.tick_rate).seconds(*ticks++))});
    all.push_back(std::move(means));
  }
  return all;
}

std::vector<MetricMean> BatchTally::metric_means() const {
  std::vector<MetricMean> all;
  for (const MetricSums& sums : metrics_) {
    const std::string& text = layout_.metrics[all.size()];
    const Rate mean = sums.samples.mean();
    all.push_back({text, sums.is_share ? wilson(mean.value, matches_ / matches_per_sample(plan_)) : mean,
                   is_about_time(text) ? cut_short_ : 0});
  }
  return all;
}

std::vector<NotableMatch> BatchTally::worth_watching() const {
  std::vector<NotableMatch> picks;
  for (const Pick* pick : {&shortest_, &longest_, &closest_})
    if (*pick) picks.push_back(**pick);

  // The upset is the clearest win of the team that wins least often, if another wins more often.
  const Pick* upset = nullptr;
  std::uint64_t fewest = *std::max_element(wins_.begin(), wins_.end());
  for (std::size_t team = 0; team < wins_.size(); ++team) {
    if (wins_[team] == 0 || wins_[team] >= fewest) continue;
    fewest = wins_[team];
    upset = &clearest_win_[team];
  }
  if (upset != nullptr) picks.push_back(**upset);
  return picks;
}

BatchReport BatchTally::report() const {
  BatchReport report{outcome()};
  report.scenario = layout_.scenario;
  report.plan = plan_;
  report.interrupted = !finished();
  report.precision = precision_of(report);
  report.tick_rate = layout_.tick_rate;
  report.length = spread_of(lengths_, Clock(layout_.tick_rate));
  report.first_kill = spread_of(first_kills_, Clock(layout_.tick_rate));
  report.length_counts = lengths_;
  if (plan_.swap_sides) report.sides = side_report(side_wins_, report);
  report.combatants = combatant_means();
  report.cut_short = cut_short_;
  report.metrics = metric_means();
  report.worth_watching = worth_watching();
  report.same_on_every_seed = !seed_matters_ && matches_ >= 2 * matches_per_sample(plan_);
  return report;
}

}  // namespace infinity

#include "infinity/ttk.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "load/text/quantity.hpp"
#include "load/text/text.hpp"
#include "tools/study/axis.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/illustrations.hpp"
#include "tools/study/in_order.hpp"
#include "tools/study/number_text.hpp"
#include "tools/study/plan.hpp"
#include "tools/study/refusal.hpp"
#include "tools/study/statistics.hpp"
#include "tools/study/ttk/ttk_plan.hpp"

namespace infinity {
namespace {

constexpr std::size_t most_ttk_rows = 10'000;

/// Centimetres. With the floor's margins it fills the world.
constexpr double longest_range = 200'000;

/// One match.
struct Volley {
  std::optional<Ticks> to_kill;
  std::int64_t shots = 0;
  double damage = 0;
};

Volley play_volley(Simulation& simulation, std::uint64_t seed, const Execution& execution) {
  const State& state = simulation.state();
  simulation.listen(true);
  const auto user = start_with_user(simulation, execution, seed);
  std::optional<Ticks> began;
  Volley volley;
  while (!simulation.over() && !volley.to_kill && !stopped(execution)) {
    const Ticks tick = state.tick;
    simulation.step_to_limit();
    for (const TickEvent& event : simulation.events()) {
      if (event.kind == EventKind::Action && event.who == FiringLine::attacker && !began) began = tick;
      if (event.kind == EventKind::Kill && event.who == FiringLine::target && began)
        volley.to_kill = tick - *began;
    }
  }
  volley.shots = state.roster[FiringLine::attacker].tally.shots;
  volley.damage = state.roster[FiringLine::target].tally.damage_taken;
  return volley;
}

/// The matches of one row.
class VolleyTally {
 public:
  void add(const Volley& volley, std::uint64_t seed) {
    ++matches_;
    shots_ += volley.shots;
    if (!volley.to_kill) return;
    ++times_.try_emplace(*volley.to_kill, Time{.first_seed = seed}).first->second.count;
    ++kills_;
    ticks_ += *volley.to_kill;
    damage_ += volley.damage;
  }

  std::uint64_t matches() const { return matches_; }

  void fill(TtkRow& row, Clock clock) const {
    row.killed = ratio(kills_, matches_);
    row.shots = ratio(shots_, matches_);
    if (ticks_ > 0) row.dps = damage_ / clock.seconds(ticks_);
    std::uint64_t seen = 0;
    for (const auto& [ticks, time] : times_) {
      seen += time.count;
      const auto reaches = [&](std::uint64_t percent) { return seen * 100 >= percent * matches_; };
      if (!row.p5 && reaches(5)) row.p5 = clock.seconds(ticks);
      if (!row.p95 && reaches(95)) row.p95 = clock.seconds(ticks);
      if (row.p50 || !reaches(50)) continue;
      row.p50 = clock.seconds(ticks);
      row.seed = time.first_seed;
    }
  }

 private:
  struct Time {
    std::uint64_t count = 0;
    std::uint64_t first_seed = 0;
  };

  std::map<Ticks, Time> times_;
  std::uint64_t matches_ = 0;
  std::uint64_t kills_ = 0;
  std::int64_t shots_ = 0;
  Ticks ticks_ = 0;    ///< of the matches with a kill
  double damage_ = 0;  ///< of the same
};

template <class Value>
void refuse_repeats(const std::vector<Value>& values, std::string_view flag) {
  std::set<Value> seen;
  for (const Value& value : values)
    if (!seen.insert(value).second) throw Refusal(fmt::format("{} has '{}' twice", flag, value));
}

TtkRequest completed(TtkRequest request, const Model& model, const FiringLine& line) {
  if (request.characters.empty()) {
    std::set<std::string> fielded;
    for (const Member& member : model.members) fielded.insert(model.types[member.type].name);
    if (fielded.empty()) throw Refusal("the teams have no members; name the attackers with --characters");
    request.characters.assign(fielded.begin(), fielded.end());
  }
  if (request.targets.empty()) request.targets = request.characters;
  if (request.ranges.empty()) request.ranges = {500, 2000, 5000};
  request.seed = request.seed.value_or(model.seed);
  check_plan({.seed = *request.seed, .matches = request.matches}, 2);

  const std::size_t pairs = request.characters.size() * request.targets.size();
  if (pairs > most_ttk_rows || pairs * request.ranges.size() > most_ttk_rows)
    throw Refusal(fmt::format("attackers times targets times ranges may be at most {}", most_ttk_rows));
  for (const double range : request.ranges) {
    if (!(range > 0 && range <= longest_range))
      throw Refusal(fmt::format("--ranges: a range is above 0 and at most 2 km, not {} cm", range));
  }
  for (const std::string& name : request.characters) line.weapons_of(name);
  for (const std::string& name : request.targets) line.weapons_of(name);
  refuse_repeats(request.characters, "--characters");
  refuse_repeats(request.targets, "--targets");
  refuse_repeats(request.ranges, "--ranges");
  return request;
}

TtkReport measure_ttk(const Variants& variants, const TtkRequest& asked, const Execution& execution) {
  const TtkPlan plan(variants, asked);
  TtkReport report = plan.blank();
  const TtkRequest& request = report.request;
  std::uint64_t left =
      (request.characters.size() - report.unarmed.size()) * request.targets.size() * request.ranges.size();
  std::uint64_t played = 0;
  for (std::size_t i = 0; i < report.rows.size(); ++i) {
    const std::optional<Scenario> duel = plan.duel_of(report.rows[i]);
    if (!duel) continue;
    report.interrupted =
        !play_volleys(*duel, request.matches, one_of_several(execution, played, --left), report.rows[i]);
    if (report.interrupted) report.rows.resize(i);
    played += request.matches;
  }
  return report;
}

}  // namespace

bool play_volleys(const Scenario& duel, std::uint64_t matches, const Execution& execution, TtkRow& row) {
  const std::uint64_t first = row.seed;
  const auto make_player = [&] {
    return [&, simulation = Simulation(duel.model(), execution.collision)](std::uint64_t i) mutable {
      return play_volley(simulation, first + i, execution);
    };
  };
  VolleyTally tally;
  play_in_order(matches, execution, make_player, [&](const Volley& volley) {
    tally.add(volley, first + tally.matches());
    if (execution.progress) execution.progress(tally.matches(), matches);
    return true;
  });
  tally.fill(row, duel.model()->clock);
  return tally.matches() == matches;
}

TtkPlan::TtkPlan(Variants variants, const TtkRequest& request)
    : variants_(std::move(variants)),
      scenario_(load_variant(variants_, {})),
      line_(*scenario_.model(), request.target_brain),
      blank_{.scenario = scenario_.name(),
             .request = completed(request, *scenario_.model(), line_),
             .time_limit = scenario_.model()->rules.time_limit} {
  const TtkRequest& whole = blank_.request;
  for (const std::string& attacker : whole.characters) {
    if (line_.weapons_of(attacker).empty()) blank_.unarmed.push_back(attacker);
    for (const std::string& target : whole.targets) {
      for (const double range : whole.ranges)
        blank_.rows.push_back(
            {.attacker = attacker, .target = target, .range = range, .seed = whole.seed.value_or(0)});
    }
  }
}

std::optional<Scenario> TtkPlan::duel_of(const TtkRow& row) const {
  if (line_.weapons_of(row.attacker).empty()) return std::nullopt;
  return load_variant(variants_, line_.overrides(row));
}

StudyResult<std::vector<double>> read_ranges(std::string_view text) {
  return guarded_study([&] {
    const std::vector<std::string_view> list = split_list(text, ',');
    const std::vector<std::string> values = text.find(':') == text.npos
                                                ? std::vector<std::string>(list.begin(), list.end())
                                                : parse_axis("range=" + std::string(text)).values;
    std::vector<double> ranges;
    for (const std::string& value : values) {
      const std::optional<Quantity> length = parse_quantity(value);
      if (!length || !measures(*length, Unit::Length))
        throw Refusal(fmt::format("expected {}, not {}", describe(Unit::Length), in_quotes(value)));
      ranges.push_back(length->value);
    }
    return ranges;
  });
}

StudyResult<TtkReport> study_ttk(const ScenarioSource& source, const TtkRequest& request,
                                 const Execution& execution) {
  return guarded_study(
      [&] { return measure_ttk(variants_of(source, Detail::Playable), request, execution); });
}

StudyResult<Illustrations> illustrate(const TtkReport& report, const ScenarioSource& source,
                                      const Execution& execution) {
  return guarded_study([&] {
    const Variants variants = variants_of(source);
    const Scenario scenario = load_variant(variants, {});
    const FiringLine line(*scenario.model(), report.request.target_brain);
    std::vector<const TtkRow*> rows;
    for (const TtkRow& row : report.rows)
      if (row.shots > 0) rows.push_back(&row);
    const std::size_t shown = std::min(rows.size(), most_shown_matches);
    const BatchReport no_batch;
    IllustrationData data;
    for (std::size_t i = 0; i < shown && !stopped(execution); ++i) {
      // Evenly from the first row to the last.
      const TtkRow& row = *rows[i * (rows.size() - 1) / std::max<std::size_t>(shown - 1, 1)];
      const std::vector<std::string> overrides = line.overrides(row);
      data.matches.push_back(record_shown(
          {load_variant(variants, overrides), no_batch, overrides}, {.seed = row.seed},
          fmt::format("{} on {} at {:g} m", row.attacker, row.target, row.range / 100), execution));
    }
    return Illustrations{std::make_shared<const IllustrationData>(std::move(data))};
  });
}

}  // namespace infinity

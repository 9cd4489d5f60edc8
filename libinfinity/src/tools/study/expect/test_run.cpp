#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "infinity/run.hpp"
#include "infinity/version.hpp"
#include "tools/study/expect/match_log.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/in_order.hpp"
#include "tools/study/plan.hpp"
#include "tools/study/shrink/shrink.hpp"
#include "tools/study/statistics.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

/// For a scenario without `seeds`.
constexpr std::uint64_t usual_test_seeds = 100;

struct SeedList {
  std::uint64_t first = 0;
  std::uint64_t count = 0;
  std::span<const std::uint64_t> listed;

  std::uint64_t operator[](std::uint64_t i) const { return listed.empty() ? first + i : listed[i]; }
};

SeedList seeds_of(const Model& model, const TestOptions& options) {
  const std::vector<std::uint64_t>& listed = model.seeds.listed;
  if (!listed.empty() && !options.seed && !options.matches) return {0, listed.size(), listed};
  const std::uint64_t written = listed.empty() ? model.seeds.count : listed.size();
  const SeedList seeds{options.seed.value_or(model.seed),
                       options.matches.value_or(written > 0 ? written : usual_test_seeds)};
  check_plan({.seed = seeds.first, .matches = seeds.count}, model.teams.size());
  return seeds;
}

/// The results of one expectation, over all seeds.
struct Record {
  std::uint64_t broken = 0;
  std::uint64_t first_broken = 0;  ///< a seed
  Ticks tick = 0;                  ///< of its violation
  bool matched = false;
};

class TestRun {
 public:
  TestRun(const Scenario& scenario, const TestOptions& options, const Execution& execution)
      : model_(*scenario.model()),
        scenario_(scenario),
        options_(options),
        execution_(execution),
        seeds_(seeds_of(model_, options)),
        simulation_(scenario.model(), execution.collision),
        records_(model_.expectations.size()),
        wins_(model_.teams.size()) {}

  TestReport run() {
    test_ = {model_.name, options_};
    const auto is_golden = [](const Expectation& it) {
      return std::holds_alternative<expect::Golden>(it.check);
    };
    if (!std::all_of(model_.expectations.begin(), model_.expectations.end(), is_golden)) play();
    for (std::size_t i = 0; i < records_.size() && !stopped(execution_); ++i)
      test_.outcomes.push_back(judge(i));
    if (stopped(execution_)) return {model_.name, options_, test_.seeds, true};
    return std::move(test_);
  }

 private:
  void play() {
    const auto make_player = [&] {
      return [&, simulation = Simulation(scenario_.model(), execution_.collision)](std::uint64_t i) mutable {
        std::vector<CheckResult> results = check_match(simulation, seeds_[i], execution_);
        return std::pair(std::move(results), simulation.state().winner);
      };
    };
    play_in_order(seeds_.count, execution_, make_player, [&](const auto& match) {
      const auto& [results, winner] = match;
      for (std::size_t i = 0; i < results.size(); ++i) add(records_[i], results[i]);
      if (winner != none) ++wins_[winner];
      ++test_.seeds;
      if (execution_.progress) execution_.progress(test_.seeds, seeds_.count);
      return true;
    });
  }

  void add(Record& record, const CheckResult& result) const {
    record.matched = record.matched || result.count > 0;
    if (!result.violation || ++record.broken > 1) return;
    record.first_broken = seeds_[test_.seeds];
    record.tick = result.violation->tick;
  }

  ExpectationOutcome judge(std::size_t index) {
    const Expectation& expectation = model_.expectations[index];
    ExpectationOutcome outcome{expectation.text, expectation.place, test_.seeds, records_[index].broken};
    if (const auto* golden = std::get_if<expect::Golden>(&expectation.check)) {
      judge_golden(*golden, outcome);
    } else if (const auto* band = std::get_if<expect::WinRate>(&expectation.check)) {
      judge_win_rate(*band, outcome);
    } else if (std::holds_alternative<expect::Whenever>(expectation.check) && !records_[index].matched) {
      outcome.failure = failure_of_all(fmt::format("no such event happens in {}, so nothing was checked",
                                                   count_text(test_.seeds, "match")));
    } else {
      judge_each_seed(index, outcome);
    }
    return outcome;
  }

  void judge_each_seed(std::size_t index, ExpectationOutcome& outcome) {
    const Record& record = records_[index];
    const double rate = model_.expectations[index].rate;
    const std::uint64_t held = test_.seeds - record.broken;
    if (rate < 1) outcome.remark = fmt::format("holds for {} of {}", held, count_text(test_.seeds, "seed"));
    if (ratio(held, test_.seeds) >= rate - 1e-12) return;  // `90%` need not be the double nearest to 0.9
    const CheckResult again = check_match(simulation_, record.first_broken, execution_, record.tick)[index];
    outcome.failure = failure_in(record.first_broken, again.violation.value_or(Violation{}));
  }

  void judge_win_rate(const expect::WinRate& band, ExpectationOutcome& outcome) const {
    const Rate rate = wilson(ratio(wins_[band.team], test_.seeds), test_.seeds);
    outcome.remark =
        fmt::format("`{}` wins {:.1f}% of {} (95% interval {:.1f}% to {:.1f}%)", model_.teams[band.team].name,
                    100 * rate.value, count_text(test_.seeds, "match"), 100 * rate.low, 100 * rate.high);
    if (rate.high < band.low || rate.low > band.high) {
      outcome.failure = failure_of_all(std::exchange(outcome.remark, "") + ", which is outside the band");
    } else if (rate.low < band.low || rate.high > band.high) {
      outcome.warning = "too few seeds to tell: the interval reaches outside the band";
    }
  }

  /// A log belongs to the file's own first seed, whichever seeds the rest is checked on.
  void judge_golden(const expect::Golden& golden, ExpectationOutcome& outcome) {
    const std::uint64_t seed = model_.seeds.listed.empty() ? model_.seed : model_.seeds.listed.front();
    std::vector<Event> events;
    for_each_event(simulation_, seed, execution_, [&](Event event) { events.push_back(std::move(event)); });
    outcome.seeds = 1;
    const std::optional<Violation> violation = compare_with_log(golden.path, events, simulation_version());
    if (violation && options_.update) {
      test_.renewed.push_back({golden.path});
      for (const Event& event : events) test_.renewed.back().text += to_json(event);
      outcome.remark = "renewed with " + count_text(events.size(), "event");
    } else if (violation) {
      outcome.broken = 1;
      outcome.failure = failure_in(seed, *violation);
    }
  }

  TestFailure failure_of_all(std::string message) const {
    return {.seed = seeds_[0], .message = std::move(message), .needs_all_seeds = true};
  }

  TestFailure failure_in(std::uint64_t seed, const Violation& violation) {
    TestFailure failure{
        seed, violation.message, false, violation.tick, model_.clock.seconds(violation.tick), violation.who};
    add_nearby_events(simulation_, execution_, failure);
    return failure;
  }

  const Model& model_;
  const Scenario& scenario_;
  const TestOptions& options_;
  const Execution& execution_;
  SeedList seeds_;
  Simulation simulation_;  ///< for the matches that are played again
  std::vector<Record> records_;
  std::vector<std::uint64_t> wins_;
  TestReport test_;
};

}  // namespace

StudyResult<TestReport> test_scenario(const Scenario& scenario, const TestOptions& options,
                                      const Execution& execution) {
  return guarded_study([&] {
    TestReport report = TestRun(scenario, options, execution).run();
    if (options.shrink) report.shrunk = shrink_failure(scenario, report, execution);
    return report;
  });
}

std::size_t count_failures(const TestReport& report) {
  return std::ranges::count_if(report.outcomes,
                               [](const auto& outcome) { return outcome.failure.has_value(); });
}

}  // namespace infinity

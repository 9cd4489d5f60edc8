#pragma once

#include <functional>

#include "infinity/scenario.hpp"
#include "tools/study/expect/referee.hpp"

namespace infinity {

/// For a scenario without `seeds`.
inline constexpr std::uint64_t usual_test_seeds = 100;

struct TestOptions {
  /// With either, the scenario's `seeds` give no more than the count.
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> matches;

  bool update = false;  ///< renew golden logs instead of failing them

  /// An event as a line of a log, with its newline.
  std::function<std::string(const Event&)> log_line;
};

struct TestFailure {
  std::uint64_t seed = 0;  ///< the first that shows it
  Breach breach;
  double time = 0;
  bool needs_all_seeds = false;  ///< no one match shows it, so the breach has only its message
  std::vector<Event> events;     ///< around the breach
};

struct ExpectationOutcome {
  std::string text;
  std::string place;
  std::uint64_t seeds = 0;  ///< that it was checked on
  std::uint64_t broken = 0;
  std::optional<TestFailure> failure;
  std::string remark;  ///< what was measured
  std::string warning;
};

struct RenewedLog {
  std::string path;
  std::string text;
};

struct ScenarioTest {
  std::string scenario;
  std::uint64_t seeds = 0;
  bool interrupted = false;  ///< then there are no outcomes
  std::vector<ExpectationOutcome> outcomes;
  std::vector<RenewedLog> renewed;  ///< for the caller to write
};

/// Throws a Refusal if the seeds cannot be played.
ScenarioTest test_scenario(const Scenario& scenario, const TestOptions& options, const Execution& execution);

inline std::size_t count_failures(const ScenarioTest& test) {
  return std::count_if(test.outcomes.begin(), test.outcomes.end(),
                       [](const ExpectationOutcome& outcome) { return outcome.failure.has_value(); });
}

}  // namespace infinity

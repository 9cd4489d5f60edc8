#pragma once

// `infinity test`: checks a scenario's `expect` over many seeds.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "infinity/event.hpp"
#include "infinity/shrink.hpp"
#include "infinity/study.hpp"

namespace infinity {

struct TestOptions {
  /// Without either, the scenario's `seeds` are checked, or 100 if it has none. With either, its `seeds` give
  /// only the default count.
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> matches;

  bool update = false;  ///< a golden log that differs goes into `TestReport::renewed`, and does not fail
  bool shrink = false;  ///< asks for `TestReport::shrunk`
};

struct TestFailure {
  std::uint64_t seed = 0;  ///< the first that shows it
  std::string message;
  bool needs_all_seeds = false;  ///< no one match shows it, so the fields below are not set
  std::int64_t tick = 0;
  double time = 0;
  std::string who;            ///< empty if it is about nobody in particular
  std::vector<Event> events;  ///< around that tick
};

struct ExpectationOutcome {
  std::string text;
  std::string place;         ///< `file:line:column`
  std::uint64_t seeds = 0;   ///< how many it was checked on
  std::uint64_t broken = 0;  ///< on how many it did not hold
  std::optional<TestFailure> failure;
  std::string remark;  ///< what was measured
  std::string warning;
};

struct RenewedLog {
  std::string path;
  std::string text;
};

struct TestReport {
  std::string scenario;
  TestOptions options;
  std::uint64_t seeds = 0;
  bool interrupted = false;  ///< then there are no outcomes
  std::vector<ExpectationOutcome> outcomes;
  std::vector<RenewedLog> renewed;  ///< for the caller to write

  /// The first failure that one match shows, other than of a golden log.
  std::optional<Shrunk> shrunk;
};

INFINITY_API StudyResult<TestReport> test_scenario(const Scenario& scenario, const TestOptions& options = {},
                                                   const Execution& execution = {});

INFINITY_API std::size_t count_failures(const TestReport& report);

INFINITY_API std::string to_text(const TestReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_json(const TestReport& report, const ReportStyle& style = {});

/// One of several files that are reported on together.
struct TestedFile {
  std::string file;
  std::string scenario_words;  ///< as in ReportStyle, whose own is not used
  TestReport report;
  std::vector<std::string> errors;  ///< why it could not be loaded
};

struct TestTotals {
  std::size_t passed = 0;  ///< expectations
  std::size_t failed = 0;
  std::size_t errors = 0;  ///< files
};

INFINITY_API TestTotals totals_of(std::span<const TestedFile> files);

INFINITY_API std::string to_text(const TestedFile& file, const ReportStyle& style = {});
INFINITY_API std::string to_text(const TestTotals& totals, const ReportStyle& style = {});
INFINITY_API std::string to_json(std::span<const TestedFile> files);

/// A suite for each file and a case for each expectation. It has no timings, so that its bytes repeat.
INFINITY_API std::string to_junit(std::span<const TestedFile> files);

}  // namespace infinity

#pragma once

#include <span>

#include "tools/report/table.hpp"
#include "tools/study/expect/test_run.hpp"

namespace infinity {

struct TestedFile {
  std::string file;
  std::string scenario_arguments;  ///< the file and the flags that change it, as shell words
  std::string seed_arguments;      ///< the flags that chose the seeds, each after a blank
  ScenarioTest test;
  std::vector<std::string> errors;  ///< why it could not be loaded
};

struct TestTotals {
  std::size_t passed = 0;  ///< expectations
  std::size_t failed = 0;
  std::size_t errors = 0;  ///< files
};

TestTotals totals_of(std::span<const TestedFile> files);

/// The command that fails the same way.
std::string repeat_line(const TestedFile& file, const TestFailure& failure);

/// All that is known of a failure: what happened, the events around it, and the commands. No line has a
/// control character or a newline.
std::vector<std::string> failure_lines(const TestedFile& file, const ExpectationOutcome& outcome);

std::string test_text(const TestedFile& file, const Palette& palette);
std::string test_totals_text(const TestTotals& totals, const Palette& palette);
std::string test_json(std::span<const TestedFile> files);

/// A suite for each file and a case for each expectation. It has no timings, so that its bytes repeat.
std::string test_junit(std::span<const TestedFile> files);

}  // namespace infinity

#pragma once

#include "infinity/test.hpp"

namespace infinity {

/// A report on its own, as a file that has the scenario's name.
TestedFile as_file(const TestReport& report, const ReportStyle& style);

/// The command that fails the same way.
std::string repeat_line(const TestedFile& file, const TestFailure& failure);

/// All that is known of a failure: what happened, the events around it, and the commands. No line has a
/// control character or a newline.
std::vector<std::string> failure_lines(const TestedFile& file, const ExpectationOutcome& outcome);

}  // namespace infinity

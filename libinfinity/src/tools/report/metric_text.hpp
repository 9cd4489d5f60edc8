#pragma once

// Metrics for people.

#include <span>
#include <string>
#include <vector>

#include "infinity/batch_report.hpp"

namespace infinity {

/// To about four significant digits, with no exponent above 1.
std::string figure_text(double value);

/// "88.1 to 91.9"
std::string figure_interval_text(const Rate& mean);

/// "the time limit cut 12 matches short"; empty if it cut none.
std::string cut_short_text(std::uint64_t matches);

/// A heading, and a row for each metric of the batch.
std::vector<std::vector<std::string>> metric_rows(const BatchReport& report);

}  // namespace infinity

#pragma once

#include <cstdint>
#include <string>

#include "tools/results/results_columns.hpp"

namespace infinity {

/// The first line of a results file.
std::string results_header(const RowLayout& layout);

/// One match's line.
std::string results_row(const ResultsHeading& heading, const MatchRow& row);

/// What ends that line. It has nine digits at most, so that no spreadsheet rounds it.
std::uint64_t results_checksum(const ResultsHeading& heading, const MatchRow& row);

}  // namespace infinity

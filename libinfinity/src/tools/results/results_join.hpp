#pragma once

// Resuming and merging results files. Files that do not fit are thrown as a Refusal.

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "tools/results/results_columns.hpp"
#include "tools/study/batch_tally.hpp"

namespace infinity {

/// Is given the lines of a results file.
using LineSink = std::function<void(std::string_view)>;

/// Adds the whole samples in a file to the empty tally of the batch `heading`, and passes on their lines as
/// that batch writes them. The file may be from a plan with another number of matches or precision.
void resume_results(const std::string& path, const ResultsHeading& heading, BatchTally& tally,
                    const LineSink& sink);

/// `sink` may be empty.
MergedBatch merge_results(std::span<const std::string> paths, const LineSink& sink);

}  // namespace infinity

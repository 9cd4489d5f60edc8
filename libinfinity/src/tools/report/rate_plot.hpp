#pragma once

#include <optional>
#include <span>
#include <string>

#include "infinity/batch.hpp"

namespace infinity {

// A plot with a row for each rate, on an axis from 0 to 100%, or for each mean of a metric. It is plain
// ASCII, so it survives any terminal, log or chat.

struct PlotRange {
  double low = 0;
  double high = 1;
  bool is_share = true;
};

/// The least that holds all of their intervals, and is not a single point.
PlotRange range_around(std::span<const Rate> means);

/// The labels above the rows.
std::string plot_scale(const PlotRange& range = {});

/// One row: `o` at the value, `-` over its interval, and `:` at `mark`.
std::string plot_row(const Rate& rate, std::optional<double> mark = 0.5, const PlotRange& range = {});

}  // namespace infinity

#pragma once

#include <string>

#include "infinity/batch.hpp"

namespace infinity {

// A plot with a row for each rate, on an axis from 0 to 100%. It is plain ASCII, so it survives any terminal,
// log or chat.

/// The labels above the rows.
std::string plot_scale();

/// One row: `o` at the value, `-` over its interval, and `:` at `mark`.
std::string plot_row(const Rate& rate, double mark = 0.5);

}  // namespace infinity

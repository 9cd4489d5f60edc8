#pragma once

#include <string>
#include <vector>

#include "engine/collision/shapes.hpp"
#include "load/text/diagnostics.hpp"

namespace infinity {

/// A Moving AI grid as a floor, which comes first, and walls. Column `c` of row `r` has its centre at
/// ((c + 0.5) * cell, (r + 0.5) * cell). An open cell at the edge gets a wall outside it.
std::vector<Box> parse_grid_map(std::string bytes, double cell, const Source* source,
                                Diagnostics& diagnostics);

}  // namespace infinity

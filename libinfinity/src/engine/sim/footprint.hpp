#pragma once

#include <cstddef>

namespace infinity {

class Simulation;

/// The bytes of a match's state and of the buffers that grow with its roster. It leaves out the model, which
/// matches share, and the buffers for routes, which grow with the level.
std::size_t footprint(const Simulation& simulation);

}  // namespace infinity

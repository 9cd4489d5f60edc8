#pragma once

#include "infinity/probe.hpp"

namespace infinity {

/// Whether both ends are finite and within 100 km of the origin.
bool is_in_reach(const Segment& segment);

}  // namespace infinity

#pragma once

#include <string>

namespace infinity {

/// A JSON Schema (draft 7) for scenario files, ending in a newline. Any file may be part of a scenario, so it
/// requires only what no other file could supply.
std::string scenario_schema();

}  // namespace infinity

#pragma once

#include "engine/model/model.hpp"
#include "load/scenario/reader.hpp"

namespace infinity {

/// Checks a scenario's top-level keys, and reads its name, clock, seeds and `match`.
void read_settings(const Node& scenario, Model& model, Reader& reader);

}  // namespace infinity

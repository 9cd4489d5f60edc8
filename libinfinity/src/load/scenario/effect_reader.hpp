#pragma once

#include <vector>

#include "engine/model/kit.hpp"
#include "load/scenario/reader.hpp"

namespace infinity {

/// A scenario's `effects`, sorted by name.
std::vector<EffectSpec> read_effects(const Node* effects, Reader& reader);

}  // namespace infinity

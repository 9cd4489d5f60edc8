#pragma once

#include <cstdint>

#include "engine/state/state.hpp"

namespace infinity {

/// A hash of every field, the same on every machine. It allocates nothing.
std::uint64_t hash_of(const State& state);

}  // namespace infinity

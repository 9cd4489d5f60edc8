#pragma once

#include <cstdint>

#include "infinity/collision_backend.hpp"
#include "model/model.hpp"

namespace infinity {

/// A hash of all that decides a scenario's matches besides their seeds: its resolved text, its level's
/// triangles and the collision back end. Comments, layout and where its files lie play no part.
std::uint64_t fingerprint_of(const Model& model, CollisionBackend backend);

}  // namespace infinity

#pragma once

#include <cstdint>

#include "engine/model/model.hpp"
#include "infinity/collision_backend.hpp"

namespace infinity {

/// A hash of all that decides a scenario's matches besides their seeds: its resolved text, its level's
/// triangles and the collision back end. Comments, layout and where its files lie play no part.
std::uint64_t fingerprint_of(const Model& model, CollisionBackend backend);

}  // namespace infinity

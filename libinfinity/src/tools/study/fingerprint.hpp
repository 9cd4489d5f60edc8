#pragma once

#include <cstdint>

#include "engine/model/model.hpp"
#include "infinity/collision_backend.hpp"

namespace infinity {

/// A hash of all that decides a scenario's matches besides their seeds: `Model::fingerprint`, its name
/// and the collision back end. Changed built-ins show in the simulation version instead.
std::uint64_t fingerprint_of(const Model& model, CollisionBackend backend);

}  // namespace infinity

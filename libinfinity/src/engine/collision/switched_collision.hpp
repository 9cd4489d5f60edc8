#pragma once

#include <memory>
#include <span>

#include "engine/collision/collision.hpp"

namespace infinity {

/// Answers for `fixed` together with those of the `parts` that `set_solid` chooses, at first none. `whole` is
/// all of them in one level. The levels must outlive the result.
std::unique_ptr<Collision> make_switched_collision(const Level& whole, const Level& fixed,
                                                   std::span<const Level* const> parts,
                                                   CollisionBackend backend);

}  // namespace infinity

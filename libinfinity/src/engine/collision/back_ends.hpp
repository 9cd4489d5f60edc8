#pragma once

#include <memory>

#include "engine/collision/collision.hpp"

namespace infinity {

std::unique_ptr<Collision> make_native_collision(const Level& level);
std::unique_ptr<Collision> make_bullet_collision(const Level& level);

/// A sphere of a smaller radius, in cm, is swept as a ray: its contact would be too close to give a normal.
inline constexpr double smallest_sphere = 1e-3;

}  // namespace infinity

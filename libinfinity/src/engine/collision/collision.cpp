#include "engine/collision/collision.hpp"

#include "engine/collision/back_ends.hpp"

namespace infinity {

std::unique_ptr<Collision> make_collision(const Level& level, CollisionBackend backend) {
  return backend == CollisionBackend::Bullet ? make_bullet_collision(level) : make_native_collision(level);
}

}  // namespace infinity

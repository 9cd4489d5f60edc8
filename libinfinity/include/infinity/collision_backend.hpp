#pragma once

namespace infinity {

/// What answers traces and sweeps against the level.
enum class CollisionBackend {
  Native,  ///< exact tests of what is near: fast, and the same bits on every machine
  Bullet,  ///< a plain btCollisionWorld: a second opinion, whose last bits depend on the machine
};

}  // namespace infinity

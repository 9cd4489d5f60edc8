#pragma once

#include <span>

#include "spatial/world.hpp"
#include "state/intent.hpp"
#include "state/motion.hpp"

namespace infinity {

/// The Move step's buffers.
struct MoveScratch {
  /// Prepares for slots below `count`, so that the step allocates nothing.
  void resize(std::size_t count);
};

/// The Move step: turns and moves every living body, then pushes overlapping ones apart. The spans are
/// indexed by slot. It resets every motion and leaves `world.bodies` up to date.
void move_bodies(World& world, std::span<const Intent> intents, std::span<Motion> motions,
                 MoveScratch& scratch);

/// Whether a body that has just been put at `capsule` stands on walkable ground.
bool stands_on_ground(Collision& collision, const Capsule& capsule, const Stats& stats);

}  // namespace infinity

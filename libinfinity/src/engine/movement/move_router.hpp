#pragma once

#include <span>
#include <vector>

#include "engine/movement/separation.hpp"
#include "engine/spatial/world.hpp"
#include "engine/state/intent.hpp"
#include "engine/state/motion.hpp"

namespace infinity {

/// A body that goes so far in this tick that it could pass through another.
struct FastBody {
  Slot slot = none;
  Body before;    ///< as the tick began
  int parts = 1;  ///< of the tick, in which it moves; a power of two
};

/// The Move step's buffers.
struct MoveScratch {
  Separation separation;
  std::vector<FastBody> fast;

  /// Prepares for slots below `count`, so that the step allocates nothing.
  void resize(std::size_t count) {
    separation.resize(count);
    fast.reserve(count);
  }
};

/// The Move step: turns and moves every living body, then pushes overlapping ones apart. The spans are
/// indexed by slot. It resets every motion and leaves `world.bodies` up to date.
void move_bodies(World& world, std::span<const Intent> intents, std::span<Motion> motions,
                 MoveScratch& scratch);

/// Whether a body that has just been put at `capsule` stands on walkable ground.
bool stands_on_ground(Collision& collision, const Capsule& capsule, const Stats& stats);

}  // namespace infinity

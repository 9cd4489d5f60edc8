#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/spatial/world.hpp"
#include "engine/state/intent.hpp"
#include "engine/state/motion.hpp"

namespace infinity {

/// What the bodies that overlap one body ask of it. Integers add up the same in any order.
struct Push {
  std::int64_t x = 0;  ///< in 2^-24 cm
  std::int64_t y = 0;
  double longest = 0;  ///< cm; the sum is cut to this, so that a crowd catapults nobody
};

/// The Move step's buffers.
struct MoveScratch {
  std::vector<Push> pushes;  ///< by slot; all zero between steps
  std::vector<Vec2> starts;  ///< by slot: where each living body began this tick's move

  /// Prepares for slots below `count`, so that the step allocates nothing.
  void resize(std::size_t count) {
    pushes.resize(count);
    starts.resize(count);
  }
};

/// The Move step: turns and moves every living body, then pushes overlapping ones apart. The spans are
/// indexed by slot. It resets every motion and leaves `world.bodies` up to date.
void move_bodies(World& world, std::span<const Intent> intents, std::span<Motion> motions,
                 MoveScratch& scratch);

/// Whether a body that has just been put at `capsule` stands on walkable ground.
bool stands_on_ground(Collision& collision, const Capsule& capsule, const Stats& stats);

}  // namespace infinity

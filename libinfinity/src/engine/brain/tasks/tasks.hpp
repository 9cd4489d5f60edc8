#pragma once

#include "engine/brain/senses.hpp"
#include "engine/state/intent.hpp"

namespace infinity {

/// Which bodies a move input is steered round.
enum class Avoidance : std::uint8_t { None, AllButTarget, All };

/// What the tasks of one combatant share in one tick.
struct Turn {
  World& world;
  const Senses& senses;
  Mind& mind;
  Intent& intent;
  Ticks clock;         ///< the state's
  bool moved = false;  ///< a move task has run
  Avoidance avoidance = Avoidance::None;
  StateIndex state = none;  ///< whose tasks are running; `none` for the leaf

  double seconds() const { return world.model.clock.seconds(clock); }

  /// Replaces the move input, as every move task does: the unit vector along `way`, or none.
  void move(Vec2 way, bool arrived = false) {
    intent.move = unit_or(way, Vec2{});
    mind.arrived = arrived;
    moved = true;
    avoidance = Avoidance::AllButTarget;
  }
};

void run_task(const task::Face& face, Turn& turn, TaskMemory& memory);
void run_task(const task::Chaotic& chaotic, Turn& turn, TaskMemory& memory);
void run_task(const task::Strafe& strafe, Turn& turn, TaskMemory& memory);
void run_task(const task::Circle& circle, Turn& turn, TaskMemory& memory);
void run_task(const task::TakeCover& cover, Turn& turn, TaskMemory& memory);
void run_task(const task::Approach& approach, Turn& turn, TaskMemory& memory);
void run_task(const task::Retreat& retreat, Turn& turn, TaskMemory& memory);
void run_task(const task::Patrol& patrol, Turn& turn, TaskMemory& memory);
void run_task(const task::Knockback& knockback, Turn& turn, TaskMemory& memory);
void run_task(const task::Press& press, Turn& turn, TaskMemory& memory);
void run_task(const task::GoTo& go, Turn& turn, TaskMemory& memory);
void run_task(const task::Evade& evade, Turn& turn, TaskMemory& memory);
void run_task(const task::Use& use, Turn& turn, TaskMemory& memory);
void run_task(const task::HoldRange& hold, Turn& turn, TaskMemory& memory);
void run_task(const task::Host& task, Turn& turn, TaskMemory& memory);

}  // namespace infinity

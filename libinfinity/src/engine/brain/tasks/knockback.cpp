#include "engine/brain/tasks/tasks.hpp"
#include "engine/core/decay.hpp"

namespace infinity {

/// The memory's point is the way still to slide. It shrinks even while a wall is in the way.
void run_task(const task::Knockback& knockback, Turn& turn, TaskMemory& memory) {
  const Combatant& self = turn.senses.self();
  if (memory.step == 0 && self.wound.by.slot != none) {
    const Vec2 backward = -direction_of(self.body.yaw);
    memory.point = unit_or(xy(self.body.position) - self.wound.from, backward) * knockback.distance;
    memory.step = 1;
  }
  const double exponent = knockback.rate * turn.world.model.clock.dt();
  const Vec2 slide = memory.point * (exponent * decay_over(exponent).mean);
  memory.point -= slide;
  // A hundredth of a millimetre is as good as there, and keeps the rest from shrinking into denormals.
  if (length_squared(memory.point) < 1e-6) memory.point = {};
  turn.intent.displacement += slide;
  turn.move({}, memory.step == 1 && length_squared(memory.point) < 1);
}

}  // namespace infinity

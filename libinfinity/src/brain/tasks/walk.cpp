// The tasks that walk somewhere.

#include "brain/tasks/tasks.hpp"

namespace infinity {

void run_task(const task::Approach& approach, Turn& turn, TaskMemory& /*memory*/) {
  if (turn.senses.target() == nullptr) return turn.move({});
  const bool arrived = turn.senses.gap() <= approach.stop;
  turn.move(arrived ? Vec2{} : turn.senses.to(), arrived);
}

void run_task(const task::Retreat& /*retreat*/, Turn& turn, TaskMemory& /*memory*/) {
  turn.move(turn.senses.target() == nullptr ? Vec2{} : -turn.senses.to());
}

void run_task(const task::Patrol& patrol, Turn& turn, TaskMemory& memory) {
  const Body& body = turn.senses.self().body;
  // A fast walker could step over a point's circle for ever.
  const double reach = std::max(patrol.stop, length(xy(body.velocity)) * turn.world.model.clock.dt());
  const auto is_reached = [&] { return length(patrol.points[memory.step] - xy(body.position)) <= reach; };
  const bool arrived = is_reached();
  if (arrived) memory.step = (memory.step + 1) % static_cast<std::int32_t>(patrol.points.size());
  if (is_reached()) return turn.move({}, arrived);
  turn.move(patrol.points[memory.step] - xy(body.position), arrived);
  if (!turn.intent.yaw) turn.intent.yaw = degrees_of(turn.intent.move);
}

}  // namespace infinity

// The tasks that walk somewhere.

#include "engine/brain/steering.hpp"
#include "engine/brain/tasks/travel.hpp"

namespace infinity {

void run_task(const task::Retreat& /*retreat*/, Turn& turn, TaskMemory& /*memory*/) {
  turn.move(turn.senses.target() == nullptr ? Vec2{} : way_from_target(turn));
}

void run_task(const task::Patrol& patrol, Turn& turn, TaskMemory& memory) {
  const Body& body = turn.senses.self().body;
  // A fast walker could step over a point's circle for ever.
  const double reach = std::max(patrol.stop, length(xy(body.velocity)) * turn.world.model.clock.dt());
  const auto is_reached = [&] {
    const task::Patrol::Point& point = patrol.points[memory.step];
    return (length(point.ground - xy(body.position)) <= reach || is_kept_from(turn, point.ground)) &&
           !(point.z && is_other_floor(turn, *point.z));
  };
  const bool arrived = is_reached();
  if (arrived) memory.step = (memory.step + 1) % static_cast<std::int32_t>(patrol.points.size());
  if (is_reached()) return turn.move({}, arrived);
  const auto& [ground, z] = patrol.points[memory.step];
  turn.move(way_to(turn, with_z(ground, z.value_or(body.position.z)), ground - xy(body.position), !z),
            arrived);
  turn.avoidance = Avoidance::All;
  if (!turn.intent.yaw) turn.intent.yaw = degrees_of(turn.intent.move);
}

}  // namespace infinity

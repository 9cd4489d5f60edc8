#include "engine/brain/tasks/travel.hpp"
#include "engine/navigation/navigator.hpp"

namespace infinity {
namespace {

/// Values of TaskMemory::step.
enum Plan : std::int32_t { Retreat, GoToSpot };

struct Spot {
  Vec3 at;
  bool found = false;
};

[[gnu::noinline]] Spot search_behind(const task::TakeCover& cover, const Turn& turn) {
  const Vec3 center = center_of(turn.world.model, turn.senses.self());
  const Vec3 away = with_z(-turn.senses.to(), 0);
  const auto hit = turn.world.collision.trace(center, center + away * cover.trace);
  if (!hit) return {center + away * cover.fallback, false};
  return {center + away * hit->distance + hit->normal * cover.offset, true};
}

[[gnu::noinline]] Spot search_hidden(const task::TakeCover& cover, const Turn& turn) {
  const Capsule walker = capsule_of(turn.world.model, turn.senses.self());
  const HidingQuery query{.walker = walker,
                          .step_height = turn.senses.stats().step_height,
                          .threat = turn.senses.target_eye(),
                          .range = cover.range,
                          .stop = cover.stop};
  const World& world = turn.world;
  const auto spot = world.navigator != nullptr
                        ? world.navigator->hidden_spot(turn.senses.self().type, world.collision, query)
                        : find_hidden_spot(world.collision, query);
  return {spot.value_or(center_of(walker)), spot.has_value()};
}

}  // namespace

void run_task(const task::TakeCover& cover, Turn& turn, TaskMemory& memory) {
  if (turn.senses.target() == nullptr) return turn.move({});
  World& world = turn.world;
  const bool hidden = cover.hidden != 0;
  if (world.now() >= memory.due) {
    memory.due = next_due(memory.due, world.model.clock.duration(cover.every), world.now());
    const Spot spot = hidden ? search_hidden(cover, turn) : search_behind(cover, turn);
    memory.point = xy(spot.at);
    memory.height = spot.at.z - turn.senses.type().stats.half_height;
    memory.step = hidden && !spot.found ? Retreat : GoToSpot;
    world.events.add(
        {.kind = EventKind::Cover, .who = turn.senses.slot(), .at = spot.at, .flag = spot.found});
  }
  if (memory.step == Retreat) return turn.move(way_from_target(turn));
  const Vec2 way = memory.point - xy(turn.senses.self().body.position);
  if (length_squared(way) <= cover.stop * cover.stop && !(hidden && is_other_floor(turn, memory.height)))
    return turn.move({}, true);
  turn.move(hidden ? way_to(turn, with_z(memory.point, memory.height), way) : way);
}

}  // namespace infinity

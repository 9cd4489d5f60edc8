// Getting out of the way of windups, areas and grenades, and staying out.

#include <algorithm>

#include "engine/brain/tasks/tasks.hpp"
#include "engine/brain/threats.hpp"
#include "engine/navigation/clearance.hpp"

namespace infinity {
namespace {

constexpr double safety_margin = 20;  ///< cm, so that a jostle does not put it back in
constexpr double longest_escape = 3000;
constexpr double escape_seconds = 0.25;  ///< between searches

Vec2 turned(Vec2 way, double degrees) {
  const Vec2 turn = direction_of(degrees);
  return {way.x * turn.x - way.y * turn.y, way.x * turn.y + way.y * turn.x};
}

/// The nearest safe place that it can walk straight to, on rings that widen. On each, it tries the ways
/// nearest to `away` first.
std::optional<Vec2> nearest_safety(const Turn& turn, Vec2 away) {
  constexpr int ways = 16;
  const Stats& stats = turn.senses.stats();
  const Capsule body = capsule_of(turn.world.model, turn.senses.self());
  std::array<bool, ways> is_walled{};
  for (int ring = 1; ring * (20 + 4 * ring) <= longest_escape; ++ring) {
    for (int i = 0; i < ways; ++i) {
      const int steps = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
      const Vec2 way = turned(away, steps * 360.0 / ways) * (ring * (20.0 + 4 * ring));
      if (is_walled[i] || is_in_danger_at(turn.senses, body.feet + with_z(way, 0), safety_margin)) continue;
      is_walled[i] = clear_distance(turn.world.collision, body, stats.step_height, way) != unlimited;
      if (!is_walled[i]) return xy(body.feet) + way;
    }
  }
  return std::nullopt;
}

/// Turns the move of an earlier task aside, or stops it, where it would lead into danger.
void keep_out(Turn& turn) {
  const Body& body = turn.senses.self().body;
  const Vec2 way = unit_or(turn.intent.move, Vec2{});
  const double braking = length(xy(body.velocity)) / 10;  // about what it takes to stop
  const auto is_safe = [&](Vec2 along) {
    return !is_in_danger_at(turn.senses, body.position + with_z(along * (safety_margin + braking), 0), 0);
  };
  if (way == Vec2{} || is_safe(way)) return;
  const double side = cross(way, xy(body.velocity)) < 0 ? -1 : 1;
  for (const double degrees : {45.0, -45.0, 90.0, -90.0}) {
    if (is_safe(turned(way, side * degrees))) return turn.move(turned(way, side * degrees));
  }
  turn.move({});
}

bool is_striking(const Senses& senses) {
  return (senses.self().running_kinds >> static_cast<unsigned>(ActionKind::Melee) & 1U) != 0;
}

}  // namespace

/// The memory's step is 1 while it is on its way to the memory's point.
[[gnu::noinline]] void run_task(const task::Evade& evade, Turn& turn, TaskMemory& memory) {
  const Senses& senses = turn.senses;
  const Body& body = senses.self().body;
  if (evade.finishes_strikes != 0 && is_striking(senses)) return;
  if (const std::optional<Vec3> source = source_of_danger(senses)) {
    // From the very middle, it keeps the way that it was going.
    const Vec2 away =
        unit_or(xy(body.position - *source), unit_or(xy(body.velocity), -direction_of(body.yaw)));
    if (memory.step == 0 || turn.world.now() >= memory.due) {
      memory.point = nearest_safety(turn, away).value_or(xy(body.position) + away * longest_escape);
      memory.due = turn.world.now() + turn.world.model.clock.duration(escape_seconds);
      memory.step = 1;
    }
    turn.move(memory.point - xy(body.position));
    turn.avoidance = Avoidance::All;
    return;
  }
  memory.step = 0;
  // No step gets it out of a shot that follows it, but a step to the side spoils a late or slow one.
  if (const std::optional<Vec3> gun = source_of_shot(senses)) {
    const Vec2 side = turned(unit_or(xy(*gun - body.position), direction_of(body.yaw)), 90);
    const double wanted = dot(side, turn.intent.move);
    if (std::abs(wanted) < 0.5)
      turn.move(turn.intent.move +
                side * ((wanted != 0 ? wanted : dot(side, xy(body.velocity))) < 0 ? -0.7 : 0.7));
  }
  keep_out(turn);
}

}  // namespace infinity

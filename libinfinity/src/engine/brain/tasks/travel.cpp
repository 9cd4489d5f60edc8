#include "engine/brain/tasks/travel.hpp"

#include <utility>

#include "engine/navigation/clearance.hpp"
#include "engine/navigation/footing.hpp"
#include "engine/navigation/navigator.hpp"

namespace infinity {
namespace {

constexpr double check_seconds = 0.25;
constexpr double route_seconds = 1.5;

/// Each combatant checks at its own offset in the period, so that a crowd does not search in one tick.
Time next_check(const Turn& turn) {
  const Time period = turn.world.model.clock.duration(check_seconds);
  const auto offset = static_cast<Time>(turn.senses.self().random.key % static_cast<std::uint64_t>(period));
  return next_due(-offset, period, turn.world.now());
}

/// How far it could walk before it has checked twice more.
double look_ahead(const Stats& stats) {
  return 2 * check_seconds * stats.move_speed + stats.radius;
}

/// Whether nothing stands in the way, and the ground goes on level for the next stretch of it. This needs no
/// mesh, so a match in which every way is clear bakes none.
bool is_clear(const Turn& turn, Vec2 way) {
  constexpr int most_probes = 8;
  Collision& collision = turn.world.collision;
  const Stats& stats = turn.senses.stats();
  const Vec3 feet = turn.senses.self().body.position;
  const Vec3 waist = feet + Vec3{0, 0, stats.half_height};
  // A trace finds most obstacles, at a fraction of the cost of the sweeps.
  if (collision.blocked(waist, waist + with_z(way, 0)) ||
      clear_distance(collision, {feet, stats.radius, stats.half_height}, stats.step_height, way) !=
          unlimited) {
    return false;
  }
  const double stretch = std::min(length(way), look_ahead(stats));
  const auto probes =
      static_cast<int>(std::min<double>(most_probes, std::ceil(stretch / (2 * stats.radius))));
  const Vec3 step{0, 0, stats.step_height + 1};
  for (int i = 1; i <= probes; ++i) {
    const Vec3 ahead = feet + with_z(unit_or(way, Vec2{}) * (stretch * i / probes), 0);
    if (!collision.blocked(ahead + step, ahead - step)) return false;
  }
  return true;
}

void plan(Turn& turn, Vec3 goal, bool any_height) {
  Route& route = turn.mind.route;
  const Combatant& self = turn.senses.self();
  const Vec3 offset = goal - self.body.position;
  route.goal = goal;
  route.from = xy(self.body.position);
  route.check_due = next_check(turn);
  route.expires = turn.world.now() + turn.world.model.clock.duration(route_seconds);
  // A route with bends was made for a reason that may lie beyond what `is_clear` looks at.
  if (route.count == 0 && std::abs(offset.z) <= turn.senses.stats().step_height &&
      is_clear(turn, xy(offset))) {
    return;
  }
  std::array<Vec3, std::tuple_size_v<decltype(route.bends)>> bends{};
  route.count = static_cast<std::uint8_t>(
      turn.world.navigator->route({self.type, self.body.position, goal, any_height}, bends));
  std::transform(bends.begin(), bends.end(), route.bends.begin(), xy);
}

/// Whether it is moving, and near the leg that it should be on.
bool is_on_course(const Turn& turn) {
  const Route& route = turn.mind.route;
  const Stats& stats = turn.senses.stats();
  const Body& body = turn.senses.self().body;
  const Vec2 astray = nearest_on_segment(route.from, route.bends[0], xy(body.position)) - xy(body.position);
  return length(astray) <= stats.radius && length(xy(body.velocity)) >= stats.move_speed / 4;
}

/// Returns whether it passed the last one.
bool drop_passed_bends(const Turn& turn) {
  Route& route = turn.mind.route;
  const Body& body = turn.senses.self().body;
  const double reach =
      std::max(turn.senses.stats().radius, length(xy(body.velocity)) * turn.world.model.clock.dt()) / 2;
  while (route.count > 0) {
    const Vec2 ahead = route.bends[0] - xy(body.position);
    if (length_squared(ahead) > reach * reach && dot(ahead, route.bends[0] - route.from) > 0) return false;
    route.from = route.bends[0];
    std::shift_left(route.bends.begin(), route.bends.end(), 1);
    if (--route.count == 0) return true;
  }
  return false;
}

/// Leans against the drift that a turn leaves, which would carry it off a narrow ramp.
Vec2 steer(const Turn& turn, Vec2 way) {
  // Less in long ticks, each of which would overshoot.
  const double lean = std::min(2.0, turn.world.model.clock.tick_rate() / 30.0);
  const Vec2 velocity = xy(turn.senses.self().body.velocity);
  const Vec2 along = unit_or(way, Vec2{});
  const Vec2 drift = velocity - along * dot(velocity, along);
  return along * turn.senses.stats().move_speed - drift * lean;
}

/// Whether the next few steps toward the target are blocked, or it stands on another floor.
bool is_held_up(const Turn& turn) {
  const Combatant& self = turn.senses.self();
  const Body& target = turn.senses.target()->body;
  if (!self.body.grounded) return false;
  if (target.grounded && is_other_floor(turn, target.position.z)) return true;
  Capsule capsule = capsule_of(turn.world.model, self);
  const Vec2 way = turn.senses.to() * std::clamp(turn.senses.gap(), 0.0, 2 * capsule.radius);
  return !turn.world.collision.cross_open_floor(capsule, xy(capsule.feet) + way,
                                                turn.senses.stats().walkable_normal_z) &&
         !is_clear(turn, way);
}

/// Whether the route is more than a sidestep past a corner, which weaving slides round by itself.
bool is_worth_following(const Turn& turn) {
  const Route& route = turn.mind.route;
  const Stats& stats = turn.senses.stats();
  if (route.count == 0) return false;
  Vec2 end = route.from;
  double walk = 0;
  for (const Vec2 bend : std::span(route.bends).first(route.count))
    walk += length(bend - std::exchange(end, bend));
  if (walk + length(xy(route.goal) - end) > length(xy(route.goal) - route.from) + 2 * stats.radius)
    return true;
  const Vec3 knee = turn.senses.self().body.position + Vec3{0, 0, stats.step_height + 1};
  const auto hit = turn.world.collision.trace(knee, knee + with_z(turn.senses.to() * (3 * stats.radius), 0));
  return hit && hit->normal.z < stats.walkable_normal_z;
}

std::optional<Vec3> choose_refuge(const Turn& turn) {
  const World& world = turn.world;
  const Combatant& self = turn.senses.self();
  const Combatant& threat = *turn.senses.target();
  const Stats& stats = turn.senses.stats();
  const Stats& theirs = type_of(world.model, threat).stats;
  const RefugeQuery query{.walker = capsule_of(world.model, self),
                          .step_height = stats.step_height,
                          .speed = stats.move_speed,
                          .velocity = xy(self.body.velocity),
                          .threat = xy(threat.body.position),
                          .threat_speed = length(xy(threat.body.velocity)),
                          // With room to spare for the time that it takes to get going.
                          .danger = 1.25 * (theirs.attack_range + theirs.radius + stats.radius)};
  return world.navigator != nullptr ? world.navigator->refuge(self.type, world.collision, query)
                                    : find_refuge(world.collision, query);
}

}  // namespace

[[gnu::noinline]] Vec2 way_to(Turn& turn, Vec3 goal, Vec2 straight, bool any_height) {
  // A goal that moves by this share of its distance, or by this many radii, needs a new route.
  constexpr double share = 0.3;
  constexpr double radii = 5;
  if (turn.world.navigator == nullptr) return straight;
  Route& route = turn.mind.route;
  const Vec3 feet = turn.senses.self().body.position;
  const double slack = radii * turn.senses.stats().radius;
  const Time now = turn.world.now();
  if (length_squared(goal - route.goal) >
      std::max(slack * slack, share * share * length_squared(goal - feet))) {
    plan(turn, goal, any_height);
  } else if (now >= route.check_due) {
    route.check_due = next_check(turn);
    if (route.count == 0 || now >= route.expires || !is_on_course(turn)) plan(turn, goal, any_height);
  }
  if (route.count > 0 && drop_passed_bends(turn)) {
    // There may be more bends than were kept.
    plan(turn, goal, any_height);
    drop_passed_bends(turn);
  }
  return route.count == 0 ? straight : steer(turn, route.bends[0] - xy(feet));
}

Vec2 way_to_target(Turn& turn) {
  // No body stops it at the place where it remembers its target.
  if (is_image(turn.world, *turn.senses.target()) && turn.senses.gap() <= 0 &&
      !is_other_floor(turn, turn.senses.target()->body.position.z))
    return {};
  return way_to(turn, turn.senses.target()->body.position, turn.senses.to());
}

[[gnu::noinline]] Vec2 way_from_target(Turn& turn) {
  const Vec2 away = -turn.senses.to();
  Route& route = turn.mind.route;
  const Combatant& self = turn.senses.self();
  const Stats& stats = turn.senses.stats();
  if (turn.world.now() >= route.refuge_due && self.body.grounded) {
    route.refuge_due = next_check(turn);
    // It keeps to refuges until one lies about straight away, or it would zigzag along a wall.
    const Vec2 heading = unit_or(xy(route.refuge - self.body.position), away);
    const bool is_free = (!route.has_refuge || (route.count == 0 && dot(heading, away) > 0.9)) &&
                         is_clear(turn, away * look_ahead(stats));
    const auto refuge = is_free ? std::nullopt : choose_refuge(turn);
    route.has_refuge = refuge.has_value();
    route.refuge = refuge.value_or(Vec3{});
  }
  if (!route.has_refuge) return away;
  const Vec2 straight = xy(route.refuge - self.body.position);
  return length(straight) <= stats.radius ? Vec2{} : way_to(turn, route.refuge, straight);
}

[[gnu::noinline]] bool check_weaving(Turn& turn, double near_distance) {
  Route& route = turn.mind.route;
  if (has_lost_sight(turn)) return true;
  if (route.is_detour) {
    route.is_detour = route.count > 0;
  } else if (turn.senses.distance_squared() > near_distance * near_distance && is_held_up(turn)) {
    plan(turn, turn.senses.target()->body.position, false);
    route.is_detour = is_worth_following(turn);
  }
  return route.is_detour;
}

bool is_other_floor(const Turn& turn, double height) {
  return turn.world.navigator != nullptr &&
         std::abs(height - turn.senses.self().body.position.z) > 2 * turn.senses.type().stats.half_height;
}

bool has_lost_sight(Turn& turn) {
  Time& due = turn.mind.route.sight_due;
  if (turn.world.now() < due || turn.world.navigator == nullptr) return false;
  if (!turn.senses.target_visible()) return true;
  due = next_check(turn);
  return false;
}

[[gnu::noinline]] bool is_cut_off(Turn& turn, double reach) {
  if (turn.world.navigator == nullptr) return false;
  const double half_heights = turn.senses.type().stats.half_height +
                              type_of(turn.world.model, *turn.senses.target()).stats.half_height;
  return std::abs(turn.senses.offset().z) - half_heights > reach || has_lost_sight(turn);
}

}  // namespace infinity

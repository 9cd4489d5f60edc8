#include "engine/combat/hits.hpp"

#include <algorithm>
#include <tuple>

#include "engine/collision/capsule_geometry.hpp"
#include "engine/combat/attack.hpp"
#include "engine/combat/named_boxes.hpp"
#include "engine/combat/projectiles.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/spatial/body_queries.hpp"

namespace infinity {
namespace {

/// Lands an instant shot. Returns what stopped it, unless that was a protected body.
std::optional<Impact> shoot(Attack& attack, const HitRequest& request) {
  const auto impact = attack.first_impact(request.origin, request.direction, attack.spec().range, 0);
  if (!impact) return impact;
  const Vec3 at = request.origin + request.direction * impact->distance;
  if (impact->body == nullptr) {
    if (has_named_boxes(attack.world())) shoot_box(attack, at, 0, impact->distance);
    return impact;
  }
  if (!attack.land(*impact->body, impact->distance, is_headshot(impact->body->capsule, at)))
    return std::nullopt;
  attack.score();
  return impact;
}

/// Where a capsule's feet are when its eye has flown to a point on a surface.
Vec3 perch(Vec3 at, Vec3 normal, const Stats& stats) {
  if (normal.z >= stats.walkable_normal_z) return at;
  return at + with_z(xy(normal) * stats.radius, -stats.eye_height);
}

void pull(Attack& attack, const HitRequest& request) {
  const auto impact = shoot(attack, request);
  if (!impact) return;
  const World& world = attack.world();
  Combatant& owner = attack.owner();
  ActionStatus& status = owner.actions[request.action];
  double way = 0;
  if (impact->body == nullptr) {
    status.latch = Latch::Geometry;
    const Vec3 at = request.origin + request.direction * impact->distance;
    status.anchor = perch(at, impact->normal, stats_of(world.model, owner));
    way = length(status.anchor - owner.body.position);
  } else if (impact->body->team != owner.team || attack.spec().heal > 0) {
    status.latch = Latch::Body;
    status.target = life_of(world.state, impact->body->slot);
    way = 2 * length(impact->body->capsule.feet - owner.body.position);  // its user may be backing away
  } else {
    return;
  }
  status.due = world.now() + one_tick + world.model.clock.duration(way / attack.spec().speed);
}

void strike(Attack& attack) {
  World& world = attack.world();
  const ActionSpec& spec = attack.spec();
  const Capsule own = capsule_of(world.model, attack.owner());
  world.bodies.for_each_in(padded(bounds_of(own), spec.range), [&](const BodyEntry& body) {
    const Vec2 offset = xy(body.capsule.feet - own.feet);
    if (!attack.meets(body) || length(offset) - own.radius - body.capsule.radius > spec.range) return;
    if (offset != Vec2{} && std::abs(wrap_degrees(degrees_of(offset) - attack.owner().body.yaw)) > spec.arc)
      return;
    if (world.collision.blocked(eye_of(world.model, attack.owner()), center_of(body.capsule))) return;
    attack.land(body, 0, false);
  });
  if (has_named_boxes(world)) strike_boxes(attack, spec.range);
  attack.score();
}

/// Notes that a beam has hit a body, unless it has already. The marks are kept sorted, so that their order
/// does not depend on the order in which bodies are found.
bool mark_once(State& state, const BeamMark& mark) {
  const auto key = [](const BeamMark& m) {
    return std::tuple(m.owner, m.action, m.victim.slot, m.victim.generation);
  };
  const auto place = std::lower_bound(state.beam_marks.begin(), state.beam_marks.end(), mark,
                                      [&](const BeamMark& a, const BeamMark& b) { return key(a) < key(b); });
  if (place != state.beam_marks.end() && key(*place) == key(mark)) return false;
  state.beam_marks.insert(place, mark);
  return true;
}

void burn(Attack& attack, const HitRequest& request) {
  World& world = attack.world();
  const ActionSpec& spec = attack.spec();
  const Vec3 from = request.origin;
  const Vec3 direction = request.direction;
  const auto wall = world.collision.trace(from, from + direction * spec.range);
  const double reach = wall ? std::max(wall->distance - surface_standoff, 0.0) : spec.range;
  if (wall && has_named_boxes(world)) {
    const Vec3 end = from + direction * wall->distance;
    const std::int32_t box = box_near(world, end, 0);
    if (box != none &&
        mark_once(world.state, {request.owner, request.action, {none, static_cast<std::uint32_t>(box)}}))
      shoot_box(attack, end, 0, 0);
  }
  bool landed = false;
  for_each_body_along(world.bodies, from, from + direction * reach, spec.radius, [&](const BodyEntry& body) {
    const Vec3 center = center_of(body.capsule);
    const double along = dot(center - from, direction);
    if (along < 0 || !attack.meets(body) || !ray_capsule(from, direction, reach, body.capsule, spec.radius))
      return;
    // The beam's width does not reach round a wall that its axis runs beside or stops at.
    const Vec3 beside = from + direction * std::min(along, reach);
    if (world.collision.blocked(beside, nearest_on_axis(body.capsule, beside))) return;
    if (!mark_once(world.state, {request.owner, request.action, life_of(world.state, body.slot)})) return;
    const auto pierced = ray_capsule(from, direction, reach, body.capsule, 0);
    const bool headshot = pierced && is_headshot(body.capsule, from + direction * *pierced);
    landed |= attack.land(body, 0, headshot, unit_or(xy(direction), Vec2{}) * spec.push);
  });
  bool& scored = attack.owner().actions[request.action].scored;
  if (!scored) attack.score();
  scored = scored || landed;
}

}  // namespace

void find_hits(World& world, std::span<const HitRequest> requests, std::vector<Hit>& hits) {
  for (const HitRequest& request : requests) {
    Attack attack(world, request.owner, request.action, hits);
    switch (hit_shape_of(attack.spec().kind)) {
      case HitShape::Ray: shoot(attack, request); break;
      case HitShape::Arc: strike(attack); break;
      case HitShape::Beam: burn(attack, request); break;
      case HitShape::Hook: pull(attack, request); break;
      case HitShape::None:
      case HitShape::Flight: break;  // these make no requests
    }
  }
  fly_projectiles(world, hits);
}

}  // namespace infinity

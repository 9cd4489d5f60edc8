#include "engine/combat/hits.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/collision/capsule_geometry.hpp"
#include "engine/combat/areas.hpp"
#include "engine/combat/attack.hpp"
#include "engine/combat/barriers.hpp"
#include "engine/combat/impacts.hpp"
#include "engine/combat/named_boxes.hpp"
#include "engine/combat/projectiles.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/spatial/body_queries.hpp"

namespace infinity {
namespace {

/// Lands an instant shot. Returns what stopped it, unless that was a barrier or a protected body.
std::optional<Impact> shoot(Attack& attack, const HitRequest& request) {
  const ShotPath path{request.origin, request.direction, attack.range()};
  std::optional<Impact> impact =
      attack.spec().pierce > 0 ? attack.pierce_to_impact(path, 0) : attack.first_impact(path);
  if (impact && logs_impacts(attack)) log_impact(attack, path, *impact);
  if (impact && impact->barrier != nullptr) {
    attack.land(*impact->barrier, impact->distance);
    impact.reset();
  } else if (impact && impact->body != nullptr) {
    const Vec3 at = request.origin + request.direction * impact->distance;
    if (!attack.land(*impact->body, impact->distance, is_headshot(impact->body->capsule, at))) impact.reset();
  } else if (impact && has_named_boxes(attack.world())) {
    shoot_box(attack, request.origin + request.direction * impact->distance, 0, impact->distance);
  }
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
  } else if (impact->body->team != owner.team || heals(attack.spec())) {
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
  const double range = attack.range();
  world.bodies.for_each_in(padded(bounds_of(own), range), [&](const BodyEntry& body) {
    const Vec2 offset = xy(body.capsule.feet - own.feet);
    const double gap = length(offset) - own.radius - body.capsule.radius;
    if (!attack.meets(body) || gap > range) return;
    if (offset != Vec2{} && std::abs(wrap_degrees(degrees_of(offset) - attack.owner().body.yaw)) > spec.arc)
      return;
    if (world.collision.blocked(eye_of(world.model, attack.owner()), center_of(body.capsule))) return;
    attack.land(body, 0, false, gap);
  });
  if (has_named_boxes(world)) strike_boxes(attack, range);
  attack.keep_nearest();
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

/// How far a beam gets. It damages a barrier or a box that stops it, once.
double reach_of_beam(Attack& attack, const HitRequest& request) {
  World& world = attack.world();
  const auto wall =
      world.collision.trace(request.origin, request.origin + request.direction * attack.range());
  const double reach = wall ? std::max(wall->distance - surface_standoff, 0.0) : attack.range();
  const auto stop = first_barrier(world, attack.owner().team, request.origin, request.direction, reach, 0);
  if (!stop && wall && has_named_boxes(world)) {
    const Vec3 end = request.origin + request.direction * wall->distance;
    const std::int32_t box = box_near(world, end, 0);
    if (box != none &&
        mark_once(world.state, {request.owner, request.action, {none, static_cast<std::uint32_t>(box)}}))
      shoot_box(attack, end, 0, 0);
  }
  if (!stop) return reach;
  std::uint64_t& struck = attack.owner().actions[request.action].struck_barrier;
  if (std::exchange(struck, stop->barrier->serial) != stop->barrier->serial) attack.land(*stop->barrier, 0);
  return std::max(stop->distance - surface_standoff, 0.0);
}

void burn(Attack& attack, const HitRequest& request) {
  World& world = attack.world();
  const ActionSpec& spec = attack.spec();
  const Vec3 from = request.origin;
  const Vec3 direction = request.direction;
  const double reach = reach_of_beam(attack, request);
  const auto is_own = [&](const BeamMark& mark) {
    return mark.owner == request.owner && mark.action == request.action && mark.victim.slot != none;
  };
  const std::vector<BeamMark>& marks = world.state.beam_marks;
  const auto earlier = spec.max_targets == unlimited ? 0 : std::count_if(marks.begin(), marks.end(), is_own);
  for_each_body_along(world.bodies, from, from + direction * reach, spec.radius, [&](const BodyEntry& body) {
    const Vec3 center = center_of(body.capsule);
    const double along = dot(center - from, direction);
    if (along < 0 || !attack.meets(body) || !ray_capsule(from, direction, reach, body.capsule, spec.radius))
      return;
    // The beam's width does not reach round a wall that its axis runs beside or stops at.
    const Vec3 beside = from + direction * std::min(along, reach);
    const Vec3 axis = nearest_on_axis(body.capsule, beside);
    if (world.collision.blocked(beside, axis) ||
        first_barrier(world, attack.owner().team, beside, unit_or(axis - beside, Vec3{}),
                      length(axis - beside), 0))
      return;
    if (!mark_once(world.state, {request.owner, request.action, life_of(world.state, body.slot)})) return;
    const auto pierced = ray_capsule(from, direction, reach, body.capsule, 0);
    const bool headshot = pierced && is_headshot(body.capsule, from + direction * *pierced);
    attack.land(body, 0, headshot, along, unit_or(xy(direction), Vec2{}) * spec.push);
  });
  attack.keep_nearest(static_cast<std::size_t>(earlier));
  attack.score_once(attack.owner().actions[request.action].scored);
}

}  // namespace

void find_hits(World& world, std::span<const HitRequest> requests, std::vector<Hit>& hits) {
  const bool has_barriers = !world.state.barriers.empty();
  if (has_barriers) end_barriers(world);
  for (const HitRequest& request : requests) {
    Attack attack(world, request.owner, request.action, hits, request.at);
    const std::size_t earlier = hits.size();
    const HitShape shape = hit_shape_of(attack.spec().kind);
    switch (shape) {
      case HitShape::Ray: shoot(attack, request); break;
      case HitShape::Arc: strike(attack); break;
      case HitShape::Beam: burn(attack, request); break;
      case HitShape::Hook: pull(attack, request); break;
      case HitShape::None:
      case HitShape::Area:
      case HitShape::Flight: break;  // these make no requests
    }
    if (logs_impacts(attack) && (shape == HitShape::Arc || shape == HitShape::Beam))
      log_touches(attack, request.origin, std::span(hits).subspan(earlier));
  }
  fly_projectiles(world, hits);
  if (!world.state.areas.empty()) pulse_areas(world, hits);
  if (has_barriers) end_barriers(world);
}

}  // namespace infinity

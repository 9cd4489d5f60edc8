#include "engine/combat/projectiles.hpp"

#include <algorithm>

#include "engine/combat/attack.hpp"
#include "engine/combat/barriers.hpp"
#include "engine/combat/impacts.hpp"
#include "engine/combat/named_boxes.hpp"
#include "engine/core/prefetch.hpp"
#include "engine/core/trigonometry.hpp"

namespace infinity {
namespace {

/// One tick's worth of flight.
struct Leg {
  Vec3 direction;
  double length = 0;
  bool is_last = false;  ///< it ends at the limit of the range, or at home
  double counted = 1;    ///< the share of its length that counts toward the range
};

Leg leg_within(Vec3 way, double stride, double left) {
  return {unit_or(way, Vec3{0, 0, -1}), std::max(std::min(stride, left), 0.0), stride >= left};
}

Leg outward_leg(Projectile& shot, const ActionSpec& spec, double range, double dt) {
  const Vec3 before = shot.velocity;
  shot.velocity.z -= spec.gravity * dt;
  const Vec3 way = (before + shot.velocity) * (0.5 * dt);
  if (!is_high_lob(spec)) [[likely]]
    return leg_within(way, length(way), range - shot.travelled);
  const double counted = length(xy(unit_or(way, Vec3{})));
  Leg leg = leg_within(way, length(way), counted > 0 ? (range - shot.travelled) / counted : unlimited);
  leg.counted = counted;
  leg.is_last |= shot.position.z < shot.home.z - range;
  return leg;
}

Leg homeward_leg(Projectile& shot, const ActionSpec& spec, double range, double dt) {
  const Vec3 way = shot.home - shot.position;
  const double speed = spec.return_speed > 0 ? spec.return_speed : spec.speed;
  // Twice the range bounds the chase of an owner who outruns it.
  const Leg leg = leg_within(way, speed * dt, std::min(length(way), 2 * range - shot.travelled));
  shot.velocity = leg.direction * speed;
  return leg;
}

/// Returns whether it is a shot that comes back and has not yet turned.
bool turn_back(State& state, Projectile& shot, const ActionSpec& spec) {
  if (shot.returning || spec.return_after == 0) return false;
  shot.returning = true;
  shot.travelled = 0;
  std::erase_if(state.pierce_marks, [&](const PierceMark& mark) { return mark.shot == shot.serial; });
  return true;
}

/// Turns it toward its target by at most one tick's worth, at the same speed.
[[gnu::noinline]] void home_in(const World& world, Projectile& shot, const ActionSpec& spec) {
  const Combatant* target = living(world.state, shot.target);
  if (target == nullptr) return;
  const Vec3 way = point_on(capsule_of(world.model, *target), spec.aim_at) - shot.position;
  const Vec3 ahead = unit_or(shot.velocity, Vec3{0, 0, -1});
  const Vec3 across = cross(cross(ahead, way), ahead);
  const double angle = degrees_of({dot(ahead, way), length(across)});
  const Vec2 turn = direction_of(std::min(angle, spec.homing * world.model.clock.dt()));
  const Vec3 aside = unit_or(across, unit_or(Vec3{-ahead.y, ahead.x, 0}, Vec3{1, 0, 0}));
  shot.velocity = (ahead * turn.x + aside * turn.y) * length(shot.velocity);
}

[[gnu::noinline]] void splash(Attack& attack, const Projectile& shot, const Impact& struck) {
  const double radius = attack.spec().splash;
  World& world = attack.world();
  attack.for_each_body_round(shot.position, radius, [&](const BodyEntry& body, double distance) {
    if (&body != struck.body && attack.meets(body) && attack.shows(body, shot.position, true))
      attack.land(body, shot.travelled, false, distance);
  });
  if (has_named_boxes(world))
    splash_boxes(attack, shot.position, std::max(radius, attack.spec().radius), shot.travelled);
  for (Barrier& barrier : world.state.barriers) {
    if (&barrier != struck.barrier && world.state.roster[barrier.owner].team != attack.owner().team &&
        distance_to(world, barrier, shot.position) <= radius)
      attack.land(barrier, shot.travelled);
  }
}

/// Hits what it has struck, which may be nothing, and all in its `splash`.
[[gnu::noinline]] void burst(Attack& attack, const Projectile& shot, const Impact& struck) {
  if (struck.body != nullptr)
    attack.land(*struck.body, shot.travelled, is_headshot(struck.body->capsule, shot.position));
  if (struck.barrier != nullptr) attack.land(*struck.barrier, shot.travelled);
  if (attack.spec().splash > 0) splash(attack, shot, struck);
}

/// Lights its fuse, `share` of the way through this tick. With gravity it drops to the ground below.
[[gnu::noinline]] void come_to_rest(const Attack& attack, Projectile& shot, double share) {
  const World& world = attack.world();
  const Clock& clock = world.model.clock;
  shot.velocity = {};
  shot.bursts_at = world.now() + clock.duration(share * clock.dt() + attack.spec().fuse);
  if (attack.spec().gravity == 0) return;
  if (const auto ground = world.collision.trace(shot.position, shot.position - Vec3{0, 0, attack.range()}))
    shot.position.z -= std::max(ground->distance - surface_standoff, 0.0);
}

/// Returns whether it is still there.
bool fly(Attack& attack, Projectile& shot) {
  World& world = attack.world();
  const ActionSpec& spec = attack.spec();
  const Clock& clock = world.model.clock;
  if (shot.bursts_at != never) [[unlikely]] {
    if (shot.bursts_at > world.now()) return true;
    if (logs_impacts(attack)) log_burst(attack, shot.position);
    burst(attack, shot, {});
    return false;
  }
  if (spec.return_after > 0) {
    if (const Combatant* owner = living(world.state, shot.owner)) shot.home = eye_of(world.model, *owner);
    if (world.now() - shot.launched >= clock.duration(spec.return_after)) turn_back(world.state, shot, spec);
  }
  if (shot.target.slot != none && !shot.returning) home_in(world, shot, spec);

  const Leg leg = shot.returning ? homeward_leg(shot, spec, attack.range(), clock.dt())
                                 : outward_leg(shot, spec, attack.range(), clock.dt());
  const ShotPath path{shot.position, leg.direction, leg.length, spec.radius};
  const auto impact =
      shot.serial != 0 ? attack.pierce_to_impact(path, shot.travelled) : attack.first_impact(path);
  double distance = impact ? impact->distance : leg.length;
  if (impact && impact->body == nullptr) distance = std::max(distance - surface_standoff, 0.0);
  shot.position += leg.direction * distance;
  shot.travelled += distance * leg.counted;

  if (!impact && !leg.is_last) [[likely]]
    return true;
  if (impact && logs_impacts(attack)) log_impact(attack, path, *impact);
  if (spec.fuse > 0) {
    const double stride = length(shot.velocity) * clock.dt();
    come_to_rest(attack, shot, distance < stride ? distance / stride : 1);
    return true;
  }
  if (!impact) return turn_back(world.state, shot, spec);
  const bool is_level = impact->body == nullptr && impact->barrier == nullptr;
  if (is_level && has_named_boxes(world) && spec.splash == 0)
    shoot_box(attack, shot.position, spec.radius, shot.travelled);
  if (is_level && turn_back(world.state, shot, spec)) return true;
  burst(attack, shot, *impact);
  return false;
}

bool fly(World& world, Projectile& shot, std::vector<Hit>& hits) {
  Attack attack(world, shot.owner.slot, shot.action, hits, shot.bursts_at);
  attack.fly_as(shot);
  const std::size_t pierced = shot.serial != 0 ? marks_of(world.state, shot).size() : 0;
  const std::size_t before = hits.size();
  const bool stays = fly(attack, shot);
  if (hits.size() == before) [[likely]]
    return stays;
  attack.keep_nearest(pierced);
  attack.score_once(shot.scored);
  return stays;
}

/// Both lists are in the order of serials.
[[gnu::noinline]] void forget_spent_marks(State& state) {
  auto shot = state.projectiles.begin();
  auto kept = state.pierce_marks.begin();
  for (const PierceMark& mark : state.pierce_marks) {
    while (shot != state.projectiles.end() && shot->serial < mark.shot) ++shot;
    if (shot != state.projectiles.end() && shot->serial == mark.shot) *kept++ = mark;
  }
  state.pierce_marks.erase(kept, state.pierce_marks.end());
}

}  // namespace

[[gnu::flatten]] void fly_projectiles(World& world, std::vector<Hit>& hits) {
  std::vector<Projectile>& shots = world.state.projectiles;
  const auto prefetch_item = [&](const Projectile& shot) {
    world.collision.prefetch_at(shot.position);
    world.bodies.prefetch_at(shot.position);
    prefetch(&world.state.roster[shot.owner.slot].type);
  };
  auto kept = shots.begin();
  for_each_prefetched(shots, prefetch_item, [&](Projectile& shot) {
    if (!fly(world, shot, hits)) return;
    if (&*kept != &shot) *kept = shot;
    ++kept;
  });
  shots.erase(kept, shots.end());
  if (!world.state.pierce_marks.empty()) forget_spent_marks(world.state);
}

}  // namespace infinity

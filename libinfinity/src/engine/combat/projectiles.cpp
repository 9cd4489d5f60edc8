#include "engine/combat/projectiles.hpp"

#include "engine/combat/attack.hpp"
#include "engine/combat/named_boxes.hpp"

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

Leg outward_leg(Projectile& shot, const ActionSpec& spec, double dt) {
  const Vec3 before = shot.velocity;
  shot.velocity.z -= spec.gravity * dt;
  const Vec3 way = (before + shot.velocity) * (0.5 * dt);
  if (!is_high_lob(spec)) [[likely]]
    return leg_within(way, length(way), spec.range - shot.travelled);
  const double counted = length(xy(unit_or(way, Vec3{})));
  Leg leg = leg_within(way, length(way), counted > 0 ? (spec.range - shot.travelled) / counted : unlimited);
  leg.counted = counted;
  leg.is_last |= shot.position.z < shot.home.z - spec.range;
  return leg;
}

Leg homeward_leg(Projectile& shot, const ActionSpec& spec, double dt) {
  const Vec3 way = shot.home - shot.position;
  const double speed = spec.return_speed > 0 ? spec.return_speed : spec.speed;
  // Twice the range bounds the chase of an owner who outruns it.
  const Leg leg = leg_within(way, speed * dt, std::min(length(way), 2 * spec.range - shot.travelled));
  shot.velocity = leg.direction * speed;
  return leg;
}

/// Returns whether it is a shot that comes back and has not yet turned.
bool turn_back(Projectile& shot, const ActionSpec& spec) {
  if (shot.returning || spec.return_after == 0) return false;
  shot.returning = true;
  shot.travelled = 0;
  return true;
}

[[gnu::noinline]] void splash(Attack& attack, const Projectile& shot, const BodyEntry* struck) {
  const double radius = attack.spec().splash;
  const Vec3 at = shot.position;
  World& world = attack.world();
  world.bodies.for_each_in(padded({at, at}, radius), [&](const BodyEntry& body) {
    if (&body == struck || !attack.meets(body)) return;
    if (length(nearest_on_axis(body.capsule, at) - at) - body.capsule.radius > radius) return;
    const auto shows = [&](BodyPart part) {
      return !world.collision.blocked(at, point_on(body.capsule, part));
    };
    if (shows(BodyPart::Center) || shows(BodyPart::Head) || shows(BodyPart::Feet))
      attack.land(body, shot.travelled, false);
  });
  if (has_named_boxes(world))
    splash_boxes(attack, at, std::max(radius, attack.spec().radius), shot.travelled);
}

/// Returns whether it flies on.
bool fly(World& world, Projectile& shot, std::vector<Hit>& hits) {
  Attack attack(world, shot.owner.slot, shot.action, hits);
  const ActionSpec& spec = attack.spec();
  const Clock& clock = world.model.clock;
  if (spec.return_after > 0) {
    if (const Combatant* owner = living(world.state, shot.owner)) shot.home = eye_of(world.model, *owner);
    if (world.now() - shot.launched >= clock.duration(spec.return_after)) turn_back(shot, spec);
  }

  const Leg leg = shot.returning ? homeward_leg(shot, spec, clock.dt()) : outward_leg(shot, spec, clock.dt());
  const auto impact = attack.first_impact(shot.position, leg.direction, leg.length, spec.radius);
  double distance = impact ? impact->distance : leg.length;
  if (impact && impact->body == nullptr) distance = std::max(distance - surface_standoff, 0.0);
  shot.position += leg.direction * distance;
  shot.travelled += distance * leg.counted;

  if (!impact) return !leg.is_last || turn_back(shot, spec);
  const bool may_hit_box = impact->body == nullptr && has_named_boxes(world);
  if (may_hit_box && spec.splash == 0) shoot_box(attack, shot.position, spec.radius, shot.travelled);
  if (impact->body == nullptr && turn_back(shot, spec)) return true;
  if (impact->body != nullptr) {
    attack.land(*impact->body, shot.travelled, is_headshot(impact->body->capsule, shot.position));
  }
  if (spec.splash > 0) splash(attack, shot, impact->body);
  attack.score();
  return false;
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
}

}  // namespace infinity

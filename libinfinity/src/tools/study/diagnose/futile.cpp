#include "tools/study/diagnose/futile.hpp"

#include <utility>

#include "engine/core/trigonometry.hpp"

namespace infinity {
namespace {

struct Prospect {
  MissCause cause = MissCause::Scatter;
  double distance = 0;  ///< to the target, as the weapon's range measures it
  Vec3 at;              ///< where it meets the level, if it does
};

double gap_between(const Model& model, const Combatant& one, const Combatant& other) {
  return length(xy(other.body.position - one.body.position)) - capsule_of(model, one).radius -
         capsule_of(model, other).radius;
}

bool is_in_reach(const Model& model, const Combatant& self, const Combatant& target, const ActionSpec& spec) {
  const Vec2 offset = xy(target.body.position - self.body.position);
  return gap_between(model, self, target) <= range_of(model, self, spec) &&
         (offset == Vec2{} || std::abs(wrap_degrees(degrees_of(offset) - self.body.yaw)) <= spec.arc);
}

std::optional<Vec3> first_contact(Collision& collision, Vec3 from, Vec3 to, double radius) {
  const auto hit = radius > 0 ? collision.sweep_sphere(from, to, radius) : collision.trace(from, to);
  if (!hit) return std::nullopt;
  return from + unit_or(to - from, Vec3{}) * hit->distance;
}

Prospect strike_prospect(const World& world, const Combatant& self, const Combatant& target,
                         const ActionSpec& spec, bool began_in_reach) {
  const Model& model = world.model;
  const double gap = gap_between(model, self, target);
  if (const auto at = first_contact(world.collision, eye_of(model, self), center_of(model, target), 0))
    return {MissCause::Wall, gap, *at};
  if (is_in_reach(model, self, target, spec)) return {MissCause::Scatter, gap};
  if (began_in_reach) return {MissCause::Escaped, gap};
  return {gap > spec.range ? MissCause::OutOfRange : MissCause::OutOfArc, gap};
}

/// From the user's centre to the target's surface, as an area's reach is measured.
double area_distance(const Model& model, const Combatant& self, const Combatant& target) {
  return length(xy(target.body.position - self.body.position)) - capsule_of(model, target).radius;
}

/// An area that falls short of its target forgets it.
LifeId victim_meant(const Combatant& self, ActionIndex action, const ActionSpec& spec) {
  const LifeId target = self.actions[action].target;
  return spec.kind == ActionKind::Area && target.slot == none ? self.mind.target : target;
}

bool could_hit(const Model& model, const Combatant& self, const Combatant& target, const ActionSpec& spec) {
  if (spec.kind != ActionKind::Area)
    return hit_shape_of(spec.kind) == HitShape::Arc && is_in_reach(model, self, target, spec);
  const double thrown = spec.at == AreaPlace::Target ? range_of(model, self, spec) : 0;
  return area_distance(model, self, target) <= thrown + spec.radius;
}

Prospect area_prospect(const World& world, const Combatant& self, const Combatant& target,
                       const ActionSpec& spec, Vec3 middle, bool began_in_reach) {
  const double distance = area_distance(world.model, self, target);
  if (!began_in_reach) return {MissCause::OutOfRange, distance};
  const Capsule body = capsule_of(world.model, target);
  if (length(xy(body.feet - middle)) - body.radius > spec.radius) return {MissCause::Escaped, distance};
  if (const auto at = first_contact(world.collision, middle, center_of(body), 0))
    return {MissCause::Wall, distance, *at};
  return {spec.arc < 180 ? MissCause::OutOfArc : MissCause::Scatter, distance};
}

/// A shot as it leaves, against a target that stays where it is.
struct ShotPath {
  const ActionSpec& spec;
  Vec3 eye;
  Vec3 direction;
  Capsule target;

  Vec3 offset() const { return center_of(target) - eye; }
  double distance() const { return length(offset()) - target.radius; }
  bool flies() const { return hit_shape_of(spec.kind) == HitShape::Flight; }
  double radius() const { return flies() ? spec.radius : 0; }
  bool drops() const { return spec.gravity > 0 && length(xy(direction)) > 0; }

  /// Where it is once it has gone that share of the way to the target's surface.
  Vec3 at(double share) const {
    if (!drops()) return eye + direction * (share * std::max(distance() - radius(), 0.0));
    const double way = std::max(length(xy(offset())) - target.radius - radius(), 0.0);
    const double seconds = share * way / (spec.speed * length(xy(direction)));
    return eye + direction * (spec.speed * seconds) - Vec3{0, 0, spec.gravity * seconds * seconds / 2};
  }
};

std::optional<MissCause> fault_of_arc(const ShotPath& shot) {
  if (!shot.drops() || shot.at(1).z + shot.radius() >= shot.target.feet.z) return std::nullopt;
  const Vec3 offset = shot.offset();
  const double squared = shot.spec.speed * shot.spec.speed;
  const double gravity = shot.spec.gravity;
  if (squared * squared < gravity * (gravity * length_squared(xy(offset)) + 2 * offset.z * squared))
    return MissCause::TooSlow;
  // An aim that makes up for most of the drop is on its arc, and fell short by chance.
  const double straight = shot.direction.z * length(xy(offset)) / length(xy(shot.direction));
  const double drop = shot.eye.z + straight - shot.at(1).z;
  return straight - offset.z < drop / 2 ? MissCause::FallsShort : MissCause::Scatter;
}

/// A shot that strays into the level, when one at the target's centre would not, misses by chance.
std::optional<Prospect> fault_of_level(Collision& collision, const ShotPath& shot) {
  const int chords = shot.drops() ? 8 : 1;
  std::optional<Vec3> at;
  for (int i = 0; i < chords && !at; ++i)
    at = first_contact(collision, shot.at(1.0 * i / chords), shot.at((i + 1.0) / chords), shot.radius());
  if (!at) return std::nullopt;
  const auto because = [&](MissCause cause) { return Prospect{cause, shot.distance(), *at}; };
  const Vec3 center = center_of(shot.target);
  if (collision.blocked(shot.eye, center)) {
    const Vec3 head = center + Vec3{0, 0, 0.85 * shot.target.half_height};
    return because(collision.blocked(shot.eye, head) ? MissCause::Wall : MissCause::LowWall);
  }
  if (shot.radius() > 0 && collision.sweep_sphere(shot.eye, center, shot.radius()))
    return because(MissCause::Clipped);
  if (shot.drops() && at->z > std::max(shot.eye.z, center.z)) return because(MissCause::Overhead);
  return std::nullopt;
}

Prospect shot_prospect(const World& world, const ShotPath& shot, Vec3 target_velocity) {
  const ActionSpec& spec = shot.spec;
  const double distance = shot.distance();
  const double closing = shot.flies() ? std::max(-dot(target_velocity, shot.direction), 0.0) / spec.speed : 0;
  if (distance > spec.range * (1 + closing) + spec.radius + spec.splash)
    return {MissCause::OutOfRange, distance};
  if (const auto cause = fault_of_arc(shot)) return {*cause, distance};
  if (const auto blocked = fault_of_level(world.collision, shot)) return *blocked;
  const bool moves_away =
      shot.flies() && length(target_velocity) * distance / spec.speed > shot.target.radius + spec.radius;
  return {moves_away ? MissCause::Moving : MissCause::Scatter, distance};
}

}  // namespace

void FutileWatch::started(const World& world, const TickEvent& event, StateIndex state,
                          std::int32_t role_action) {
  const Combatant& self = world.state.roster[event.who];
  const ActionSpec& spec = type_of(world.model, self).actions[event.index];
  const Slot target = event.other != none ? event.other : victim_meant(self, event.index, spec).slot;
  // An area that stays is of use even if it only keeps enemies off its ground.
  if (!deals_damage(spec) || target == none || (spec.kind == ActionKind::Area && spec.duration > 0)) return;
  if (event.index >= std::ssize(weapons_)) weapons_.resize(static_cast<std::size_t>(event.index) + 1);
  Weapon& weapon = weapons_[event.index];
  weapon.role_action = role_action;
  weapon.state = state;
  weapon.began_in_reach = could_hit(world.model, self, world.state.roster[target], spec);
  ++weapon.unreleased;
  has_news_ = true;
}

void FutileWatch::landed(ActionIndex action) {
  if (action == none || action >= std::ssize(weapons_)) return;
  weapons_[action].landed = has_news_ = true;
}

bool FutileWatch::after_tick(const BrainSample& sample) {
  if (!std::exchange(has_news_, false)) return false;
  bool had_chance = false;
  for (ActionIndex action = 0; action < std::ssize(weapons_); ++action) {
    Weapon& weapon = weapons_[action];
    if (weapon.unreleased > 0 && sample.self.actions[action].phase != Phase::Windup)
      had_chance |= release(sample, weapon, action);
    has_news_ |= weapon.unreleased > 0;
    if (!std::exchange(weapon.landed, false) || !weapon.latest) continue;
    // Of several shots in flight, the last is taken for the one that hit.
    --weapon.misses[static_cast<std::size_t>(*weapon.latest)].count;
    ++sample.evidence.brains[sample.brain].actions[weapon.role_action].hits;
    end_run(sample, weapon);
  }
  return had_chance;
}

bool FutileWatch::release(const BrainSample& sample, Weapon& weapon, ActionIndex action) {
  const Model& model = sample.world.model;
  const ActionSpec& spec = type_of(model, sample.self).actions[action];
  const ActionStatus& status = sample.self.actions[action];
  const std::uint64_t attacks = std::exchange(weapon.unreleased, 0);
  const LifeId meant = victim_meant(sample.self, action, spec);
  const Combatant* target = living(sample.world.state, meant);
  if (target == nullptr && !weapon.landed) return weapon.began_in_reach;  // somebody else killed it first
  Prospect prospect;
  if (!weapon.landed && spec.kind == ActionKind::Area) {
    prospect = area_prospect(sample.world, sample.self, *target, spec, status.anchor, weapon.began_in_reach);
  } else if (!weapon.landed) {
    const ShotPath shot{spec, eye_of(model, sample.self), status.direction, capsule_of(model, *target)};
    prospect = hit_shape_of(spec.kind) == HitShape::Arc
                   ? strike_prospect(sample.world, sample.self, *target, spec, weapon.began_in_reach)
                   : shot_prospect(sample.world, shot, target->body.velocity);
  }
  sample.evidence.brains[sample.brain].actions[weapon.role_action].attacks += attacks;
  Misses& misses = weapon.misses[static_cast<std::size_t>(prospect.cause)];
  misses = {misses.count + attacks,
            misses.count == 0 ? sample.tick() : misses.first,
            sample.tick(),
            weapon.state,
            meant.slot,
            prospect.distance,
            prospect.at};
  weapon.latest = prospect.cause;
  return is_chance(prospect.cause) || prospect.cause == MissCause::Escaped;
}

void FutileWatch::end_run(const BrainSample& sample, Weapon& weapon) {
  const State& state = sample.world.state;
  for (std::size_t cause = 0; cause < miss_cause_count; ++cause) {
    const Misses misses = std::exchange(weapon.misses[cause], {});
    const auto count = static_cast<double>(misses.count);
    if (count < sample.thresholds().futile_attacks) continue;
    SymptomCounts& counts = sample.evidence.symptoms[{FindingKind::Futile, sample.brain, none,
                                                      weapon.role_action, static_cast<std::int32_t>(cause)}];
    counts.chances += misses.count;
    counts.add({.seed = state.seed,
                .who = sample.self.name,
                .tick = misses.first,
                .last_tick = misses.last,
                .size = count,
                .value = misses.value,
                .at = misses.at,
                .type = sample.self.type,
                .state = misses.state,
                .other = misses.target == none ? "" : state.roster[misses.target].name});
  }
  weapon.latest.reset();
}

void FutileWatch::finish(const BrainSample& sample) {
  for (Weapon& weapon : weapons_) end_run(sample, weapon);
  *this = {};
}

}  // namespace infinity

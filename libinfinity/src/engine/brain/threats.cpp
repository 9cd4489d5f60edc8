#include "engine/brain/threats.hpp"

#include <algorithm>
#include <tuple>

#include "engine/brain/line_of_fire.hpp"
#include "engine/collision/capsule_geometry.hpp"

namespace infinity {
namespace {

/// The part of a sphere that lies within `arc` of a heading.
struct Danger {
  Vec3 center;
  double reach = 0;
  Vec2 heading{1, 0};
  double arc = 180;

  bool touches(const Capsule& body, double margin) const {
    if (gap_from(center, body) > reach + margin) return false;
    const Vec2 offset = xy(body.feet - center);
    const double outside = std::abs(degrees_of({dot(heading, offset), cross(heading, offset)})) - arc;
    // An arc goes by the body's axis, so beside one only the margin counts.
    return outside <= 0 || (outside < 90 && length(offset) * direction_of(outside).y < margin);
  }
};

bool harms_enemies(const ActionSpec& spec) {
  return is_weapon(spec.kind) && !is_for_allies(spec);
}

/// Visits each windup of a weapon among the enemies in sight, in no fixed order.
void for_each_windup(const Senses& senses, Vec3 around, const auto& visit) {
  const World& world = senses.world();
  if (world.model.longest_threat == 0) return;
  const double range =
      std::min(world.model.longest_threat + 2 * senses.type().stats.half_height + 100, 4 * world_extent);
  world.bodies.for_each_within(around, range, {senses.self().team}, [&](const BodyEntry& entry) {
    const Combatant& enemy = world.state.roster[world.state.by_name[entry.rank]];
    if (enemy.running_kinds == 0) return;
    if (must_sense(world, senses.self(), enemy) && !has_in_sight(world.state, senses.self(), enemy)) return;
    const std::vector<ActionSpec>& specs = type_of(world.model, enemy).actions;
    for (std::size_t i = 0; i < specs.size(); ++i) {
      if (enemy.actions[i].phase == Phase::Windup && harms_enemies(specs[i]))
        visit(enemy, specs[i], enemy.actions[i]);
    }
  });
}

/// Whether it has reason to know of what that combatant has left in the world.
bool is_known_enemy(const Senses& senses, Slot slot) {
  const Combatant& owner = senses.world().state.roster[slot];
  return owner.team != senses.self().team &&
         (!owner.alive || !must_sense(senses.world(), senses.self(), owner) ||
          belief_about(senses.world().state, senses.self(), owner) != nullptr);
}

std::optional<Danger> danger_of(const Model& model, const Combatant& enemy, const ActionSpec& spec,
                                const ActionStatus& status) {
  const Vec3 center = center_of(model, enemy);
  const Vec2 forward = direction_of(enemy.body.yaw);
  if (hit_shape_of(spec.kind) == HitShape::Arc)
    return Danger{center, type_of(model, enemy).stats.radius + range_of(spec, status), forward, spec.arc};
  if (spec.kind != ActionKind::Area) return std::nullopt;
  if (status.direction != Vec3{}) return Danger{status.anchor, spec.radius, xy(status.direction), spec.arc};
  // A host that runs the actions does not say where they were placed.
  return spec.at == AreaPlace::Self ? std::optional(Danger{center, spec.radius, forward, spec.arc})
                                    : std::nullopt;
}

void for_each_danger(const Senses& senses, Vec3 around, const auto& visit) {
  const Model& model = senses.world().model;
  const State& state = senses.world().state;
  for (const Area& area : state.areas) {
    const ActionSpec& spec = action_of(model, state, area.owner, area.action);
    if (harms_enemies(spec) && is_known_enemy(senses, area.owner))
      visit(Danger{area.center, spec.radius, area.heading, spec.arc});
  }
  if (model.has_fuses) {
    for (const Projectile& shot : state.projectiles) {
      if (shot.bursts_at == never) continue;
      const ActionSpec& spec = action_of(model, state, shot.owner.slot, shot.action);
      if (harms_enemies(spec) && is_known_enemy(senses, shot.owner.slot))
        visit(Danger{shot.position, spec.splash});
    }
  }
  for_each_windup(senses, around,
                  [&](const Combatant& enemy, const ActionSpec& spec, const ActionStatus& status) {
                    if (const std::optional<Danger> danger = danger_of(model, enemy, spec, status))
                      visit(*danger);
                  });
}

/// Keeps the nearest of the places that it is offered. A tie goes by their coordinates, and not by the order.
struct NearestPlace {
  Vec3 to;
  std::optional<Vec3> place;

  bool would_take(Vec3 other) const {
    const auto key = [&](Vec3 at) { return std::tuple(length_squared(at - to), at.x, at.y, at.z); };
    return !place || key(other) < key(*place);
  }
};

}  // namespace

[[gnu::noinline]] bool is_in_danger_at(const Senses& senses, Vec3 feet, double margin) {
  Capsule body = capsule_of(senses.world().model, senses.self());
  body.feet = feet;
  bool is_touched = false;
  for_each_danger(senses, feet,
                  [&](const Danger& danger) { is_touched = is_touched || danger.touches(body, margin); });
  return is_touched;
}

[[gnu::noinline]] std::optional<Vec3> source_of_danger(const Senses& senses) {
  const Capsule body = capsule_of(senses.world().model, senses.self());
  const auto shows = [&](Vec3 from, BodyPart part) {
    return !senses.world().collision.blocked(from, point_on(body, part));
  };
  NearestPlace nearest{body.feet};
  for_each_danger(senses, body.feet, [&](const Danger& danger) {
    const Vec3 from = danger.center;
    if (danger.touches(body, 0) && nearest.would_take(from) &&
        (shows(from, BodyPart::Center) || shows(from, BodyPart::Head) || shows(from, BodyPart::Feet)))
      nearest.place = from;
  });
  return nearest.place;
}

[[gnu::noinline]] std::optional<Vec3> source_of_shot(const Senses& senses) {
  const World& world = senses.world();
  const Capsule body = capsule_of(world.model, senses.self());
  NearestPlace nearest{body.feet};
  for_each_windup(senses, body.feet,
                  [&](const Combatant& enemy, const ActionSpec& spec, const ActionStatus& status) {
                    const HitShape shape = hit_shape_of(spec.kind);
                    const Vec3 eye = eye_of(world.model, enemy);
                    if (shape == HitShape::Arc || shape == HitShape::Area || !nearest.would_take(eye)) return;
                    const double range = range_of(spec, status);
                    // A windup follows its target. Without one it goes where it points.
                    const bool is_aimed_here =
                        living(world.state, status.target) != nullptr
                            ? status.target.slot == senses.slot() && gap_from(eye, body) <= range
                            : status.direction != Vec3{} &&
                                  ray_capsule(eye, status.direction, range, body, spec.radius).has_value();
                    if (is_aimed_here && !world.collision.blocked(eye, point_on(body, spec.aim_at)))
                      nearest.place = eye;
                  });
  return nearest.place;
}

bool is_threatened(const Senses& senses) {
  return source_of_danger(senses) || source_of_shot(senses);
}

}  // namespace infinity

#include "engine/brain/line_of_fire.hpp"

#include <algorithm>

#include "engine/collision/capsule_geometry.hpp"

namespace infinity {
namespace {

/// An arc is followed as this many chords, which stray from it by 1/64 of its height.
constexpr int chords_of_an_arc = 8;

/// The path of a shot from the eye to its aim point.
struct FlightPath {
  Vec3 eye;
  Vec3 offset;
  double drop = 0;  ///< cm, over the whole flight
  int chords = 1;

  Vec3 end_of(int chord) const {
    const double share = static_cast<double>(chord) / chords;
    return eye + offset * share + Vec3{0, 0, drop * share * (1 - share)};
  }
};

/// Nothing if the shot is too slow to get there.
std::optional<FlightPath> flight_path(const ActionSpec& spec, BodyPart part, Vec3 eye,
                                      const Capsule& target) {
  const Vec3 offset = aim_point(spec, part, eye, target) - eye;
  if (!is_lobbed(spec)) return FlightPath{eye, offset};
  const std::optional<double> seconds = ballistics_of(spec).seconds_to(offset);
  if (!seconds) return std::nullopt;
  return FlightPath{eye, offset, std::min(spec.gravity * *seconds * *seconds / 2, largest_amount),
                    chords_of_an_arc};
}

}  // namespace

std::optional<BodyPart> part_in_sight(const World& world, const Combatant& self, Vec3 eye,
                                      const Capsule& target) {
  const unsigned points = std::max<unsigned>(type_of(world.model, self).senses.sight_points, 1);
  for (const BodyPart part : {BodyPart::Center, BodyPart::Head, BodyPart::Feet}) {
    if ((points >> static_cast<unsigned>(part) & 1U) != 0 &&
        !world.collision.blocked(eye, point_on(target, part)))
      return part;
  }
  return std::nullopt;
}

BodyPart part_to_aim_at(const World& world, const Combatant& self, const ActionSpec& spec, Vec3 eye,
                        const Capsule& target) {
  if (type_of(world.model, self).senses.sight_points == 0 ||
      !world.collision.blocked(eye, point_on(target, spec.aim_at)))
    return spec.aim_at;
  return part_in_sight(world, self, eye, target).value_or(spec.aim_at);
}

Vec3 aim_point(const ActionSpec& spec, BodyPart part, Vec3 eye, const Capsule& target) {
  Vec3 point = point_on(target, part);
  if (part == BodyPart::Center) [[likely]]
    return point;
  if (part == BodyPart::Feet) {
    // A thick shot must stay off the floor.
    if (hit_shape_of(spec.kind) == HitShape::Flight) point.z += std::min(spec.radius, target.half_height);
  } else if (eye.z < point.z) {
    // From below, a line to the axis would enter at the chest. This aims just inside the face.
    const double depth = std::min(head_share * target.half_height, target.radius);
    const double width = std::sqrt(depth * (2 * target.radius - depth));
    point += with_z(unit_or(xy(eye - point), Vec2{}) * (0.9 * width), 0);
  }
  return point;
}

bool is_in_range(const Model& model, const Combatant& self, const ActionSpec& spec, const Capsule& target) {
  const double range = range_of(model, self, spec);
  if (hit_shape_of(spec.kind) == HitShape::Area) return gap_from(center_of(model, self), target) <= range;
  if (hit_shape_of(spec.kind) == HitShape::Arc) {
    const Capsule own = capsule_of(model, self);
    const Vec3 offset = center_of(target) - center_of(own);
    return length(xy(offset)) - own.radius - target.radius <= range &&
           std::abs(offset.z) - own.half_height - target.half_height <= range;
  }
  const std::optional<FlightPath> path = flight_path(spec, spec.aim_at, eye_of(model, self), target);
  if (!path) return false;
  if (is_high_lob(spec)) return length(xy(path->offset)) <= range;
  double flown = 0;
  for (int i = 0; i < path->chords; ++i) flown += length(path->end_of(i + 1) - path->end_of(i));
  // The centre lies at least a radius under the surface; the other parts may lie at it.
  return flown - spec.radius - (spec.aim_at == BodyPart::Center ? target.radius : 0) <= range;
}

bool saves_its_rounds(const Model& model, const Combatant& self, ActionIndex action, const Capsule& target) {
  const ActionSpec& spec = type_of(model, self).actions[action];
  const Stats& stats = stats_of(model, self);
  if (spec.magazine == 0 || self.actions[action].reserve > 0 || stats.move_speed == 0) return false;
  const double gap = length(xy(target.feet - self.body.position)) - stats.radius - target.radius;
  return stray_at(stats, gap) > target.radius + spec.radius + spec.splash;
}

bool is_shot_clear(const World& world, const Combatant& self, const ActionSpec& spec, const Capsule& target) {
  const Vec3 eye = eye_of(world.model, self);
  Collision& collision = world.collision;
  const BodyPart part = part_to_aim_at(world, self, spec, eye, target);
  if (!leaves_line_of_sight(spec))
    return !collision.blocked(eye, point_on(target, part == spec.aim_at ? BodyPart::Center : part));
  const std::optional<FlightPath> path = flight_path(spec, part, eye, target);
  if (!path) return false;
  const double radius = hit_shape_of(spec.kind) == HitShape::Flight ? spec.radius : 0;
  for (int i = 0; i < path->chords; ++i) {
    const Vec3 from = path->end_of(i);
    const Vec3 to = path->end_of(i + 1);
    const auto wall = radius > 0 ? collision.sweep_sphere(from, to, radius) : collision.trace(from, to);
    const Vec3 direction = unit_or(to - from, Vec3{0, 0, -1});
    if (ray_capsule(from, direction, wall ? wall->distance : length(to - from), target, radius)) return true;
    if (wall) return false;
  }
  return true;
}

bool is_teammate_in_way(const World& world, const Combatant& self, const ActionSpec& spec,
                        const Combatant& target) {
  if (!world.model.rules.friendly_fire || is_for_allies(spec) || hit_shape_of(spec.kind) == HitShape::Area)
    return false;
  const Vec3 eye = eye_of(world.model, self);
  const Capsule body = capsule_of(world.model, target);
  const std::optional<FlightPath> path =
      flight_path(spec, part_to_aim_at(world, self, spec, eye, body), eye, body);
  bool is_hit = false;
  for (int i = 0; path && i < path->chords && !is_hit; ++i) {
    const Vec3 from = path->end_of(i);
    const Vec3 to = path->end_of(i + 1);
    const Vec3 direction = unit_or(to - from, Vec3{0, 0, -1});
    const std::optional<double> landing = ray_capsule(from, direction, length(to - from), body, spec.radius);
    world.bodies.for_each_in(
        padded(merged({from, from}, {to, to}), spec.radius), [&](const BodyEntry& entry) {
          is_hit =
              is_hit ||
              (entry.team == self.team && entry.rank != self.rank && entry.rank != target.rank &&
               ray_capsule(from, direction, landing.value_or(length(to - from)), entry.capsule, spec.radius));
        });
    if (landing) break;
  }
  return is_hit;
}

}  // namespace infinity

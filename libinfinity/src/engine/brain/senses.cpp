#include "engine/brain/senses.hpp"

#include "engine/brain/line_of_fire.hpp"
#include "engine/navigation/navigator.hpp"

namespace infinity {

double Senses::angle_3d() const {
  const Vec3 forward = with_z(direction_of(self_.body.yaw), 0);
  return degrees_of({dot(forward, offset_), length(cross(forward, offset_))});
}

[[gnu::noinline]] bool Senses::target_visible() const {
  if (sighted_from_ != stats().eye_height) {
    sighted_from_ = stats().eye_height;
    visible_ = world_.images == nullptr
                   ? !world_.collision.blocked(eye_of(world_.model, self_), target_center_)
                   : shows_a_sight_point();
  }
  return visible_;
}

/// A remembered target is not visible, but from another place it would be if that place shows where it was.
[[gnu::noinline]] bool Senses::shows_a_sight_point() const {
  if (!walk_ && is_image(world_, *target_)) return false;
  if (must_sense(world_, self_, *target_)) {
    if (walk_ && distance() > stats().sight_range) return false;
    // This tick's Sense step has made the same trace, unless the eye has moved.
    if (!walk_ && self_.aware.updated == world_.state.tick && self_.mind.state == self_.mind.opening_state &&
        !self_.has_changed_stats && has_in_sight(world_.state, self_, *target_))
      return true;
  }
  return part_in_sight(world_, self_, eye_of(world_.model, self_), capsule_of(world_.model, *target_))
      .has_value();
}

[[gnu::noinline]] bool Senses::good_shot(ActionIndex action) const {
  const ActionSpec& spec = type_.actions[action];
  if (!is_weapon(spec.kind)) return target_visible();
  const Capsule body = capsule_of(world_.model, *target_);
  if (saves_its_rounds(world_.model, self_, action, body)) return false;
  if (!is_in_range(world_.model, self_, spec, body)) return false;
  if (!leaves_line_of_sight(spec)) return target_visible();
  if (!walk_ && is_image(world_, *target_)) return false;
  const Vec3 eye = eye_of(world_.model, self_);
  return (!is_lobbed(spec) ||
          !world_.collision.blocked(eye, point_on(body, part_to_aim_at(world_, self_, spec, eye, body)))) &&
         is_shot_clear(world_, self_, spec, body);
}

[[gnu::noinline]] bool Senses::clear_shot(ActionIndex action) const {
  const ActionSpec& spec = type_.actions[action];
  if (!is_weapon(spec.kind)) return target_visible();
  const Capsule body = capsule_of(world_.model, *target_);
  return is_in_range(world_.model, self_, spec, body) && is_shot_clear(world_, self_, spec, body) &&
         !is_teammate_in_way(world_, self_, spec, *target_);
}

[[gnu::noinline]] bool Senses::reachable() const {
  if (world_.navigator == nullptr) return true;
  // Enough to get to one who stands against a wall, and too little to reach through it.
  double reach = 1.2 * type_.stats.radius;
  for (const ActionSpec& spec : type_.actions) {
    if (hit_shape_of(spec.kind) == HitShape::Arc && target_visible())
      reach = std::max(reach, range_of(world_.model, self_, spec) + type_.stats.radius +
                                  type_of(world_.model, *target_).stats.radius);
  }
  return world_.navigator->reaches({self_.type, self_.body.position, target_->body.position}, reach);
}

double Senses::flank() const {
  return is_overhead() ? 0 : std::abs(wrap_degrees(bearing() + 180 - target_->body.yaw));
}

bool Senses::in_cover() const {
  return world_.collision.blocked(target_eye(), center_of(world_.model, self_));
}

Vec3 Senses::target_eye() const {
  if (target_->has_changed_stats) return eye_of(world_.model, *target_);
  const BrainState& opening = type_of(world_.model, *target_).brain.states[target_->mind.opening_state];
  return target_->body.position + Vec3{0, 0, opening.stats.eye_height};
}

}  // namespace infinity

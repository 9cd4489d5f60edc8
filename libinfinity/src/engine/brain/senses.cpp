#include "engine/brain/senses.hpp"

#include "engine/brain/line_of_fire.hpp"

namespace infinity {

double Senses::angle_3d() const {
  const Vec3 forward = with_z(direction_of(self_.body.yaw), 0);
  return degrees_of({dot(forward, offset_), length(cross(forward, offset_))});
}

[[gnu::noinline]] bool Senses::target_visible() const {
  if (sighted_from_ != stats().eye_height) {
    sighted_from_ = stats().eye_height;
    visible_ = !world_.collision.blocked(eye_of(world_.model, self_), target_center_);
  }
  return visible_;
}

[[gnu::noinline]] bool Senses::good_shot(ActionIndex action) const {
  const ActionSpec& spec = type_.actions[action];
  if (!is_weapon(spec.kind)) return target_visible();
  const Capsule body = capsule_of(world_.model, *target_);
  if (saves_its_rounds(world_.model, self_, action, body)) return false;
  if (!is_in_range(world_.model, self_, spec, body)) return false;
  if (!leaves_line_of_sight(spec)) return target_visible();
  return (!is_lobbed(spec) ||
          !world_.collision.blocked(eye_of(world_.model, self_), point_on(body, spec.aim_at))) &&
         is_shot_clear(world_, self_, spec, body);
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

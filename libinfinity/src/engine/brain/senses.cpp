#include "engine/brain/senses.hpp"

namespace infinity {

double Senses::angle_3d() const {
  const Vec3 forward = with_z(direction_of(self_.body.yaw), 0);
  return degrees_of({dot(forward, offset_), length(cross(forward, offset_))});
}

[[gnu::noinline]] bool Senses::target_visible() const {
  if (sighted_from_ != state().stats.eye_height) {
    sighted_from_ = state().stats.eye_height;
    visible_ = !world_.collision.blocked(eye_of(world_.model, self_), target_center_);
  }
  return visible_;
}

bool Senses::in_cover() const {
  return world_.collision.blocked(target_eye(), center_of(world_.model, self_));
}

Vec3 Senses::target_eye() const {
  const BrainState& opening = type_of(world_.model, *target_).brain.states[target_->mind.opening_state];
  return target_->body.position + Vec3{0, 0, opening.stats.eye_height};
}

}  // namespace infinity

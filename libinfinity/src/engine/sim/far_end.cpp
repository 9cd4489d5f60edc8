#include "engine/sim/far_end.hpp"

namespace infinity {

std::optional<Vec3> far_end(const Model& model, const State& state, const Combatant& self, ActionIndex action,
                            Collision& collision) {
  const ActionSpec& spec = type_of(model, self).actions[action];
  const ActionStatus& status = self.actions[action];
  if (status.phase != Phase::Active) return std::nullopt;
  if (spec.kind == ActionKind::Beam) {
    const Vec3 eye = eye_of(model, self);
    const auto wall = collision.trace(eye, eye + status.direction * range_of(spec, status));
    return eye + status.direction * (wall ? wall->distance : range_of(spec, status));
  }
  if (spec.kind != ActionKind::Pull || status.latch == Latch::Nothing) return std::nullopt;
  if (status.latch == Latch::Geometry) return status.anchor + Vec3{0, 0, stats_of(model, self).eye_height};
  const Combatant* victim = living(state, status.target);
  return victim != nullptr ? std::optional(center_of(model, *victim)) : std::nullopt;
}

}  // namespace infinity

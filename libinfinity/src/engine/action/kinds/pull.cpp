#include "engine/action/kinds/kinds.hpp"

namespace infinity {
namespace {

/// Moves a body one tick's worth of the way, and ends the pull if that is all of it.
void carry(const Use& use, Motion& motion, Carry how, Vec3 direction, double remaining) {
  const double stride = use.spec.speed * use.world.model.clock.dt();
  if (remaining <= stride) use.finish(use.world.now());
  if (motion.dragged || remaining <= 0) return;
  motion.carry = how;
  motion.carried_by = direction * std::min(stride, remaining);
  motion.dragged = how == Carry::Along;
}

void drag(const Use& use, const Combatant& victim) {
  const Model& model = use.world.model;
  const Vec3 way = with_z(xy(use.self.body.position - victim.body.position), 0);
  const double touching = type_of(model, use.self).stats.radius + type_of(model, victim).stats.radius;
  claim_fall(use.world, use.status.target.slot, use.slot, use.index);
  carry(use, use.effects.motions[use.status.target.slot], Carry::Along, unit_or(way, Vec3{}),
        length(way) - std::max(use.spec.stop, touching));
}

void zip(const Use& use) {
  const Vec3 way = use.status.anchor - use.self.body.position;
  carry(use, use.motion(), Carry::Through, unit_or(way, Vec3{}), length(way));
}

}  // namespace

/// The Hit step says what the trace caught, and by when the pull must give up.
void release_pull(const Use& use, Time at) {
  use.keep_running(at);
  use.status.latch = Latch::Nothing;
  use.request_hit(use.status.direction);
}

void advance_pull(const Use& use) {
  if (use.world.now() > use.status.due) return use.finish(use.status.due);
  if (use.status.latch == Latch::Geometry) return zip(use);
  if (const Combatant* victim = living(use.world.state, use.status.target)) return drag(use, *victim);
  use.finish(use.world.now());
}

}  // namespace infinity

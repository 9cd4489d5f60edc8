#include "engine/action/kinds/kinds.hpp"

namespace infinity {

/// It counts from this tick, so that it covers speed times duration at any tick rate.
void release_dash(const Use& use, Time /*at*/) {
  use.keep_running(use.world.now() + use.world.model.clock.duration(use.spec.duration));
  advance_dash(use);
}

void advance_dash(const Use& use) {
  const Time slice = std::min(one_tick, use.status.due - use.world.now());
  if (slice <= 0) return use.finish(use.status.due);
  Motion& motion = use.motion();
  if (motion.dragged) return;
  const double seconds = use.world.model.clock.dt() * (static_cast<double>(slice) / one_tick);
  motion.carry = Carry::Along;
  motion.carried_by = use.status.direction * (use.spec.speed * seconds);
}

}  // namespace infinity

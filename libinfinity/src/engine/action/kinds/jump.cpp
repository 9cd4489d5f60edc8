#include "engine/action/kinds/kinds.hpp"

namespace infinity {

void release_jump(const Use& use, Time /*at*/) {
  if (!use.self.body.grounded) return;  // it left the ground during a windup
  use.motion().jump_speed =
      use.spec.speed > 0 ? use.spec.speed : stats_of(use.world.model, use.self).jump_speed;
  // It is off the ground from this tick on, however short the cooldown.
  use.finish(use.world.now() + 1);
}

}  // namespace infinity

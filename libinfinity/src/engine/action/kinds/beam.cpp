#include "engine/action/kinds/kinds.hpp"

namespace infinity {

void release_beam(const Use& use, Time at) {
  use.keep_running(at + use.world.model.clock.duration(use.spec.duration));
  use.status.scored = false;
  use.status.struck_barrier = 0;
  use.motion().impulse -= unit_or(xy(use.status.direction), Vec2{}) * use.spec.recoil;
  use.request_hit(use.status.direction);
}

void advance_beam(const Use& use) {
  if (use.world.now() < use.status.due) return use.request_hit(use.status.direction);
  halt_beam(use.world.state, use.slot, use.index);
  use.finish(use.status.due);
}

void halt_beam(State& state, Slot owner, ActionIndex action) {
  std::erase_if(state.beam_marks,
                [&](const BeamMark& mark) { return mark.owner == owner && mark.action == action; });
}

}  // namespace infinity

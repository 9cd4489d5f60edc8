#include "engine/action/kinds/kinds.hpp"
#include "engine/core/trigonometry.hpp"

namespace infinity {

void release_barrier(const Use& use, Time at) {
  State& state = use.world.state;
  const Vec2 heading = unit_or(xy(use.status.direction), direction_of(use.self.body.yaw));
  make_room_in(state.barriers, use);
  state.barriers.push_back(
      {.owner = use.slot,
       .action = use.index,
       .serial = ++state.last_serial,
       .center = use.self.body.position + with_z(heading * barrier_distance, use.spec.size.z / 2),
       .heading = heading,
       .ends = at + use.world.model.clock.duration(use.spec.duration)});
}

}  // namespace infinity

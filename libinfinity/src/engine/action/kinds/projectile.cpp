#include "engine/action/aim.hpp"
#include "engine/action/kinds/kinds.hpp"

namespace infinity {

void release_projectile(const Use& use, Time /*at*/) {
  for (int pellet = 0; pellet < static_cast<int>(use.spec.pellets); ++pellet) {
    use.world.state.projectiles.push_back({.owner = life_of(use.world.state, use.slot),
                                           .action = use.index,
                                           .position = use.eye(),
                                           .velocity = pellet_direction(use) * use.spec.speed,
                                           .home = use.eye(),
                                           .launched = use.world.now()});
  }
}

}  // namespace infinity

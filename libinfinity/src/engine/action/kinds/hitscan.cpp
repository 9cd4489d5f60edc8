#include "engine/action/aim.hpp"
#include "engine/action/kinds/kinds.hpp"

namespace infinity {

void release_hitscan(const Use& use, Time at) {
  for (int pellet = 0; pellet < static_cast<int>(use.spec.pellets); ++pellet)
    use.request_hit(pellet_direction(use), at);
}

}  // namespace infinity

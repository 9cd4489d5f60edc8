#include "engine/action/kinds/kinds.hpp"

namespace infinity {

void release_melee(const Use& use, Time at) {
  use.request_hit(use.status.direction, at);
}

}  // namespace infinity

#pragma once

#include "engine/collision/collision.hpp"
#include "infinity/host.hpp"

namespace infinity {

/// Answers the brains' queries from a host's line traces. It cannot move a body: the host does that.
std::unique_ptr<Collision> make_host_collision(decltype(HostWorld::trace) trace);

}  // namespace infinity

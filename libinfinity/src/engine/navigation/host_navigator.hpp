#pragma once

#include "engine/navigation/navigator.hpp"
#include "infinity/host.hpp"

namespace infinity {

/// Asks a host for routes; null if it has no callback. `model` must outlive the result.
std::unique_ptr<Navigator> make_host_navigator(const Model& model, decltype(HostWorld::route) route);

}  // namespace infinity

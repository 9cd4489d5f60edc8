#pragma once

#include <optional>

#include "engine/sim/simulation.hpp"
#include "infinity/diff.hpp"

namespace infinity {

/// Compares two simulations that listen, and have just started or run the same tick. It goes by names, and by
/// what can be seen of a combatant: a stat that differs matters only once it shows. Decisions come before
/// their effects, so that the cause is named.
std::optional<Divergence> find_divergence(const Simulation& first, const Simulation& second);

}  // namespace infinity

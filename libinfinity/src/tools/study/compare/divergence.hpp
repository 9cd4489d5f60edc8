#pragma once

#include <optional>
#include <string>

#include "engine/sim/simulation.hpp"

namespace infinity {

/// Where two matches of different scenarios first behave differently.
struct Divergence {
  std::uint64_t seed = 0;
  Ticks tick = 0;
  double time = 0;
  std::string who;  ///< empty if it is the match as a whole
  std::string field;
  std::string first;  ///< the field's value in each
  std::string second;
};

/// Compares two simulations that listen, and have just started or run the same tick. It goes by names, and by
/// what can be seen of a combatant: a stat that differs matters only once it shows. Decisions come before
/// their effects, so that the cause is named.
std::optional<Divergence> find_divergence(const Simulation& first, const Simulation& second);

}  // namespace infinity

#pragma once

#include <span>

#include "infinity/test.hpp"
#include "tools/study/expect/checks.hpp"

namespace infinity {

/// Plays a match and gives each of its events to `take`.
void for_each_event(Simulation& simulation, std::uint64_t seed, const Execution& execution,
                    const std::function<void(Event)>& take);

/// Plays the failure's match again for the few events before and after it that involve its combatant.
void add_nearby_events(Simulation& simulation, const Execution& execution, TestFailure& failure);

/// Where the events first differ from the golden log at `path`, in the fields that the log has. `version` is
/// that of the simulation that played them.
std::optional<Violation> compare_with_log(const std::string& path, std::span<const Event> events,
                                          int version);

}  // namespace infinity

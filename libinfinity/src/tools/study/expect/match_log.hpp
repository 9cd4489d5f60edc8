#pragma once

#include "tools/study/expect/test_run.hpp"

namespace infinity {

/// Plays a match and gives each of its events to `take`.
void for_each_event(Simulation& simulation, std::uint64_t seed, const std::function<void(Event)>& take);

/// Plays the failure's match again for the few events before and after its breach that involve its combatant.
void add_nearby_events(Simulation& simulation, TestFailure& failure);

/// Where a log first differs from the one stored at `path`, however that file's text is encoded. `log` is the
/// events, a line each.
std::optional<Breach> compare_with_stored(const std::string& path, std::string_view log,
                                          std::span<const Event> events);

}  // namespace infinity

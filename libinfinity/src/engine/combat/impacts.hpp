#pragma once

// Impact events, for a host that has asked for them. None of these changes the state.

#include <span>

#include "engine/combat/attack.hpp"

namespace infinity {

inline bool logs_impacts(const Attack& attack) {
  const EventLog& events = attack.world().events;
  return events.has_impacts && events.enabled;
}

/// Where a shot along `path` touches what it has met.
void log_impact(const Attack& attack, const ShotPath& path, const Impact& impact);

/// For a strike or a beam: the point of each victim that is nearest to `from`.
void log_touches(const Attack& attack, Vec3 from, std::span<const Hit> hits);

/// Of a fuse, or a pulse of an area.
void log_burst(const Attack& attack, Vec3 at);

}  // namespace infinity

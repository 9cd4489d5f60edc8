#pragma once

// Those whom a combatant could take as its target, and how well it can get at each.

#include <span>
#include <tuple>

#include "engine/spatial/world.hpp"

namespace infinity {

/// Where one combatant looks for a target.
struct Lookout {
  Lookout(const World& of, const Combatant& who)
      : world(of), self(who), stats(stats_of(of.model, who)), center(center_of(of.model, who)) {}

  bool has_in_range(Vec3 point) const {
    return length_squared(point - center) <= stats.sight_range * stats.sight_range;
  }
  bool faces(Vec3 point) const;

  const World& world;
  const Combatant& self;
  const Stats& stats;
  Vec3 center;
  bool picks_allies = stats.targeting == Targeting::WeakestAlly;
};

/// The classes of target, best first.
enum class Access : std::uint8_t {
  InReach,    ///< visible, and in range of a weapon
  Visible,    ///< and it can walk to within range
  Reachable,  ///< hidden, but a route leads there
  Stranded,   ///< visible, but it cannot get within range
  Lost,
};

/// It has no default values, so that a buffer of them costs nothing to make.
struct Candidate {
  Slot slot;
  std::int32_t rank;
  double distance_squared;
};

inline bool is_nearer(const Candidate& a, const Candidate& b) {
  return std::tie(a.distance_squared, a.rank) < std::tie(b.distance_squared, b.rank);
}

inline constexpr std::size_t most_candidates = 200;

/// The nearest enemies or teammates in range and, if they could be its target, in the cone, in any order, as
/// many as fit in `buffer`. Ties go to the lower name. With `perception`, the enemies are those that it has
/// in mind.
std::span<Candidate> nearest_candidates(const Lookout& lookout, bool allies, std::span<Candidate> buffer);

/// Whether it sees one of the other's sight points, or a part that one of its weapons aims at.
bool sees(const Lookout& lookout, const Combatant& other);

/// The class of one that it sees. Without a weapon for it, that is `InReach`.
Access access_to_seen(const Lookout& lookout, const Combatant& other);

Access access_to_hidden(const Lookout& lookout, const Combatant& other);

}  // namespace infinity

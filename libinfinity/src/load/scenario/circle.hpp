#pragma once

#include <optional>
#include <vector>

#include "load/scenario/arena.hpp"
#include "load/scenario/ground.hpp"

namespace infinity {

/// The capsules of one team.
using Formation = std::vector<Capsule>;

/// Stands the teams evenly on a circle round the arena's centre, the first at -X, each as a square block. The
/// circle is 30 m across, or as large as leaves ground under everyone, free and on one floor if it can;
/// nothing if none does.
std::optional<std::vector<Formation>> stand_on_circle(std::vector<Formation> teams, const Arena& arena,
                                                      Ground& ground);

}  // namespace infinity

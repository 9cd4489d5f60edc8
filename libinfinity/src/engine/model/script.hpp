#pragma once

#include <optional>
#include <vector>

#include "engine/core/time.hpp"
#include "engine/core/vector.hpp"
#include "engine/model/index.hpp"

namespace infinity {

/// One line of a `script`. Where several apply in a tick, a later one's move or yaw replaces an earlier
/// one's.
struct ScriptStep {
  Ticks first = 0;  ///< the first tick at or after `time`
  Ticks end = 0;    ///< the first tick at or after `time + for`, and at least `first + 1`
  std::optional<Vec2> move;
  std::optional<double> yaw;       ///< key `yaw`: degrees to turn toward
  std::vector<ActionIndex> press;  ///< key `press`: a name or a list of names
  MemberIndex aim_member = none;   ///< key `aim` with a name
  std::optional<Vec3> aim_point;   ///< key `aim` with a point
};

}  // namespace infinity

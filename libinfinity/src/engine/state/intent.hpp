#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/core/time.hpp"
#include "engine/core/vector.hpp"
#include "engine/state/life_id.hpp"

namespace infinity {

/// One action, held or tapped in one tick.
struct Press {
  ActionIndex action = none;
  LifeId target;  ///< whom to aim at, with lead; without one it goes along `aim`
  Vec3 aim;       ///< of any length; zero for the intent's
  bool held = true;
  Time late = 0;   ///< of a tap: how long before this tick it fell due
  Time every = 0;  ///< of a tap: the period of further taps, some of which may fall due in this tick
};

/// All that a brain, a script or a host's player wants in one tick. Nothing downstream knows which it was.
struct Intent {
  Vec2 move;                   ///< the Move step clamps it to length 1
  std::optional<double> yaw;   ///< degrees to turn toward
  Vec3 aim;                    ///< of any length; zero for forward
  Vec2 displacement;           ///< cm to slide in this tick, whatever the velocity, which it leaves as it is
  std::vector<Press> presses;  ///< at most one for each action
  bool wary = false;           ///< it would rather stop than walk, jump or be jostled out of the level
};

/// Empties an intent and keeps its memory.
inline void clear(Intent& intent) {
  intent.move = {};
  intent.yaw.reset();
  intent.aim = {};
  intent.displacement = {};
  intent.presses.clear();
  intent.wary = false;
}

/// Adds a press, in place of an earlier one of the same action.
inline void add_press(Intent& intent, const Press& press) {
  const auto earlier = std::find_if(intent.presses.begin(), intent.presses.end(),
                                    [&](const Press& other) { return other.action == press.action; });
  if (earlier == intent.presses.end()) {
    intent.presses.push_back(press);
  } else {
    *earlier = press;
  }
}

}  // namespace infinity

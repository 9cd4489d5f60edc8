#pragma once

#include <vector>

#include "tools/study/diagnose/brain_sample.hpp"

namespace infinity {

enum class Blockage : std::uint8_t {
  Mutual,    ///< each walks into the next, in a ring of two or more
  Standing,  ///< the body in the way stands idle
};

/// Finds walkers that other bodies keep in one place. A queue is no deadlock if its head moves or fights.
class DeadlockWatch {
 public:
  /// Looks at everybody. It need not be called on every tick.
  void sample(const MatchSample& match);
  void finish(const MatchSample& match);

  /// It attacked, or was hurt.
  void note_fighting(Slot slot);

 private:
  struct Hold {
    Ticks since = none;  ///< from when it has stayed near `anchor`, out of any fight
    Ticks last = 0;
    Vec3 anchor;
    bool walks = false;  ///< it has wanted to for all that time; otherwise, for none of it
    bool fought = false;
    Slot blocker = none;  ///< set once this is a deadlock
    Blockage blockage = Blockage::Mutual;
    StateIndex state = 0;
    TypeIndex type = 0;
    std::uint32_t generation = 0;
  };

  void follow_queue(const MatchSample& match, Slot slot);
  void end_hold(const MatchSample& match, Slot slot);

  std::vector<Hold> holds_;  ///< by slot
};

}  // namespace infinity

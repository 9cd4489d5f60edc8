#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/core/time.hpp"
#include "engine/core/vector.hpp"
#include "engine/state/life_id.hpp"
#include "engine/state/route.hpp"

namespace infinity {

/// Before any match began.
inline constexpr Ticks long_ago = -(Ticks{1} << 40);

/// What a brain remembers of one of its states.
struct StateRecord {
  Ticks spent = 0;        ///< alive in it, over the whole match
  Ticks left = long_ago;  ///< when it last left it in this life
};

/// What a brain remembers of an active state that is not its leaf.
struct ActiveParent {
  Ticks entered = 0;
  double roll = 0;
  Time rethink_due = never;
};

/// A combatant's standing with one of its brain's tokens.
struct TokenClaim {
  LifeId against;  ///< its target, as Decide last began
  bool held = false;
  Ticks since = long_ago;         ///< when it took the token or, without it, first asked in vain
  Ticks wanted_until = long_ago;  ///< the last tick in which it counts as waiting
};

/// What one running task remembers. It is reset when its state or pattern is entered.
struct TaskMemory {
  Time due = 0;  ///< at first, the moment of entry
  Vec2 point;
  double height = 0;      ///< of the ground at `point`, for a task that needs it
  std::int32_t step = 0;  ///< 0 until the task first changes it
};

/// The changing part of a brain and its senses.
struct Mind {
  StateIndex state = 0;          ///< a leaf
  StateIndex opening_state = 0;  ///< as the tick began, which is what others sense
  LifeId target;
  Time retarget_due = 0;
  std::int32_t pattern = none;
  bool arrived = false;
  Ticks entered = 0;
  Time pattern_ends = 0;  ///< on the state's clock
  double roll = 0;
  double phase = 0;  ///< seconds that `phase: random` adds to waves
  std::vector<StateRecord> states;
  std::vector<TaskMemory> tasks;     ///< for the state's `do` tasks, then the pattern's
  std::uint64_t spent_rules = 0;     ///< a bit for each `once` rule that has fired in this life
  std::uint64_t done_reactions = 0;  ///< a bit for each reaction that has started and whose guard still holds
  Route route;
  std::array<LifeId, 3> given_up;  ///< the last living targets that it left for a better one, latest first
  std::vector<std::uint8_t> host_bytes;  ///< what a host's tasks remember: an equal share for each of `tasks`
  std::vector<ActiveParent> parents;     ///< by depth, with room for the deepest path
  std::vector<TokenClaim> tokens;        ///< as Brain::tokens
};

}  // namespace infinity

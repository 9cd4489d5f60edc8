#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "engine/core/time.hpp"
#include "engine/state/life_id.hpp"
#include "infinity/event.hpp"

namespace infinity {

// The causes of a change of state that are no rule.
inline constexpr std::int32_t by_rethink = -2;
inline constexpr std::int32_t by_lost_token = -3;
inline constexpr std::int32_t by_start = -4;

/// What `because` says for each of those, in that order.
inline constexpr std::array<std::string_view, 3> ruleless_causes{"rethink", "token lost", "start"};

/// An event as a tick records it: indices only. `describe` turns it into an Event with names.
struct TickEvent {
  EventKind kind = EventKind::Spawn;
  Slot who = none;
  Slot other = none;  ///< the target, the ally or the attacker
  std::int32_t index =
      none;  ///< the state entered, the pattern, or the action (the attacker's, if there is one)
  StateIndex state = none;   ///< the state left, or the pattern's
  std::int32_t rule = none;  ///< into the rules of the state left, or another cause
  std::int32_t kept = 0;     ///< how many of the outermost states stay active
  Vec3 at;                   ///< also an action's origin
  Vec3 direction;            ///< also an impact's normal
  double amount = 0;
  double health = 0;
  std::int32_t by_kills = 0;
  std::int32_t by_deaths = 0;
  bool flag = false;  ///< `found`, `headshot` or `solid`
  bool crit = false;
  double raw = 0;
  double absorbed = 0;
  std::int32_t type = none;  ///< in KitNames, as is `effect`
  std::int32_t effect = none;
  std::int32_t stacks = 0;
  std::int32_t box = none;
};

/// What a recording shows of a tick, though it is no event and leaves nothing in the state.
struct TickDetail {
  /// The first four say how a child fared in its parent's choice. Recordings store their numbers.
  enum class Kind : std::uint8_t { Scored, FailedWhen, NoToken, NoChild, BurstShot, AreaRelease };

  Kind kind = Kind::Scored;
  Slot who = none;
  std::int32_t index = none;  ///< the child, or the action
  double score = 0;           ///< with any stickiness
  Vec3 at;
  Vec3 direction;
};

/// The events of one tick. While nobody listens it keeps none.
struct EventLog {
  bool enabled = false;
  bool has_impacts = false;
  std::vector<TickEvent> entries;
  std::vector<TickDetail> details;

  void add(const TickEvent& event) {
    if (enabled) entries.push_back(event);
  }

  void add_detail(const TickDetail& detail) {
    if (enabled) details.push_back(detail);
  }

  void clear() {
    entries.clear();
    details.clear();
  }
};

}  // namespace infinity

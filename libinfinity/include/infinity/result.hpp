#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "infinity/vector.hpp"

namespace infinity {

struct TimeInState {
  std::string state;
  double seconds = 0;
};

/// One combatant, as it stands and what it has done.
struct EffectUptime {
  std::string effect;
  double seconds = 0;
};

struct CombatantResult {
  std::string name;
  std::string team;
  std::string character;
  std::string state;  ///< of its brain
  double health = 0;  ///< 0 while dead
  Vec3 at;
  double yaw = 0;
  int kills = 0;  ///< of enemies
  int deaths = 0;
  std::int64_t shots = 0;  ///< each pellet, beam and strike is one
  std::int64_t hits = 0;   ///< shots that hit anyone
  double damage_dealt = 0;
  double damage_taken = 0;
  std::vector<TimeInState> time_in_state;  ///< while alive, for the states it spent time in
  double overkill = 0;                     ///< the part of `damage_dealt` beyond its victims' health
  double healing = 0;                      ///< the health that it gave, to itself too
  double absorbed = 0;                     ///< the part of `damage_taken` that its pools held
  std::vector<EffectUptime> uptime = {};   ///< of the effects that it had
};

/// A match so far, or its end.
struct MatchResult {
  std::string scenario;
  std::uint64_t seed = 0;
  bool swapped = false;
  std::int64_t ticks = 0;
  double time = 0;         ///< seconds
  std::string winner;      ///< empty in a draw or before the end
  std::string reason;      ///< elimination, time_limit, score_limit or objective; empty before the end
  std::uint64_t hash = 0;  ///< of the whole state
  std::vector<CombatantResult> combatants;  ///< sorted by name
};

}  // namespace infinity

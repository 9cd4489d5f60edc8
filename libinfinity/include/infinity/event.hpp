#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "infinity/vector.hpp"

namespace infinity {

/// Later releases may add kinds.
enum class EventKind : std::uint8_t {
  Spawn,     ///< who, team, character, at
  State,     ///< who, from, to, because, path
  Target,    ///< who, target
  Pattern,   ///< who, pattern
  Action,    ///< who, action, target, origin, direction
  Reaction,  ///< who, action, ally
  Cover,     ///< who, found, at
  Damage,    ///< who, by, action, amount, health, headshot, raw, absorbed, crit, type, effect
  Heal,      ///< who, by, action, amount, health
  Kill,      ///< who, team, by, by_team, action, by_kills, by_deaths
  End,       ///< winner, reason
  Effect,    ///< who, by, effect, stacks
  Box,       ///< box, solid, by, action, amount, health

  /// who, action, target, at, normal: an attack of `who` meets a body, a barrier or the level, or bursts with
  /// no normal. It arises only with `MatchOptions::impacts`, and is in no log or recording.
  Impact = 64,
};

/// Something that happened in a match. Its kind says which fields are set; an empty name means none.
struct Event {
  EventKind kind = EventKind::Spawn;
  std::int64_t tick = 0;
  double time = 0;  ///< seconds

  std::string who;  ///< the combatant it happened to
  std::string team;
  std::string character;
  std::string from;     ///< the state left
  std::string to;       ///< the state entered
  std::string because;  ///< the guard, as written
  std::string target;
  std::string pattern;
  std::string action;
  std::string ally;
  std::string by;
  std::string by_team;
  std::string winner;
  std::string reason;
  Vec3 at;
  Vec3 origin;
  Vec3 direction;
  double amount = 0;
  double health = 0;  ///< what is left afterwards
  int by_kills = 0;
  int by_deaths = 0;
  bool found = false;
  bool headshot = false;
  bool crit = false;
  double raw = 0;       ///< the damage before mitigation
  double absorbed = 0;  ///< the part of `amount` that pools held
  std::string type;     ///< of the damage
  std::string effect;
  int stacks = 0;  ///< 0 when the effect ends
  std::string box;
  bool solid = false;
  std::vector<std::string> path;  ///< the active states, from the outermost to `to`
  Vec3 normal;
  bool retracted = false;  ///< it was announced before, and a rollback has undone it

  friend bool operator==(const Event&, const Event&) = default;
};

}  // namespace infinity

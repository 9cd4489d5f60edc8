#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/platform.hpp"
#include "engine/core/random.hpp"
#include "engine/state/action_status.hpp"
#include "engine/state/awareness.hpp"
#include "engine/state/body.hpp"
#include "engine/state/kit_state.hpp"
#include "engine/state/mind.hpp"
#include "engine/state/objective_state.hpp"
#include "engine/state/placed.hpp"

namespace infinity {

/// The last damage taken in this life.
struct Wound {
  Ticks tick = long_ago;
  LifeId by;
  Vec2 from;  ///< where the attacker stood
};

/// The last hit, push or pull by an enemy, who gets the kill for a fall soon after.
struct FallCredit {
  Ticks tick = long_ago;  ///< it may belong to an earlier life
  Slot by = none;
  ActionIndex action = none;
};

struct Tally {
  std::int32_t kills = 0;
  std::int32_t deaths = 0;
  std::int64_t shots = 0;
  std::int64_t hits = 0;
  double damage_dealt = 0;
  double damage_taken = 0;
  double overkill = 0;
  double healing = 0;   ///< the health that it gave, to itself too
  double absorbed = 0;  ///< the part of `damage_taken` that its pools held
};

/// What a rewind goes back to.
struct Moment {
  Vec3 position;
  double health = 0;
};

/// A crowd's speed goes by the cache lines that a tick reads of each, so what every tick needs stands
/// together: here, and at the start of Mind, Route and Awareness.
struct alignas(cache_line) Combatant {
  Body body;
  double health = 0;
  bool alive = false;
  bool present = false;            ///< false until it first spawns, and in a slot that a host has vacated
  bool has_changed_stats = false;  ///< `kit.current` applies; `refresh_stats` sets this and `blocks`
  std::uint8_t blocks = 0;         ///< those of all its effects
  std::uint32_t generation = 0;
  std::int32_t rank = 0;  ///< its place in State::by_name
  TeamIndex team = 0;
  TypeIndex type = 0;
  Slot owner = none;                ///< of a summon; never itself a summon
  std::uint32_t running_kinds = 0;  ///< a bit for each ActionKind of which it runs an action
  MemberIndex member = none;        ///< `none` if it is a summon, or a host added it
  Mind mind;
  std::vector<ActionStatus> actions;
  alignas(cache_line) Wound wound;
  Time respawn_at = never;
  std::vector<Moment> history;  ///< a ring indexed by tick / stride; empty without a rewind action
  Awareness aware;
  RandomStreams random;
  FallCredit fall_credit;
  Ticks born = 0;  ///< the first tick in which it acts in this life
  Time protected_until = 0;
  Time leaves_at = never;  ///< when a summon's time is up
  Tally tally;
  Vec3 home;  ///< where one that is no member appears
  double home_yaw = 0;
  std::string name;
  KitState kit;
};

struct Projectile {
  LifeId owner;
  ActionIndex action = 0;
  bool returning = false;
  bool scored = false;        ///< it has been counted as a hit, and flown on
  std::uint16_t ordinal = 0;  ///< among those of its action and tick, for `ObjectView::id`
  Vec3 position;
  Vec3 velocity;
  Vec3 home;             ///< the owner's eye, when last seen in the life that fired it
  double travelled = 0;  ///< cm, on this leg
  Time launched = 0;
  Time bursts_at = never;    ///< once it rests on its fuse
  LifeId target;             ///< if it is homing
  double range = 0;          ///< if that is an expression
  std::uint64_t serial = 0;  ///< if it pierces
};

/// A body that a projectile has passed through on this leg.
struct PierceMark {
  std::uint64_t shot = 0;  ///< its serial
  LifeId victim;
};

/// A body that a burning beam has already hit. A named box has no slot, and its index as `generation`.
struct BeamMark {
  Slot owner = none;
  ActionIndex action = 0;
  LifeId victim;
};

enum class EndReason : std::uint8_t { None, Elimination, TimeLimit, ScoreLimit, Objective };

/// All that changes in a match. It holds no pointer, so a copy is a snapshot. state/fields.hpp lists every
/// field of every struct in it: a field that is missing there is missing from the hash.
struct State {
  std::uint64_t seed = 0;
  bool swapped = false;
  Ticks tick = 0;  ///< the next one to run, and so the number that have run
  EndReason reason = EndReason::None;
  TeamIndex winner = none;
  std::vector<Combatant> roster;
  std::vector<Slot> by_name;  ///< the present combatants; every step takes them in this order
  std::vector<std::int32_t> team_kills;
  std::vector<Projectile> projectiles;
  std::vector<BeamMark> beam_marks;
  std::vector<UnansweredDeath> unanswered;
  std::vector<ZoneStatus> zones;  ///< for each zone, each team's
  std::vector<BoxStatus> boxes;   ///< as Objectives::boxes
  std::vector<Area> areas;        ///< oldest first, as are `barriers`
  std::vector<Barrier> barriers;
  std::vector<PierceMark> pierce_marks;  ///< sorted by shot
  std::uint64_t last_serial = 0;         ///< given to a barrier or a piercing projectile
};

/// A member that has not yet entered.
inline bool is_waiting(const Combatant& self) {
  return !self.present && self.member != none;
}

/// Whether its slot is neither in use nor kept for someone.
inline bool is_vacant(const Combatant& self) {
  return !self.present && self.member == none && self.owner == none;
}

/// Whom a combatant's deeds count for.
inline Slot owner_of(const State& state, Slot slot) {
  return state.roster[slot].owner == none ? slot : state.roster[slot].owner;
}

inline Obstacle obstacle_to(const ActionSpec& spec, const ActionStatus& status, const Combatant& self,
                            Time now) {
  const Obstacle obstacle = obstacle_to(spec, status, self.body.grounded, now);
  return obstacle == Obstacle::None && (self.blocks & blocks_act) != 0 ? Obstacle::Blocked : obstacle;
}

inline LifeId life_of(const State& state, Slot slot) {
  return {slot, state.roster[slot].generation};
}

/// The combatant, if that life is still going on.
inline const Combatant* living(const State& state, LifeId id) {
  if (id.slot == none) return nullptr;
  const Combatant& combatant = state.roster[id.slot];
  return combatant.alive && combatant.generation == id.generation ? &combatant : nullptr;
}

}  // namespace infinity

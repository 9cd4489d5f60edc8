#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/sim/simulation.hpp"
#include "tools/study/execution.hpp"
#include "tools/study/plan.hpp"

namespace infinity {

/// A combatant, and the names of the figures that are kept for it.
struct Role {
  std::string name;
  std::string team;
  std::string character;
  std::vector<std::string> weapons;  ///< its actions that deal damage
  std::vector<std::string> states;

  friend bool operator==(const Role&, const Role&) = default;
};

/// All that is needed of a scenario to make sense of its matches' rows.
struct RowLayout {
  std::string scenario;
  int tick_rate = 60;
  std::vector<std::string> teams;  ///< sorted
  std::vector<Role> roles;         ///< sorted by name

  friend bool operator==(const RowLayout&, const RowLayout&) = default;
};

RowLayout layout_of(const Model& model);

/// What one combatant did, in one match or summed over many.
struct Deeds {
  std::int64_t kills = 0;
  std::int64_t deaths = 0;
  std::int64_t shots = 0;
  std::int64_t hits = 0;
  double damage_dealt = 0;
  double damage_taken = 0;
};

/// What a batch keeps of one match.
struct MatchRow {
  MatchId id;
  TeamIndex winner = none;
  EndReason reason = EndReason::None;
  Ticks ticks = 0;
  std::uint64_t hash = 0;
  Ticks first_kill = none;  ///< the tick of the first death

  /// How clearly the winner won, from 0 to 1: the share of its health that it kept or, in a deathmatch, its
  /// lead as a share of its kills. 0 in a draw.
  double margin = 0;

  std::vector<std::int64_t> team_kills;
  std::vector<Deeds> deeds;           ///< for each role
  std::vector<double> weapon_damage;  ///< for each role's weapons, role after role
  std::vector<Ticks> state_ticks;     ///< for each role's states, role after role
};

/// A row of zeros in the layout's shape.
MatchRow blank_row(const RowLayout& layout);

/// Plays one match after another on one Simulation.
class RowPlayer {
 public:
  /// The execution must outlive it.
  RowPlayer(const std::shared_ptr<const Model>& model, const Execution& execution);

  /// The row is unfinished if the execution was stopped meanwhile.
  MatchRow play(const MatchId& id);

 private:
  void note_events(MatchRow& row) const;
  void note_end(MatchRow& row) const;

  const Execution* execution_;
  Simulation simulation_;
  MatchRow blank_;
  std::vector<std::vector<std::int32_t>> damage_columns_;  ///< by slot and action; `none` if it deals none
};

}  // namespace infinity

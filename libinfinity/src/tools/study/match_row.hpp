#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "engine/sim/simulation.hpp"
#include "tools/study/metric.hpp"
#include "tools/study/plan.hpp"

namespace infinity {

/// A member of the scenario, and the names of its columns. A combatant that joins later has none.
struct Role {
  std::string name;
  std::string team;
  std::string character;
  std::vector<std::string> weapons;  ///< its actions that deal damage, then its summons' as CHARACTER/ACTION
  std::vector<std::string> states;

  friend bool operator==(const Role&, const Role&) = default;
};

/// The names and the tick rate that the numbers in a row refer to.
struct RowLayout {
  std::string scenario;
  int tick_rate = 60;
  std::vector<std::string> teams;    ///< sorted
  std::vector<Role> roles;           ///< sorted by name
  std::vector<std::string> effects;  ///< sorted
  std::vector<std::string> metrics;
  bool is_of_release_1 = false;  ///< its results have no overkill, healing or absorbed damage

  friend bool operator==(const RowLayout&, const RowLayout&) = default;
};

/// Throws a Refusal if a metric is in error.
RowLayout layout_of(const Model& model, const std::vector<std::string>& metrics = {});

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
  std::vector<Tally> tallies;         ///< for each role
  std::vector<double> weapon_damage;  ///< for each role's weapons, role after role
  std::vector<Ticks> state_ticks;     ///< for each role's states, role after role
  std::vector<Ticks> effect_ticks;    ///< for each effect, role after role
  std::vector<double> metrics;
};

/// A row of zeros in the layout's shape.
MatchRow blank_row(const RowLayout& layout);

/// Fills in the row of a match as its owner steps it. The simulation must be listening for events.
class RowRecorder {
 public:
  explicit RowRecorder(const Model& model, const std::vector<std::string>& metrics = {});

  const MatchRow& blank() const { return blank_; }
  void add_tick(const Simulation& simulation, MatchRow& row) const;
  void add_end(Simulation& simulation, MatchRow& row) const;

 private:
  struct Columns {
    std::vector<std::int32_t> damage;  ///< into `weapon_damage`, by action; `none` if it deals none
    std::size_t first_state = 0;       ///< into `state_ticks`
    std::map<TypeIndex, std::vector<std::int32_t>> summoned;  ///< as `damage`, for its summons
  };

  MatchRow blank_;
  std::vector<Metric> metrics_;
  std::vector<Columns> columns_;  ///< by member
};

}  // namespace infinity

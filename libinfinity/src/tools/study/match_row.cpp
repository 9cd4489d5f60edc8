#include "tools/study/match_row.hpp"

#include <algorithm>

#include "engine/state/anatomy.hpp"
#include "engine/state/state_hash.hpp"
#include "tools/study/statistics.hpp"

namespace infinity {
namespace {

double margin_of(const Model& model, const State& state) {
  if (state.winner == none) return 0;
  if (model.rules.mode == Mode::Deathmatch) {
    std::int32_t runner_up = 0;
    for (TeamIndex team = 0; team < std::ssize(state.team_kills); ++team)
      if (team != state.winner) runner_up = std::max(runner_up, state.team_kills[team]);
    return ratio(state.team_kills[state.winner] - runner_up, state.team_kills[state.winner]);
  }
  double kept = 0;
  double full = 0;
  for (const Combatant& combatant : state.roster) {
    if (combatant.team != state.winner || !combatant.present || combatant.owner != none) continue;
    kept += combatant.alive ? combatant.health : 0;
    full += type_of(model, combatant).stats.health;
  }
  return ratio(kept, full);
}

std::vector<Metric> compiled(const Model& model, const std::vector<std::string>& texts) {
  std::vector<Metric> metrics;
  metrics.reserve(texts.size());
  for (const std::string& text : texts) metrics.emplace_back(model, text);
  return metrics;
}

}  // namespace

RowLayout layout_of(const Model& model, const std::vector<std::string>& metrics) {
  compiled(model, metrics);
  RowLayout layout{.scenario = model.name,
                   .tick_rate = model.clock.tick_rate(),
                   .effects = model.kits.names.effects,
                   .metrics = metrics};
  for (const Team& team : model.teams) layout.teams.push_back(team.name);
  for (const Member& member : model.members) {
    const CharacterType& type = model.types[member.type];
    Role role{.name = member.name, .team = model.teams[member.team].name, .character = type.name};
    for (const ActionSpec& action : type.actions)
      if (deals_damage(action)) role.weapons.push_back(action.name);
    for (const SummonRoom& room : type.summons) {
      for (const ActionSpec& action : model.types[room.type].actions)
        if (deals_damage(action)) role.weapons.push_back(model.types[room.type].name + '/' + action.name);
    }
    for (const BrainState& state : type.brain.states) role.states.push_back(state.name);
    layout.roles.push_back(std::move(role));
  }
  return layout;
}

MatchRow blank_row(const RowLayout& layout) {
  MatchRow row;
  row.team_kills.resize(layout.teams.size());
  row.tallies.resize(layout.roles.size());
  row.effect_ticks.resize(layout.roles.size() * layout.effects.size());
  row.metrics.resize(layout.metrics.size());
  for (const Role& role : layout.roles) {
    row.weapon_damage.insert(row.weapon_damage.end(), role.weapons.size(), 0);
    row.state_ticks.insert(row.state_ticks.end(), role.states.size(), 0);
  }
  return row;
}

RowRecorder::RowRecorder(const Model& model, const std::vector<std::string>& metrics)
    : blank_(blank_row(layout_of(model, metrics))), metrics_(compiled(model, metrics)) {
  std::int32_t weapons = 0;
  std::size_t states = 0;
  for (const Member& member : model.members) {
    const CharacterType& type = model.types[member.type];
    Columns& columns = columns_.emplace_back(Columns{.first_state = states});
    for (const ActionSpec& action : type.actions)
      columns.damage.push_back(deals_damage(action) ? weapons++ : none);
    for (const SummonRoom& room : type.summons) {
      for (const ActionSpec& action : model.types[room.type].actions)
        columns.summoned[room.type].push_back(deals_damage(action) ? weapons++ : none);
    }
    states += type.brain.states.size();
  }
}

void RowRecorder::add_tick(const Simulation& simulation, MatchRow& row) const {
  for (const TickEvent& event : simulation.events()) {
    if (event.kind == EventKind::Kill && row.first_kill == none) row.first_kill = simulation.state().tick - 1;
    if (event.kind != EventKind::Damage || event.other == none || event.index == none) continue;
    const State& state = simulation.state();
    const Combatant& by = state.roster[event.other];
    const MemberIndex member = state.roster[owner_of(state, event.other)].member;
    if (member == none) continue;
    const Columns& columns = columns_[member];
    const std::int32_t column =
        (by.owner == none ? columns.damage : columns.summoned.at(by.type))[event.index];
    if (column != none) row.weapon_damage[column] += event.amount;
  }
}

void RowRecorder::add_end(Simulation& simulation, MatchRow& row) const {
  const State& state = simulation.state();
  row.winner = state.winner;
  row.reason = state.reason;
  row.ticks = state.tick;
  row.hash = hash_of(state);
  row.margin = margin_of(simulation.model(), state);
  std::copy(state.team_kills.begin(), state.team_kills.end(), row.team_kills.begin());
  for (const Combatant& combatant : state.roster) {
    if (combatant.member == none) continue;
    row.tallies[combatant.member] = combatant.tally;
    std::size_t column = columns_[combatant.member].first_state;
    for (const StateRecord& record : combatant.mind.states) row.state_ticks[column++] = record.spent;
    const std::vector<Ticks>& effects = combatant.kit.effect_ticks;
    std::ranges::copy(effects, row.effect_ticks.begin() + combatant.member * std::ssize(effects));
  }
  for (std::size_t i = 0; i < metrics_.size(); ++i) row.metrics[i] = metrics_[i].value(simulation);
}

}  // namespace infinity

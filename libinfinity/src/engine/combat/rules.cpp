#include "engine/combat/rules.hpp"

#include <algorithm>

#include "engine/combat/objectives.hpp"
#include "engine/combat/spawn.hpp"
#include "engine/combat/summons.hpp"

namespace infinity {
namespace {

bool is_last_tick(const World& world) {
  return time_of(world.state.tick + 1) >= world.model.clock.duration(world.model.rules.time_limit);
}

[[gnu::noinline]] bool has_members_to_come(const World& world, TeamIndex team) {
  const std::vector<Entrance>& entrances = world.model.objectives.entrances;
  return std::any_of(entrances.begin(), entrances.end(), [&](const Entrance& entrance) {
    const Combatant& first = world.state.roster[entrance.members.front()];
    return first.team == team && is_waiting(first);
  });
}

void judge_elimination(World& world) {
  const auto teams = static_cast<TeamIndex>(world.model.teams.size());
  int standing = 0;
  TeamIndex survivor = none;
  for (TeamIndex team = 0; team < teams; ++team) {
    if (world.census.standing(team) == 0 && !has_members_to_come(world, team)) continue;
    ++standing;
    survivor = team;
  }
  if (teams > 1 && standing <= 1)
    return end_match(world.state, world.events, survivor, EndReason::Elimination);
  if (is_last_tick(world))
    end_match(world.state, world.events, world.model.objectives.on_time_limit, EndReason::TimeLimit);
}

void judge_deathmatch(World& world) {
  const std::vector<std::int32_t>& kills = world.state.team_kills;
  const auto most = std::max_element(kills.begin(), kills.end());
  const int limit = world.model.rules.score_limit;
  const bool reached_limit = limit > 0 && *most >= limit;
  if (!reached_limit && !is_last_tick(world)) return;
  if (const TeamIndex team = world.model.objectives.on_time_limit; !reached_limit && team != none)
    return end_match(world.state, world.events, team, EndReason::TimeLimit);
  const bool is_clear = kills.size() > 1 && std::count(kills.begin(), kills.end(), *most) == 1;
  end_match(world.state, world.events, is_clear ? static_cast<TeamIndex>(most - kills.begin()) : none,
            reached_limit ? EndReason::ScoreLimit : EndReason::TimeLimit);
}

void respawn_the_due(World& world, std::vector<Slot>& respawning) {
  if (world.census.alive() == static_cast<int>(world.state.by_name.size())) return;
  respawning.clear();
  for (const Slot slot : world.state.by_name) {
    Combatant& self = world.state.roster[slot];
    if (self.respawn_at > world.now()) continue;
    self.protected_until = world.now() + world.model.clock.duration(world.model.rules.spawn_protection);
    respawning.push_back(slot);
  }
  if (!respawning.empty()) spawn(world, respawning, world.state.tick + 1);
}

}  // namespace

Ticks time_limit_in_ticks(const Model& model) {
  return first_tick_from(model.clock.duration(model.rules.time_limit));
}

void end_match(State& state, EventLog& events, TeamIndex winner, EndReason reason) {
  state.winner = winner;
  state.reason = reason;
  events.add({.kind = EventKind::End});
}

void apply_rules(World& world, std::vector<Slot>& respawning) {
  const bool has_summons = world.kits != nullptr && world.model.kits.has_summons;
  if (has_summons) {
    credit_owners(world.state);
    expire_summons(world);
  }
  if (world.model.objectives.in_use) hold_zones(world);
  if (!world.model.objectives.win.empty()) judge_objectives(world);
  if (world.state.reason != EndReason::None) return;
  switch (world.model.rules.mode) {
    case Mode::Elimination: judge_elimination(world); break;
    case Mode::Deathmatch:
      judge_deathmatch(world);
      if (world.state.reason == EndReason::None) respawn_the_due(world, respawning);
      break;
    case Mode::Endless: break;
  }
  if (!has_summons || world.state.reason != EndReason::None) return;
  land_summons(world, world.state.tick + 1);
  credit_owners(world.state);  // for what their `spawn` triggers did
}

}  // namespace infinity

#include "engine/combat/objectives.hpp"

#include <algorithm>

#include "engine/brain/match_facts.hpp"
#include "engine/combat/named_boxes.hpp"
#include "engine/combat/rules.hpp"
#include "engine/combat/spawn.hpp"

namespace infinity {
namespace {

bool is_in_zone(const Zone& zone, Vec3 feet) {
  return length_squared(xy(feet) - zone.center) <= zone.radius * zone.radius &&
         (!zone.height || std::abs(feet.z - *zone.height) <= zone.radius);
}

void count_zones(World& world) {
  State& state = world.state;
  for (ZoneStatus& status : state.zones) status.inside = 0;
  std::size_t first = 0;
  for (const Zone& zone : world.model.objectives.zones) {
    for (const Slot slot : state.by_name) {
      const Combatant& self = state.roster[slot];
      if (self.alive && is_in_zone(zone, self.body.position)) ++state.zones[first + self.team].inside;
    }
    first += world.model.teams.size();
  }
}

/// Spawns together the waiting members of each entrance that `is_due`, and brings the counts up to date.
template <class IsDue>
void let_in(World& world, std::vector<Slot>& entering, IsDue is_due) {
  const State& state = world.state;
  const auto waits = [&](MemberIndex member) { return is_waiting(state.roster[member]); };
  entering.clear();
  for (const Entrance& entrance : world.model.objectives.entrances) {
    if (!waits(entrance.members.front()) || !is_due(entrance)) continue;
    std::copy_if(entrance.members.begin(), entrance.members.end(), std::back_inserter(entering), waits);
  }
  if (entering.empty()) return;
  std::sort(entering.begin(), entering.end());
  make_present(world, entering);
  spawn(world, entering, state.tick);
  world.census.take(state);
  count_zones(world);
}

}  // namespace

[[gnu::noinline]] void update_objectives(World& world, std::vector<Slot>& entering) {
  const MatchMoment match{world.model, world.state, world.census, world.state.tick};
  world.census.take(world.state);
  count_zones(world);
  let_in(world, entering, [&](const Entrance& each) { return each.at && *each.at <= world.now(); });
  let_in(world, entering,
         [&](const Entrance& each) { return !each.at && match_value(match, each.when) != 0; });
  update_boxes(world);
}

[[gnu::noinline]] void hold_zones(World& world) {
  count_zones(world);
  std::vector<ZoneStatus>& zones = world.state.zones;
  const auto teams = std::ssize(world.model.teams);
  const auto is_there = [](const ZoneStatus& status) { return status.inside > 0; };
  for (auto first = zones.begin(); first != zones.end(); first += teams) {
    if (std::count_if(first, first + teams, is_there) == 1)
      ++std::find_if(first, first + teams, is_there)->held;
  }
}

[[gnu::noinline]] void judge_objectives(World& world) {
  const MatchMoment match{world.model, world.state, world.census, world.state.tick + 1};
  const std::vector<Expression>& guards = world.model.objectives.win;
  int winners = 0;
  TeamIndex winner = none;
  for (TeamIndex team = 0; team < std::ssize(guards); ++team) {
    if (match_value(match, guards[team]) == 0) continue;
    ++winners;
    winner = team;
  }
  if (winners > 0) end_match(world.state, world.events, winners == 1 ? winner : none, EndReason::Objective);
}

}  // namespace infinity

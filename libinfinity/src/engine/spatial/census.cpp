#include "engine/spatial/census.hpp"

#include <bit>

namespace infinity {

void Census::take(const State& state) {
  teams_.resize(state.team_kills.size());
  for (TeamCount& team : teams_) {
    team.alive = 0;
    team.standing = 0;
    team.running_kinds = 0;
  }
  alive_ = 0;
  for (const Slot slot : state.by_name) {
    const Combatant& combatant = state.roster[slot];
    if (!combatant.alive) continue;
    TeamCount& team = teams_[combatant.team];
    ++alive_;
    ++team.alive;
    team.standing += combatant.owner == none ? 1 : 0;
    if (combatant.running_kinds == 0) [[likely]]
      continue;
    for (std::uint32_t kinds = combatant.running_kinds; kinds != 0; kinds &= kinds - 1) {
      const int kind = std::countr_zero(kinds);
      auto& runners = team.runners[kind];
      if ((team.running_kinds >> kind & 1U) == 0) {
        runners = {slot, none};
      } else if (runners[1] == none) {
        runners[1] = slot;
      }
    }
    team.running_kinds |= combatant.running_kinds;
  }
}

}  // namespace infinity

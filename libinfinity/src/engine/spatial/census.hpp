#pragma once

#include <array>
#include <vector>

#include "engine/model/action_spec.hpp"
#include "engine/state/state.hpp"

namespace infinity {

/// Who is alive and who runs what, for each team.
class Census {
 public:
  void take(const State& state);

  int alive() const { return alive_; }
  int alive(TeamIndex team) const { return teams_[team].alive; }
  /// The same, without summons.
  int standing(TeamIndex team) const { return teams_[team].standing; }

  /// The first teammate by name, other than `self`, that runs an action of this kind; or `none`.
  Slot ally_running(TeamIndex team, Slot self, ActionKind kind) const {
    const TeamCount& count = teams_[team];
    const auto index = static_cast<std::size_t>(kind);
    if ((count.running_kinds >> index & 1U) == 0) return none;
    return count.runners[index][count.runners[index][0] == self ? 1 : 0];
  }

 private:
  struct TeamCount {
    int alive = 0;
    int standing = 0;
    std::uint32_t running_kinds = 0;
    std::array<std::array<Slot, 2>, action_kind_count> runners{};  ///< the first two, for the kinds above
  };

  std::vector<TeamCount> teams_;
  int alive_ = 0;
};

}  // namespace infinity

#pragma once

// Each kind of action has up to three moments. `release` comes at the end of the windup, at a time within the
// last tick; the action is then over unless it calls `keep_running`. `advance` comes in each later tick while
// it runs. `halt` comes when its user dies while it runs. The router itself repeats the `release` of a burst.

#include <algorithm>
#include <vector>

#include "engine/action/use.hpp"

namespace infinity {

void release_hitscan(const Use& use, Time at);
void release_projectile(const Use& use, Time at);
void release_melee(const Use& use, Time at);

void release_beam(const Use& use, Time at);
void advance_beam(const Use& use);
void halt_beam(State& state, Slot owner, ActionIndex action);

void release_pull(const Use& use, Time at);
void advance_pull(const Use& use);

void release_rewind(const Use& use, Time at);

void release_dash(const Use& use, Time at);
void advance_dash(const Use& use);

void release_jump(const Use& use, Time at);

inline void release_cast(const Use& /*use*/, Time /*at*/) {}

/// As its windup begins: sets its `anchor` and `direction`.
void place_area(const Use& use);
/// In each later tick of its windup.
void follow_with_area(const Use& use);
void release_area(const Use& use, Time at);

void release_barrier(const Use& use, Time at);

struct Moments {
  void (*release)(const Use&, Time);
  void (*advance)(const Use&) = nullptr;
  void (*halt)(State&, Slot, ActionIndex) = nullptr;
};

/// In the order of ActionKind.
inline constexpr auto moments_by_kind = std::to_array<Moments>({
    {release_hitscan},
    {release_projectile},
    {release_melee},
    {release_beam, advance_beam, halt_beam},
    {release_pull, advance_pull},
    {release_rewind},
    {release_dash, advance_dash},
    {release_jump},
    {release_cast},
    {release_area},
    {release_barrier},
});
static_assert(moments_by_kind.size() == action_kind_count);

/// Notes where a combatant that can rewind stands as a tick begins.
void remember_moment(Combatant& self, const HistoryPlan& plan, Ticks tick);

/// Turns a history with a moment for every tick before `tick`, as release 1 stored it, into the plan's.
void refit_history(Combatant& self, const HistoryPlan& plan, Ticks tick);

/// Ends the oldest projectiles that exceed `most_shots_in_flight`.
void end_oldest_shots(State& state);

/// Before an action adds to a list of areas or barriers: ends its oldest there, if it has `most_placed`.
template <class Placed>
void make_room_in(std::vector<Placed>& list, const Use& use) {
  const auto is_own = [&](const Placed& it) { return it.owner == use.slot && it.action == use.index; };
  if (std::count_if(list.begin(), list.end(), is_own) >= most_placed)
    list.erase(std::find_if(list.begin(), list.end(), is_own));
}

}  // namespace infinity

#include <algorithm>
#include <tuple>

#include "engine/reload/translation.hpp"

namespace infinity {
namespace {

/// Keeps the items that `carry` returns true for, as it leaves them.
template <class Item>
void carry_list(std::vector<Item>& items, const auto& carry) {
  auto kept = items.begin();
  for (Item item : items) {
    if (carry(item)) *kept++ = item;
  }
  items.erase(kept, items.end());
}

/// Translates an owner and one of its actions. Returns whether they go on.
bool carry_source(const Translation& translation, Slot& owner, ActionIndex& action) {
  action = translation.action(owner, action);
  owner = translation.slot(owner);
  return action != none;
}

INFINITY_CARRIES(Projectile, 14);
INFINITY_CARRIES(PierceMark, 2);

void carry_shots(const Translation& translation) {
  State& state = translation.state;
  carry_list(state.projectiles, [&](Projectile& shot) {
    const ActionSpec& was = translation.old_type(shot.owner.slot).actions[shot.action];
    if (!carry_source(translation, shot.owner.slot, shot.action)) return false;
    const ActionSpec& now = action_of(translation.model, state, shot.owner.slot, shot.action);
    shot.target = translation.life(shot.target);
    if (was.live.range.is_constant() && !now.live.range.is_constant()) shot.range = was.range;
    return true;
  });
  carry_list(state.pierce_marks, [&](PierceMark& mark) {
    mark.victim = translation.life(mark.victim);
    return true;
  });
}

INFINITY_CARRIES(BeamMark, 3);

void carry_beam_marks(const Translation& translation) {
  std::vector<BeamMark>& marks = translation.state.beam_marks;
  carry_list(marks, [&](BeamMark& mark) {
    if (!carry_source(translation, mark.owner, mark.action)) return false;
    if (mark.victim.slot != none) {
      mark.victim = translation.life(mark.victim);
      return mark.victim.slot != none;
    }
    const auto& old_boxes = translation.old_model.objectives.boxes;
    if (mark.victim.generation >= old_boxes.size()) return false;
    const std::int32_t box = translated(static_cast<std::int32_t>(mark.victim.generation), old_boxes,
                                        translation.model.objectives.boxes);
    mark.victim.generation = static_cast<std::uint32_t>(box);
    return box != none;
  });
  const auto key = [](const BeamMark& m) {
    return std::tuple(m.owner, m.action, m.victim.slot, m.victim.generation);
  };
  std::sort(marks.begin(), marks.end(),
            [&](const BeamMark& a, const BeamMark& b) { return key(a) < key(b); });
}

INFINITY_CARRIES(Area, 8);
INFINITY_CARRIES(Barrier, 7);

void carry_placed(const Translation& translation) {
  carry_list(translation.state.areas, [&](Area& area) {
    const bool follows = area.carrier.slot != none;
    area.carrier = translation.life(area.carrier);
    return carry_source(translation, area.owner, area.action) && follows == (area.carrier.slot != none);
  });
  carry_list(translation.state.barriers,
             [&](Barrier& barrier) { return carry_source(translation, barrier.owner, barrier.action); });
}

INFINITY_CARRIES(ZoneStatus, 2);
INFINITY_CARRIES(BoxStatus, 3);

/// A box stays as damaged as it was, in proportion.
void carry_objectives(const Translation& translation) {
  const Model& was = translation.old_model;
  const Model& now = translation.model;
  State& state = translation.state;
  state.zones.clear();
  for (const Zone& zone : now.objectives.zones) {
    const std::int64_t old_zone = index_named(was.objectives.zones, zone.name);
    for (const Team& team : now.teams) {
      const TeamIndex old_team = index_named(was.teams, team.name);
      const bool is_new = old_zone == none || old_team == none;
      state.zones.push_back(
          is_new ? ZoneStatus{} : translation.old_state.zones[old_zone * std::ssize(was.teams) + old_team]);
    }
  }
  state.boxes.clear();
  for (const NamedBox& box : now.objectives.boxes) {
    BoxStatus& status = state.boxes.emplace_back();
    status.solid = box.solid.is_constant() && box.solid.constant != 0;
    const std::int32_t old = index_named(was.objectives.boxes, box.name);
    if (old == none) continue;
    status = translation.old_state.boxes[old];
    const std::optional<double> old_health = was.objectives.boxes[old].health;
    status.damage = box.health && old_health ? rescaled(status.damage, *old_health, *box.health) : 0;
  }
}

}  // namespace

INFINITY_CARRIES(UnansweredDeath, 2);
INFINITY_CARRIES(State, 17);

void carry_match(const Translation& translation) {
  const std::vector<Team>& old_teams = translation.old_model.teams;
  State& state = translation.state;
  state.winner = translated(state.winner, old_teams, translation.model.teams);
  state.team_kills.clear();
  for (const Team& team : translation.model.teams) {
    const TeamIndex old = index_named(old_teams, team.name);
    state.team_kills.push_back(old == none ? 0 : translation.old_state.team_kills[old]);
  }
  carry_list(state.unanswered, [&](UnansweredDeath& death) {
    death = {translation.life(death.victim), translation.life(death.killer)};
    return death.victim.slot != none && translation.model.kits.in_use;
  });
  carry_shots(translation);
  carry_beam_marks(translation);
  carry_placed(translation);
  carry_objectives(translation);
}

}  // namespace infinity

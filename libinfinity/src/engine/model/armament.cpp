#include "engine/model/armament.hpp"

#include <algorithm>
#include <set>

namespace infinity {
namespace {

/// An estimate. One that has a cost or a `requires` is seldom ready, and counts for a tenth.
double damage_a_second(const ActionSpec& spec) {
  constexpr double fastest_use = 0.05;
  const double period = std::max({spec.cooldown, spec.windup, fastest_use}) +
                        (spec.magazine > 0 ? spec.reload / spec.magazine : 0);
  const double pulses = spec.every > 0 ? spec.duration / spec.every : 1;
  const bool is_free = spec.cost.empty() && spec.requirement.clauses.empty();
  return spec.damage * spec.pellets * spec.burst.count * pulses / period * (is_free ? 1 : 0.1);
}

}  // namespace

std::vector<ActionIndex> pressed_actions(const Brain& brain) {
  std::set<ActionIndex> pressed;
  for (const BrainState& state : brain.states) {
    for (const Reaction& reaction : state.reactions) pressed.insert(reaction.action);
    for_each_task_of(state, [&](const Task& task) {
      if (const auto* press = std::get_if<task::Press>(&task)) pressed.insert(press->action);
      if (const auto* use = std::get_if<task::Use>(&task))
        pressed.insert(use->actions.begin(), use->actions.end());
    });
  }
  pressed.erase(none);
  return {pressed.begin(), pressed.end()};
}

Armament armament_of(const Brain& brain, const std::vector<ActionSpec>& actions) {
  Armament armament{.weapons = pressed_actions(brain)};
  for (const BrainState& state : brain.states) {
    for_each_task_of(state, [&](const Task& task) {
      armament.approaches |= std::holds_alternative<task::Approach>(task);
    });
  }
  std::erase_if(armament.weapons, [&](ActionIndex i) { return !counts_as_shot(actions[i]); });
  const bool presses_none = armament.weapons.empty();
  for (ActionIndex i = 0; presses_none && i < std::ssize(actions); ++i) {
    if (counts_as_shot(actions[i])) armament.weapons.push_back(i);
  }
  armament.by_damage = armament.weapons;
  std::erase_if(armament.by_damage, [&](ActionIndex i) { return is_for_allies(actions[i]); });
  std::stable_sort(armament.by_damage.begin(), armament.by_damage.end(), [&](ActionIndex a, ActionIndex b) {
    return damage_a_second(actions[a]) > damage_a_second(actions[b]);
  });
  return armament;
}

}  // namespace infinity

#include "engine/model/armament.hpp"

#include <set>

namespace infinity {

Armament armament_of(const Brain& brain, const std::vector<ActionSpec>& actions) {
  Armament armament;
  std::set<ActionIndex> pressed;
  for (const BrainState& state : brain.states) {
    for (const Reaction& reaction : state.reactions) pressed.insert(reaction.action);
    for_each_task_of(state, [&](const Task& task) {
      if (const auto* press = std::get_if<task::Press>(&task)) pressed.insert(press->action);
      armament.approaches |= std::holds_alternative<task::Approach>(task);
    });
  }
  std::erase_if(pressed, [&](ActionIndex i) { return i == none || !counts_as_shot(actions[i]); });
  for (ActionIndex i = 0; i < std::ssize(actions); ++i) {
    if (pressed.empty() ? counts_as_shot(actions[i]) : pressed.contains(i)) armament.weapons.push_back(i);
  }
  return armament;
}

}  // namespace infinity

#pragma once

#include <vector>

#include "engine/model/action_spec.hpp"
#include "engine/model/brain.hpp"

namespace infinity {

/// How a character fights, as far as its brain shows.
struct Armament {
  std::vector<ActionIndex> weapons;    ///< those that the brain presses; all of them if it presses none
  std::vector<ActionIndex> by_damage;  ///< those of them that are for enemies, the most damage a second first
  bool approaches = false;             ///< some state has an `approach` task
};

Armament armament_of(const Brain& brain, const std::vector<ActionSpec>& actions);

/// The actions that its tasks and reactions press, sorted.
std::vector<ActionIndex> pressed_actions(const Brain& brain);

/// Visits every task of a state and of its patterns.
void for_each_task_of(const BrainState& state, auto visit) {
  for (const Task& task : state.tasks) visit(task);
  for (const Pattern& pattern : state.patterns) {
    for (const Task& task : pattern.tasks) visit(task);
  }
}

}  // namespace infinity

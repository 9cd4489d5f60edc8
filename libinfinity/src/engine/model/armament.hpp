#pragma once

#include <vector>

#include "engine/model/action_spec.hpp"
#include "engine/model/brain.hpp"

namespace infinity {

/// How a character fights, as far as its brain shows.
struct Armament {
  std::vector<ActionIndex> weapons;  ///< those that the brain presses; all of them if it presses none
  bool approaches = false;           ///< some state has an `approach` task
};

Armament armament_of(const Brain& brain, const std::vector<ActionSpec>& actions);

/// Visits every task of a state and of its patterns.
void for_each_task_of(const BrainState& state, auto visit) {
  for (const Task& task : state.tasks) visit(task);
  for (const Pattern& pattern : state.patterns) {
    for (const Task& task : pattern.tasks) visit(task);
  }
}

}  // namespace infinity

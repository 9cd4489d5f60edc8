#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/model/action_spec.hpp"
#include "engine/model/guard.hpp"
#include "load/scenario/stat_scope.hpp"

namespace infinity {

/// An action that a brain names and its character lacks.
struct MissingAction {
  std::string name;
  Location at;
};

/// What the names in a guard or task mean, in one state of one character.
struct BrainScope {
  const StatScope& stats;
  const Names& states;
  const Node* written_states;  ///< to tell a removed state from a misspelt one; may be absent
  std::span<const ActionSpec> actions;
  std::vector<MissingAction>& missing;
  StateIndex owner = none;  ///< whose `state_time` and `roll` are meant; `none` for the leaf's
};

constexpr bool is_of_own_state(Fact fact) {
  return fact == Fact::StateTime || fact == Fact::Roll;
}

/// One expression or a list of them, split into clauses at each outermost `and`. An absent guard always
/// holds.
Guard read_guard(const Node* node, const BrainScope& scope, Reader& reader);

/// `none`, after an error, if there is no such state.
StateIndex find_state(std::string_view name, const Location& at, const BrainScope& scope, Reader& reader);

/// `none` if the character lacks it, which is noted in `scope.missing`.
ActionIndex find_action(std::string_view name, const Location& at, const BrainScope& scope);

}  // namespace infinity

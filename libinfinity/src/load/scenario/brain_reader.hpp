#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/model/brain.hpp"
#include "load/scenario/guard_reader.hpp"

namespace infinity {

struct CompiledBrain {
  Brain brain;
  std::vector<StatScope> scopes;  ///< one for each state
  std::vector<MissingAction> missing;
};

/// Compiles a brain, with `extends` resolved, for a character that has these stats and actions.
CompiledBrain compile_brain(const std::string& name, const Node& node, const StatScope& stats,
                            std::span<const ActionSpec> actions, Reader& reader);

/// A brain with one state in which nothing happens.
CompiledBrain empty_brain(std::string name, std::string state, const StatScope& stats);

/// Gives an empty brain its character's map of `targeting`, which a compiled one has already.
void add_targeting(std::span<const ActionSpec> actions, CompiledBrain& empty, Reader& reader);

}  // namespace infinity

#pragma once

#include <span>

#include "infinity/scenario.hpp"
#include "tools/replay/chunks.hpp"
#include "tools/replay/recording.hpp"

namespace infinity {

StoredScenario store_scenario(const Model& model);

/// Throws BadBytes, with the loader's first error, if this release cannot load it.
Scenario load_stored(const StoredScenario& stored, const Registry* registry = nullptr);

/// A stored type's index in the model that `load_stored` gave, or `none`. They differ when a release has
/// other built-in characters.
TypeIndex renumbered(TypeIndex stored_type, std::span<const std::string> stored_characters,
                     const Model& model);

void add_scenario_chunks(const StoredScenario& stored, std::vector<Chunk>& chunks);
StoredScenario read_scenario_chunks(const std::vector<Chunk>& chunks);

}  // namespace infinity

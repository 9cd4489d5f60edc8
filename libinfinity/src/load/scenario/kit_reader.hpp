#pragma once

#include <span>

#include "engine/model/model.hpp"
#include "load/scenario/stat_scope.hpp"

namespace infinity {

/// Fills in a type's kit from the character's map, and its own stats from `stats` and each state's scope.
void read_kit(const Node& character, const StatScope& stats, std::span<const StatScope> states,
              CharacterType& type, Reader& reader);

/// Whether a tick needs to run kits for a match that has such a character.
bool uses_kits(const CharacterType& type);

}  // namespace infinity

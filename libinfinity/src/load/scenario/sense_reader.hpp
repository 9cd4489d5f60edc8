#pragma once

#include <span>

#include "engine/model/model.hpp"
#include "load/scenario/stat_scope.hpp"

namespace infinity {

/// Fills in `type.senses` once its brain is compiled, and what the model needs to know of them. `scopes` are
/// those of its states.
void read_senses(const Node& character, std::span<const StatScope> scopes, CharacterType& type, Model& model,
                 Reader& reader);

}  // namespace infinity

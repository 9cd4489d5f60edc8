#pragma once

#include "engine/model/model.hpp"
#include "load/scenario/reader.hpp"

namespace infinity {

/// `members` are the names that it may aim at, in the model's order; absent if some are in error.
std::vector<ScriptStep> read_script(const Node* node, const CharacterType& type, const Names* members,
                                    const Clock& clock, Reader& reader);

}  // namespace infinity

#pragma once

#include <string>
#include <vector>

#include "engine/model/model.hpp"
#include "load/scenario/brain_reader.hpp"
#include "load/scenario/merge.hpp"

namespace infinity {

/// What the loader still needs to know of a CharacterType once that is compiled.
struct TypeNotes {
  NodePtr node;                   ///< absent if its definition is in error
  std::vector<StatScope> scopes;  ///< one for each state
  std::vector<MissingAction> missing;
};

/// A scenario's characters and brains.
struct Cast {
  Definitions characters;
  Definitions brains;
  std::vector<TypeNotes> notes;  ///< one for each of Model::types
};

/// Fills in the model's named types. Brains that no character has are checked too.
Cast read_cast(const Node& scenario, Model& model, Reader& reader);

/// Compiles a character's map, whose keys have been checked, and appends it to the model's types.
TypeIndex add_type(const std::string& name, const NodePtr& node, Control control, Cast& cast, Model& model,
                   Reader& reader);

void warn_of_missing_actions(const CharacterType& type, const TypeNotes& notes, Reader& reader);

}  // namespace infinity

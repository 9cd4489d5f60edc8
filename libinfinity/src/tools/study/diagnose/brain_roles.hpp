#pragma once

#include <vector>

#include "engine/model/model.hpp"
#include "tools/study/watch/brain_shape.hpp"

namespace infinity {

struct RoleAction {
  const CharacterType* type = nullptr;
  ActionIndex index = 0;
};

/// A brain and the types that have it. Their copies of it differ only in numbers.
struct BrainRole {
  const Brain* brain = nullptr;
  std::vector<Edge> edges;
  std::vector<const CharacterType*> types;
  std::vector<RoleAction> actions;  ///< one for each character and action name, sorted by those
};

struct TypeRole {
  std::int32_t brain = none;  ///< into BrainRoles::brains; `none` for a script, a host or a type not in play
  std::vector<std::int32_t> actions;  ///< into its brain's `actions`
};

/// Which brains play in a scenario. It points into the model.
struct BrainRoles {
  std::vector<BrainRole> brains;  ///< sorted by name
  std::vector<TypeRole> types;    ///< by TypeIndex
};

BrainRoles brain_roles_of(const Model& model, const std::vector<TypeIndex>& types);

}  // namespace infinity

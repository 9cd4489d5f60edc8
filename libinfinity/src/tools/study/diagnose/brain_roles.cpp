#include "tools/study/diagnose/brain_roles.hpp"

#include <map>
#include <set>

namespace infinity {
namespace {

void add_brain(const Model& model, const std::set<TypeIndex>& types, BrainRoles& roles) {
  const Brain& brain = model.types[*types.begin()].brain;
  BrainRole role{&brain, edges_of(brain)};
  std::map<std::pair<std::string_view, std::string_view>, std::vector<std::pair<TypeIndex, ActionIndex>>>
      actions;
  for (const TypeIndex index : types) {
    const CharacterType& type = model.types[index];
    role.types.push_back(&type);
    roles.types[index] = {static_cast<std::int32_t>(roles.brains.size()),
                          std::vector<std::int32_t>(type.actions.size())};
    for (ActionIndex action = 0; action < std::ssize(type.actions); ++action)
      actions[{type.name, type.actions[action].name}].emplace_back(index, action);
  }
  for (const auto& [names, owners] : actions) {
    for (const auto& [type, action] : owners)
      roles.types[type].actions[action] = static_cast<std::int32_t>(role.actions.size());
    role.actions.push_back({&model.types[owners.front().first], owners.front().second});
  }
  roles.brains.push_back(std::move(role));
}

}  // namespace

BrainRoles brain_roles_of(const Model& model, const std::vector<TypeIndex>& types) {
  std::map<std::string_view, std::set<TypeIndex>> types_by_brain;
  for (const TypeIndex index : types) {
    const CharacterType& type = model.types[index];
    if (type.control == Control::Brain) types_by_brain[type.brain.name].insert(index);
  }
  BrainRoles roles;
  roles.types.resize(model.types.size());
  for (const auto& [name, sharing] : types_by_brain) add_brain(model, sharing, roles);
  return roles;
}

}  // namespace infinity

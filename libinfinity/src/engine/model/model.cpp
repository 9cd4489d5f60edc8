#include "engine/model/model.hpp"

#include <set>

namespace infinity {

std::vector<Summon> summons_of(const Model& model, TypeIndex type, std::string_view owner) {
  std::vector<Summon> summons;
  for (const SummonRoom& room : model.types[type].summons) {
    for (std::int32_t i = 0; i < room.limit; ++i)
      summons.push_back({std::string{owner} + '/' + std::to_string(summons.size() + 1), room.type});
  }
  return summons;
}

std::vector<TypeIndex> types_in_play(const Model& model) {
  std::set<TypeIndex> types;
  for (const Member& member : model.members) types.insert(member.type);
  for (const Summon& summon : model.summons) types.insert(summon.type);
  types.erase(none);
  return {types.begin(), types.end()};
}

}  // namespace infinity

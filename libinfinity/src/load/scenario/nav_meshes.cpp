#include "load/scenario/nav_meshes.hpp"

#include <algorithm>

#include "engine/navigation/nav_mesh.hpp"

namespace infinity {
namespace {

/// Where this build can walk, every member can.
Build least_able(const Model& model) {
  Stats plain = default_stats();
  finish_stats(plain);
  Build all = build_of(model.members.empty() ? plain : model.types[model.members.front().type].stats);
  for (const Member& member : model.members) {
    const Build own = build_of(model.types[member.type].stats);
    all = {std::max(all.radius, own.radius), std::max(all.height, own.height),
           std::min(all.step_height, own.step_height), std::max(all.walkable_normal_z, own.walkable_normal_z),
           std::min(all.max_drop, own.max_drop)};
  }
  return all;
}

}  // namespace

void assign_nav_meshes(Model& model, const std::shared_ptr<const Level>& level, NavMeshes& meshes) {
  // A sweep over a radius would otherwise keep a mesh for every point.
  constexpr std::ptrdiff_t most_idle = 32;
  const auto is_idle = [](const auto& entry) { return entry.second.use_count() == 1; };
  if (std::count_if(meshes.begin(), meshes.end(), is_idle) > most_idle) std::erase_if(meshes, is_idle);
  const auto mesh_for = [&](const Build& build) {
    std::shared_ptr<NavMesh>& mesh = meshes[build];
    if (!mesh) mesh = std::make_shared<NavMesh>(level, build);
    return mesh;
  };
  for (const CharacterType& type : model.types) model.nav_meshes.push_back(mesh_for(build_of(type.stats)));
  model.spawn_mesh = mesh_for(least_able(model));
}

}  // namespace infinity

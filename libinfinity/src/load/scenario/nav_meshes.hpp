#pragma once

#include <map>

#include "engine/model/model.hpp"
#include "engine/navigation/nav_mesh.hpp"

namespace infinity {

/// Those of one level.
using NavMeshes = std::map<Build, std::shared_ptr<NavMesh>>;

/// Gives each type its mesh, and the model the one for `spawn: anywhere`. Those that `meshes` lacks are added
/// to it, and are not baked yet.
void assign_nav_meshes(Model& model, const std::shared_ptr<const Level>& level, NavMeshes& meshes);

}  // namespace infinity

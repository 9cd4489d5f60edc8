#pragma once

#include "engine/model/model.hpp"

namespace infinity {

/// Gives each type its mesh, and the model the one for `spawn: anywhere`. None is baked yet.
void assign_nav_meshes(Model& model, const std::shared_ptr<const Level>& level);

}  // namespace infinity

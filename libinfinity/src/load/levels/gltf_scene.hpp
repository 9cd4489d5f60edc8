#pragma once

#include <vector>

#include "engine/collision/shapes.hpp"
#include "load/levels/level_parts.hpp"

namespace tinygltf {
class Model;
}

namespace infinity {

/// Every instance of every chosen mesh in the default scene, where its nodes put it. What is compressed is
/// unpacked into the model. Throws GltfFault.
std::vector<Triangle> scene_triangles(tinygltf::Model& model, LevelParts& parts);

}  // namespace infinity

#pragma once

#include <vector>

#include "engine/collision/shapes.hpp"

namespace tinygltf {
class Model;
}

namespace infinity {

/// Every instance of every mesh in the default scene, where its nodes put it. Throws GltfFault.
std::vector<Triangle> scene_triangles(const tinygltf::Model& model);

}  // namespace infinity

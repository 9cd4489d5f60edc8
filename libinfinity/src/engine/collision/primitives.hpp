#pragma once

#include <optional>
#include <type_traits>
#include <vector>

#include "engine/collision/column_grid.hpp"
#include "engine/collision/face_planes.hpp"
#include "engine/collision/open_ground.hpp"
#include "engine/collision/oriented_box.hpp"
#include "engine/collision/wide_tree.hpp"

namespace infinity {

/// A level's geometry, prepared for queries.
struct Primitives {
  std::vector<OrientedBox> boxes;
  std::vector<UprightBox> uprights;  ///< as `boxes`
  std::vector<Face> faces;
  std::vector<FacePlanes> planes;  ///< of each face
  std::vector<Bounds> bounds;      ///< exact, by PrimitiveId
  WideTree tree;
  std::optional<ColumnGrid> grid;  ///< only in a level of boxes; in a mesh the tree is as fast
  OpenGround open_ground;
};

/// Of a primitive that an index offers; null for a box.
template <class Index>
const FacePlanes* planes_of(const Primitives& primitives, const Index& /*index*/, PrimitiveId id) {
  if (std::is_same_v<Index, ColumnGrid> || id < primitives.boxes.size()) return nullptr;
  return &primitives.planes[id - primitives.boxes.size()];
}

/// The result of `use` for the box or the face with an id.
template <class Use>
auto with_shape(const Primitives& primitives, PrimitiveId id, Use use) {
  return id < primitives.boxes.size() ? use(primitives.boxes[id])
                                      : use(primitives.faces[id - primitives.boxes.size()]);
}

}  // namespace infinity

#pragma once

#include <optional>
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
  std::vector<Face> faces;
  std::vector<FacePlanes> planes;  ///< of each face
  std::vector<Bounds> bounds;      ///< exact, by PrimitiveId
  WideTree tree;
  std::optional<ColumnGrid> grid;  ///< only in a level of boxes; in a mesh the tree is as fast
  OpenGround open_ground;
};

/// Null for a box.
inline const FacePlanes* planes_of(const Primitives& primitives, PrimitiveId id) {
  return id < primitives.boxes.size() ? nullptr : &primitives.planes[id - primitives.boxes.size()];
}

/// The result of `use` for the box or the face with an id.
template <class Use>
auto with_shape(const Primitives& primitives, PrimitiveId id, Use use) {
  return id < primitives.boxes.size() ? use(primitives.boxes[id])
                                      : use(primitives.faces[id - primitives.boxes.size()]);
}

}  // namespace infinity

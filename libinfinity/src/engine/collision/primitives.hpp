#pragma once

#include <vector>

#include "engine/collision/column_grid.hpp"
#include "engine/collision/face.hpp"
#include "engine/collision/open_ground.hpp"
#include "engine/collision/oriented_box.hpp"
#include "engine/collision/wide_tree.hpp"

namespace infinity {

/// A level's geometry, prepared for queries.
struct Primitives {
  std::vector<OrientedBox> boxes;
  std::vector<Face> faces;
  std::vector<Bounds> bounds;  ///< exact, by PrimitiveId
  WideTree tree;
  ColumnGrid grid;
  OpenGround open_ground;
};

/// The result of `use` for the box or the face with an id.
template <class Use>
auto with_shape(const Primitives& primitives, PrimitiveId id, Use use) {
  return id < primitives.boxes.size() ? use(primitives.boxes[id])
                                      : use(primitives.faces[id - primitives.boxes.size()]);
}

}  // namespace infinity

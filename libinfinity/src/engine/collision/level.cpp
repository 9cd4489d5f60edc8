#include "engine/collision/level.hpp"

#include <algorithm>
#include <utility>

#include "engine/collision/primitives.hpp"

namespace infinity {
namespace {

Primitives prepare(std::span<const Box> boxes, std::span<const Triangle> triangles) {
  std::vector<OrientedBox> oriented_boxes;
  std::vector<Face> faces;
  std::vector<Bounds> bounds;
  faces.reserve(triangles.size());
  bounds.reserve(boxes.size() + triangles.size());
  for (const Box& box : boxes) bounds.push_back(bounds_of(oriented_boxes.emplace_back(oriented(box))));
  std::vector<UprightBox> uprights;
  uprights.reserve(boxes.size());
  for (const OrientedBox& box : oriented_boxes)
    uprights.push_back({box.center, box.half, box.upright ? box.heading : Vec2{}});
  for (const Triangle& triangle : triangles) {
    if (const auto face = face_of(triangle)) {
      faces.push_back(*face);
      bounds.push_back(bounds_of(triangle));
    }
  }
  std::vector<FacePlanes> planes(faces.size());
  std::transform(faces.begin(), faces.end(), planes.begin(),
                 [](const Face& face) { return planes_of(face); });
  WideTree tree = tree_of(bounds);
  std::optional<ColumnGrid> grid;
  if (faces.empty()) grid.emplace(bounds);
  OpenGround open_ground = faces.empty() ? OpenGround(oriented_boxes) : OpenGround();
  return {std::move(oriented_boxes), std::move(uprights), std::move(faces), std::move(planes),
          std::move(bounds),         std::move(tree),     std::move(grid),  std::move(open_ground)};
}

}  // namespace

Level::Level(std::vector<Box> boxes, std::vector<Triangle> triangles)
    : boxes_(std::move(boxes)),
      triangles_(std::move(triangles)),
      primitives_(std::make_shared<const Primitives>(prepare(boxes_, triangles_))) {
  for (const Bounds& bounds : primitives_->bounds) bounds_ = merged(bounds_, bounds);
}

}  // namespace infinity

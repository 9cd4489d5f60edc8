#include "tools/report/html/level_data.hpp"

#include <algorithm>
#include <vector>

#include "engine/collision/oriented_box.hpp"
#include "tools/report/html/packer.hpp"

namespace infinity {
namespace {

using WholeTriangle = std::array<WholePoint, 3>;

/// In units of `grid` cm, without those that collapse or coincide. Sorted, neighbours also pack well.
std::vector<WholeTriangle> snapped(std::span<const Triangle> triangles, double grid) {
  std::vector<WholeTriangle> mesh;
  for (const auto& [a, b, c] : triangles) {
    WholeTriangle corners{to_whole(a / grid), to_whole(b / grid), to_whole(c / grid)};
    std::sort(corners.begin(), corners.end());
    if (corners[0] != corners[1] && corners[1] != corners[2]) mesh.push_back(corners);
  }
  std::sort(mesh.begin(), mesh.end());
  mesh.erase(std::unique(mesh.begin(), mesh.end()), mesh.end());
  return mesh;
}

std::string packed_mesh(const std::vector<WholeTriangle>& mesh) {
  Packer packer;
  packer.put(std::ssize(mesh));
  WholePoint last{};
  for (const WholeTriangle& triangle : mesh) {
    for (const WholePoint& corner : triangle) {
      packer.put(corner, last);
      last = corner;
    }
  }
  return packer.text();
}

std::string packed_boxes(std::span<const Box> boxes) {
  Packer packer;
  packer.put(std::ssize(boxes));
  for (const Box& box : boxes) {
    const OrientedBox turned = oriented(box);
    packer.put(to_whole(turned.center));
    packer.put(to_whole(turned.axes[0] * turned.half.x));
    packer.put(to_whole(turned.axes[1] * turned.half.y));
    packer.put(to_whole(turned.axes[2] * turned.half.z));
  }
  return packer.text();
}

}  // namespace

void write_level(JsonWriter& json, std::span<const Box> boxes, std::span<const Triangle> triangles) {
  double grid = 1;
  std::vector<WholeTriangle> mesh = snapped(triangles, grid);
  while (mesh.size() > most_page_triangles) {
    // A surface keeps a quarter of its triangles when the grid doubles, so a huge one can skip a step.
    grid *= mesh.size() > 16 * most_page_triangles ? 4 : 2;
    mesh = snapped(triangles, grid);
  }
  json.field("grid", grid);
  json.field("boxes", packed_boxes(boxes));
  json.field("mesh", packed_mesh(mesh));
}

}  // namespace infinity

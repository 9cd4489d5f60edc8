#include "maze.hpp"

#include <array>

namespace infinity::test {
namespace {

constexpr int cells = 12;
constexpr double cell = 300;
constexpr double edge = cells * cell / 2;

/// Heights from 0 to 59.4 cm, few of which a double holds exactly.
Vec3 ground_at(int column, int row) {
  const int bump = (column * column * 7 + row * 13 + column * row * 5) % 19;
  return {column * cell - edge, row * cell - edge, bump * 3.3};
}

void add_quad(std::vector<Triangle>& mesh, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
  mesh.push_back({a, b, c});
  mesh.push_back({a, c, d});
}

void add_wall(std::vector<Triangle>& mesh, Vec2 from, Vec2 to) {
  add_quad(mesh, with_z(from, -10), with_z(to, -10), with_z(to, 500), with_z(from, 500));
}

}  // namespace

std::vector<Triangle> maze() {
  std::vector<Triangle> mesh;
  for (int x = 0; x < cells; ++x) {
    for (int y = 0; y < cells; ++y)
      add_quad(mesh, ground_at(x, y), ground_at(x + 1, y), ground_at(x + 1, y + 1), ground_at(x, y + 1));
  }
  constexpr std::array<Vec2, 4> corners{{{-edge, -edge}, {edge, -edge}, {edge, edge}, {-edge, edge}}};
  for (std::size_t i = 0; i < corners.size(); ++i)
    add_wall(mesh, corners[i], corners[(i + 1) % corners.size()]);
  add_wall(mesh, {-900, -edge}, {-730, 610});
  add_wall(mesh, {70, edge}, {-110, -590});
  add_wall(mesh, {710, -edge}, {890, 630});
  return mesh;
}

}  // namespace infinity::test

#include "load/scenario/circle.hpp"

#include <cmath>

#include "engine/core/trigonometry.hpp"
#include "engine/movement/placement.hpp"

namespace infinity {
namespace {

constexpr double full_radius = 1500;
constexpr double elbow_room = 50;  ///< between neighbours, and from the fence
constexpr double storey = 300;     ///< starts that differ more in height are taken to be on different floors
constexpr int sizes_tried = 30;

struct Block {
  std::size_t columns = 1;
  std::size_t rows = 1;
  double spacing = 0;
  double reach = 0;  ///< from its middle to a little beyond its farthest body
};

/// A crowd that would take more than half of `room` closes ranks, and pushes itself apart once the match
/// starts.
Block block_of(const Formation& team, double room) {
  double radius = 0;
  for (const Capsule& capsule : team) radius = std::max(radius, capsule.radius);
  Block block{.columns = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(team.size()))))};
  block.rows = (team.size() + block.columns - 1) / block.columns;
  const double corner =
      length(Vec2{static_cast<double>(block.columns - 1), static_cast<double>(block.rows - 1)}) / 2;
  block.spacing = 2 * radius + elbow_room;
  if (corner * block.spacing > room / 2) block.spacing = room / 2 / corner;
  block.reach = corner * block.spacing + radius + elbow_room;
  return block;
}

/// The first row is the one nearest to the centre. A short last row is centred, so that opposite teams mirror
/// each other.
Vec2 offset_in(const Block& block, std::size_t index, std::size_t count, Vec2 outward) {
  const std::size_t row = index / block.columns;
  const double back = static_cast<double>(row) - static_cast<double>(block.rows - 1) / 2;
  const std::size_t in_row = std::min(block.columns, count - row * block.columns);
  const double across = static_cast<double>(index % block.columns) - static_cast<double>(in_row - 1) / 2;
  return (outward * back + Vec2{-outward.y, outward.x} * across) * block.spacing;
}

}  // namespace

std::optional<std::vector<Formation>> stand_on_circle(std::vector<Formation> teams, const Arena& arena,
                                                      Ground& ground) {
  const Bounds& bounds = ground.level().bounds();
  if (!is_finite(bounds.low)) return std::nullopt;
  const Vec2 center = arena.floor ? Vec2{} : xy(bounds.low + bounds.high) / 2;
  const Vec2 size = arena.floor.value_or(xy(bounds.high - bounds.low));
  const double room = std::min(size.x, size.y) / 2;
  const bool is_flat = arena.floor && !arena.file;
  // Nobody can get on or off the walls of a grid map.
  const double highest = arena.file && arena.file->boxes > 0 ? arena.file->high.z - storey / 2 : unlimited;
  std::vector<Block> blocks;
  double largest = full_radius;
  for (const Formation& team : teams) {
    blocks.push_back(block_of(team, room));
    largest = std::min(largest, std::max(room - blocks.back().reach, room / 4));
  }
  const auto stand = [&](double radius, bool on_one_floor) {
    for (std::size_t t = 0; t < teams.size(); ++t) {
      const Vec2 outward =
          direction_of(180 + 360 * static_cast<double>(t) / static_cast<double>(teams.size()));
      for (std::size_t i = 0; i < teams[t].size(); ++i) {
        const Vec2 point = center + outward * radius + offset_in(blocks[t], i, teams[t].size(), outward);
        const std::optional<Vec3> feet = is_flat ? with_z(point, 0) : ground.drop(point, teams[t][i]);
        if (!feet || feet->z > highest) return false;
        teams[t][i].feet = *feet;
        if (on_one_floor && !is_flat &&
            (std::abs(feet->z - teams[0][0].feet.z) > storey || !fits(ground.collision(), teams[t][i])))
          return false;
      }
    }
    return true;
  };
  for (const bool on_one_floor : {true, false}) {
    for (int step = 0; step < sizes_tried; ++step) {
      if (stand(largest - largest * step / sizes_tried, on_one_floor)) return teams;
    }
  }
  return std::nullopt;
}

}  // namespace infinity

#include "tools/study/heat_grid.hpp"

#include <cmath>

#include "engine/core/bounds.hpp"

namespace infinity {
namespace {

constexpr std::size_t most_cells = 40'000;

}  // namespace

void HeatGrid::add(TeamIndex team, Vec3 at) {
  ++counts_[{team,
             {std::llround(std::floor(at.x / cell_)), std::llround(std::floor(at.y / cell_)),
              std::llround(at.z / storey)}}];
  bound();
}

void HeatGrid::add(HeatGrid other) {
  while (cell_ < other.cell_) coarsen();
  while (other.cell_ < cell_) other.coarsen();
  for (const auto& [key, count] : other.counts_) counts_[key] += count;
  bound();
}

void HeatGrid::fit(std::int64_t cells) {
  while (cells_across() > cells) coarsen();
}

void HeatGrid::coarsen() {
  cell_ *= 2;
  for (const auto& [key, count] : std::exchange(counts_, {})) {
    const auto [x, y, z] = key.second;
    counts_[{key.first, {x >> 1, y >> 1, z}}] += count;
  }
}

/// Teams and storeys never merge, so beyond the size of the world there is no more to gain.
void HeatGrid::bound() {
  while (counts_.size() > most_cells && cell_ < world_extent) coarsen();
}

std::int64_t HeatGrid::cells_across() const {
  Bounds used;
  for (const auto& [key, count] : counts_) {
    const Vec3 cell{static_cast<double>(key.second[0]), static_cast<double>(key.second[1]), 0};
    used = merged(used, {cell, cell});
  }
  return counts_.empty() ? 0 : 1 + std::llround(std::max(used.high.x - used.low.x, used.high.y - used.low.y));
}

}  // namespace infinity

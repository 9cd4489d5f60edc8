#include "engine/navigation/ground.hpp"

#include <algorithm>
#include <cstdint>

#include <RecastAlloc.h>

namespace infinity {
namespace {

struct Floor {
  int height = 0;
  int ceiling = 0;
};

/// Whether a body on a floor could fall off it into the next cell, or the cells round it rise too steeply.
bool is_ledge(const Columns& columns, const VoxelGrid& grid, int x, int y, Floor floor) {
  const auto opens_to = [&](int height, int ceiling) {
    return std::min(floor.ceiling, ceiling) - std::max(floor.height, height) > grid.height;
  };
  int lowest = floor.height;
  int highest = floor.height;
  for (int direction = 0; direction < 4; ++direction) {
    int index = columns.first(x + step_x[direction], y + step_y[direction]);
    if (index == Columns::end || opens_to(floor.height, columns[index].low)) return true;
    for (; index != Columns::end && columns[index].high <= floor.height + grid.climb;
         index = columns[index].next) {
      const Columns::Span& span = columns[index];
      if (!opens_to(span.high, columns.ceiling_of(span))) continue;
      lowest = std::min(lowest, span.high);
      highest = std::max(highest, span.high);
    }
  }
  return highest - lowest > grid.climb;
}

template <class T>
T* recast_array(std::size_t count, T value) {
  T* array = static_cast<T*>(rcAlloc(sizeof(T) * count, RC_ALLOC_PERM));
  if (array != nullptr) std::fill_n(array, count, value);
  return array;
}

/// Calls `visit(x, y, span)` row by row, or in the reverse order of cells.
template <class Visit>
void visit_spans(const rcCompactHeightfield& ground, bool reverse, Visit visit) {
  for (int row = 0; row < ground.height; ++row) {
    for (int column = 0; column < ground.width; ++column) {
      const int x = reverse ? ground.width - 1 - column : column;
      const int y = reverse ? ground.height - 1 - row : row;
      for (auto [span, end] = spans_at(ground, x, y); span < end; ++span) visit(x, y, span);
    }
  }
}

void connect_floors(const std::vector<Floor>& floors, const VoxelGrid& grid, rcCompactHeightfield& ground) {
  visit_spans(ground, false, [&](int x, int y, int span) {
    const Floor own = floors[span];
    for (int direction = 0; direction < 4; ++direction) {
      const auto [first, end] = spans_at(ground, x + step_x[direction], y + step_y[direction]);
      int layer = RC_NOT_CONNECTED;
      for (int i = first; i < end && layer == RC_NOT_CONNECTED; ++i) {
        if (std::abs(floors[i].height - own.height) <= grid.climb &&
            std::min(own.ceiling, floors[i].ceiling) - std::max(own.height, floors[i].height) >= grid.height)
          layer = i - first;
      }
      rcSetCon(ground.spans[span], direction, layer);
    }
  });
}

/// A chamfer distance transform, in which a cell's side counts 2 and its diagonal 3.
void erode(int radius, rcCompactHeightfield& ground) {
  std::vector<int> distance(ground.spanCount, 2 * radius);
  for (int span = 0; span < ground.spanCount; ++span) {
    for (int direction = 0; direction < 4; ++direction) {
      if (rcGetCon(ground.spans[span], direction) == RC_NOT_CONNECTED) distance[span] = 0;
    }
  }
  const auto relax = [&](int x, int y, int span, int direction) {
    const auto side = next_span(ground, x, y, span, direction);
    if (!side) return;
    distance[span] = std::min(distance[span], distance[*side] + 2);
    const auto diagonal =
        next_span(ground, x + step_x[direction], y + step_y[direction], *side, (direction + 3) % 4);
    if (diagonal) distance[span] = std::min(distance[span], distance[*diagonal] + 3);
  };
  visit_spans(ground, false, [&](int x, int y, int span) {
    relax(x, y, span, 0);
    relax(x, y, span, 3);
  });
  visit_spans(ground, true, [&](int x, int y, int span) {
    relax(x, y, span, 2);
    relax(x, y, span, 1);
    if (distance[span] < 2 * radius) ground.areas[span] = RC_NULL_AREA;
  });
}

}  // namespace

[[gnu::flatten]] std::optional<int> find_ground(const Columns& columns, const VoxelGrid& grid,
                                                rcCompactHeightfield& ground) {
  // Recast counts heights in 16 bits, and keeps the last values for itself.
  constexpr int most_layers = 65000;
  const int side = columns.side();
  ground.width = ground.height = side;
  ground.cs = ground.ch = 1;
  ground.cells = recast_array(static_cast<std::size_t>(side) * side, rcCompactCell{});
  if (ground.cells == nullptr) return std::nullopt;
  std::vector<Floor> floors;
  floors.reserve(static_cast<std::size_t>(side) * side);
  // The outermost cells stay empty, so that every floor has four cells round it.
  for (int y = 1; y + 1 < side; ++y) {
    for (int x = 1; x + 1 < side; ++x) {
      rcCompactCell& cell = ground.cells[x + y * side];
      cell.index = static_cast<unsigned>(floors.size()) & 0xffffffU;
      for (int i = columns.first(x, y); i != Columns::end && cell.count < RC_NOT_CONNECTED;
           i = columns[i].next) {
        const Floor floor{columns[i].high, columns.ceiling_of(columns[i])};
        if (!has_room(columns, columns[i], grid) || is_ledge(columns, grid, x, y, floor)) continue;
        floors.push_back(floor);
        ++cell.count;
      }
    }
  }
  if (floors.empty()) return std::nullopt;
  ground.spanCount = static_cast<int>(floors.size());
  ground.spans = recast_array(floors.size(), rcCompactSpan{});
  ground.areas = recast_array(floors.size(), RC_WALKABLE_AREA);
  if (ground.spans == nullptr || ground.areas == nullptr) return std::nullopt;
  int base = Columns::sky;
  for (const Floor& floor : floors) base = std::min(base, floor.height);
  for (std::size_t i = 0; i < floors.size(); ++i) {
    ground.spans[i].y = static_cast<std::uint16_t>(std::min(floors[i].height - base, most_layers));
    if (ground.spans[i].y == most_layers) ground.areas[i] = RC_NULL_AREA;
  }
  connect_floors(floors, grid, ground);
  erode(grid.radius, ground);
  return base;
}

}  // namespace infinity

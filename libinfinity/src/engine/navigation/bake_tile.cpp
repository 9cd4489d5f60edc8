#include "engine/navigation/bake_tile.hpp"

#include <optional>

#include <Recast.h>

#include "engine/navigation/ground.hpp"
#include "engine/navigation/outline.hpp"
#include "engine/navigation/rasterize.hpp"

// Recast's Y is up, so its (x, y, z) is the level's (x, z, y).

namespace infinity {
namespace {

constexpr int most_corners = 6;

/// Recast's sweep has room for as many stretches of ground in a row as the row has cells, and does not check.
/// Dozens of storeys can have more; those are given up.
void limit_stretches(rcCompactHeightfield& ground) {
  for (int y = 0; y < ground.height; ++y) {
    int stretches = 0;
    for (int x = 0; x < ground.width; ++x) {
      for (auto [span, end] = spans_at(ground, x, y); span < end; ++span) {
        if (ground.areas[span] == RC_NULL_AREA) continue;
        const auto before = x > ground.borderSize ? next_span(ground, x, y, span, 0) : std::nullopt;
        const bool begins = x >= ground.borderSize && (!before || ground.areas[*before] == RC_NULL_AREA);
        if (begins && ++stretches >= ground.width) ground.areas[span] = RC_NULL_AREA;
      }
    }
  }
}

bool continues(const Crossing& a, const Crossing& b) {
  return a.polygon == b.polygon && a.end == b.first && a.height == b.height &&
         a.height_beyond == b.height_beyond;
}

/// Each floor is one polygon, and any one cell tells where the floors are.
void bake_plain(const Level& level, const VoxelGrid& grid, Tile& tile) {
  const auto [x, y, side] = tile.square;
  const Columns column = rasterize(level, grid, {x, y, 1});
  for (int i = column.first(0, 0); i != Columns::end; i = column[i].next) {
    if (!has_room(column, column[i], grid)) continue;
    const int z = column[i].high;
    for (int direction = 0; direction < 4; ++direction) {
      const int first = direction % 2 == 0 ? y : x;
      tile.crossings[direction].push_back({tile.polygons.size(), first, first + side, z, z});
    }
    NavPolygon& polygon = tile.polygons.emplace_back();
    polygon.corners = {grid.to_world(x, y, z), grid.to_world(x, y + side, z),
                       grid.to_world(x + side, y + side, z), grid.to_world(x + side, y, z)};
    polygon.low = polygon.high = polygon.corners[0].z;
  }
}

class TileBaker {
 public:
  TileBaker(const VoxelGrid& grid, Tile& tile)
      : grid_(grid), x_(tile.square.x), y_(tile.square.y), tile_(tile) {}

  void bake(const Level& level) {
    const auto base = find_ground(rasterize(level, grid_, grid_.with_border(tile_.square)), grid_, ground_);
    if (!base || !make_polygons()) return;
    base_ = *base;
    tile_.polygons.resize(polygons_.npolys);
    for (int i = 0; i < polygons_.npolys; ++i) add_polygon(i);
  }

 private:
  struct Corner {
    int x;
    int y;
    int z;
  };

  /// Monotone regions have no holes, so each has one outline.
  bool make_polygons() {
    // So small that Recast, whose outlines are replaced, drops none.
    constexpr float error = 0.3F;
    ground_.borderSize = grid_.border();
    limit_stretches(ground_);
    rcContourSet contours;
    if (!rcBuildRegionsMonotone(&context_, ground_, grid_.border(), 0, 0) ||
        !rcBuildContours(&context_, ground_, error, 0, contours, 0)) {
      return false;
    }
    for (int i = 0; i < contours.nconts; ++i) simplify_outline(contours.conts[i]);
    return contours.nconts > 0 && rcBuildPolyMesh(&context_, contours, most_corners, polygons_);
  }

  Vec3 to_world(const Corner& corner) const {
    return grid_.to_world(x_ + corner.x, y_ + corner.y, base_ + corner.z);
  }

  void add_polygon(int index) {
    const std::uint16_t* entry = polygons_.polys + std::ptrdiff_t{2} * most_corners * index;
    corners_.clear();
    for (int i = 0; i < most_corners && entry[i] != RC_MESH_NULL_IDX; ++i) {
      const std::uint16_t* vertex = polygons_.verts + std::ptrdiff_t{3} * entry[i];
      corners_.push_back({vertex[0], vertex[2], vertex[1]});
    }
    NavPolygon& polygon = tile_.polygons[index];
    const int region = polygons_.regs[index];
    for (std::size_t i = 0; i < corners_.size(); ++i) {
      const Corner& a = corners_[i];
      const Corner& b = corners_[(i + 1) % corners_.size()];
      polygon.corners.push_back(to_world(a));
      const int neighbour = entry[most_corners + i];
      if (neighbour < polygons_.npolys) {
        polygon.portals.push_back({to_world(a), to_world(b), &tile_.polygons[neighbour]});
      } else if (!add_crossings(a, b, region, index)) {
        tile_.rim.push_back({static_cast<std::size_t>(index), to_world(a), to_world(b)});
      }
    }
    add_places(region, polygon);
    Bounds bounds;
    for (const auto* points : {&polygon.corners, &polygon.places}) {
      for (const Vec3 point : *points) bounds = merged(bounds, {point, point});
    }
    polygon.low = bounds.low.z;
    polygon.high = bounds.high.z;
  }

  std::optional<int> span_of(int region, int x, int y) const {
    for (auto [span, end] = spans_at(ground_, x + grid_.border(), y + grid_.border()); span < end; ++span) {
      if (ground_.spans[span].reg == region) return span;
    }
    return std::nullopt;
  }

  /// False if the edge does not run along a side of the tile.
  bool add_crossings(const Corner& a, const Corner& b, int region, std::size_t polygon) {
    const auto is_side = [](int from, int to) { return from == to && from % VoxelGrid::tile == 0; };
    if (!is_side(a.x, b.x) && !is_side(a.y, b.y)) return false;
    const int axis = a.x == b.x ? 0 : 1;
    const int line = axis == 0 ? a.x : a.y;
    const bool is_far = line == 0;
    const int inside = is_far ? 0 : line - 1;
    const int direction = axis == 0 ? (is_far ? 0 : 2) : (is_far ? 3 : 1);
    const auto [first, end] = axis == 0 ? std::minmax(a.y, b.y) : std::minmax(a.x, b.x);
    for (int cell = first; cell < end; ++cell) {
      const int x = axis == 0 ? inside : cell;
      const int y = axis == 0 ? cell : inside;
      const auto own = span_of(region, x, y);
      const auto other =
          own ? next_span(ground_, x + grid_.border(), y + grid_.border(), *own, direction) : std::nullopt;
      if (!other) continue;
      const int along = cell + (axis == 0 ? y_ : x_);
      const Crossing crossing{polygon, along, along + 1, base_ + ground_.spans[*own].y,
                              base_ + ground_.spans[*other].y};
      std::vector<Crossing>& crossings = tile_.crossings[direction];
      if (!crossings.empty() && continues(crossings.back(), crossing)) {
        ++crossings.back().end;
      } else {
        crossings.push_back(crossing);
      }
    }
    return true;
  }

  bool covers(int x, int y) const {
    for (std::size_t i = 0; i < corners_.size(); ++i) {
      const Corner& a = corners_[i];
      const Corner& b = corners_[(i + 1) % corners_.size()];
      // Doubled, as the cell's centre is half a cell in.
      if ((b.x - a.x) * (2 * (y - a.y) + 1) > (b.y - a.y) * (2 * (x - a.x) + 1)) return false;
    }
    return true;
  }

  void add_places(int region, NavPolygon& polygon) const {
    constexpr int cells_between_places = Tile::cells_between_places;
    const auto first_from = [](int start) {
      return (cells_between_places - start % cells_between_places) % cells_between_places;
    };
    for (int y = first_from(y_); y < VoxelGrid::tile; y += cells_between_places) {
      for (int x = first_from(x_); x < VoxelGrid::tile; x += cells_between_places) {
        if (const auto span = covers(x, y) ? span_of(region, x, y) : std::nullopt)
          polygon.places.push_back(
              grid_.to_world(x_ + x + 0.5, y_ + y + 0.5, base_ + ground_.spans[*span].y));
      }
    }
  }

  const VoxelGrid& grid_;
  int x_;  ///< the tile's first cell
  int y_;
  int base_ = 0;  ///< the layer that Recast's heights count from
  Tile& tile_;
  rcContext context_{false};
  rcCompactHeightfield ground_;
  rcPolyMesh polygons_;
  std::vector<Corner> corners_;  ///< of the polygon being added
};

}  // namespace

void bake_tile(const Level& level, const VoxelGrid& grid, Tile& tile) {
  if (tile.is_plain) return bake_plain(level, grid, tile);
  TileBaker(grid, tile).bake(level);
}

}  // namespace infinity

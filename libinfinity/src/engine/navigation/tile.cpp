#include "engine/navigation/tile.hpp"

#include <optional>

#include <Recast.h>

#include "engine/navigation/outline.hpp"
#include "engine/navigation/rasterize.hpp"

// Recast's Y is up, so its (x, y, z) is the level's (x, z, y).

namespace infinity {
namespace {

constexpr int most_corners = 6;
constexpr int cells_between_places = 6;

std::pair<int, int> spans_at(const rcCompactHeightfield& ground, int x, int y) {
  const rcCompactCell& cell = ground.cells[x + y * ground.width];
  return {static_cast<int>(cell.index), static_cast<int>(cell.index + cell.count)};
}

/// The span that one leads to in one of Recast's four directions.
std::optional<int> next_span(const rcCompactHeightfield& ground, int x, int y, int span, int direction) {
  const int layer = rcGetCon(ground.spans[span], direction);
  if (layer == RC_NOT_CONNECTED) return std::nullopt;
  return spans_at(ground, x + rcGetDirOffsetX(direction), y + rcGetDirOffsetY(direction)).first + layer;
}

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

class TileBaker {
 public:
  TileBaker(const VoxelGrid& grid, int column, int row, Draft& draft)
      : grid_(grid), x_(column * VoxelGrid::tile), y_(row * VoxelGrid::tile), draft_(draft) {}

  void bake(const Level& level) {
    if (!find_ground(level) || !make_polygons()) return;
    const auto first = static_cast<PolygonIndex>(draft_.mesh.polygons.size());
    for (int i = 0; i < polygons_.npolys; ++i) add_polygon(i, first);
  }

 private:
  struct Corner {
    int x;
    int y;
    int z;
  };

  bool find_ground(const Level& level) {
    const int border = grid_.border();
    const int side = VoxelGrid::tile + 2 * border;
    constexpr std::array<float, 3> unused{};
    rcHeightfield field;
    if (!rcCreateHeightfield(&context_, field, side, side, unused.data(), unused.data(), 1, 1)) return false;
    rasterize(level, grid_, x_ - border, y_ - border, context_, field);
    rcFilterLowHangingWalkableObstacles(&context_, grid_.climb, field);
    rcFilterLedgeSpans(&context_, grid_.height, grid_.climb, field);
    rcFilterWalkableLowHeightSpans(&context_, grid_.height, field);
    return rcGetHeightFieldSpanCount(&context_, field) > 0 &&
           rcBuildCompactHeightfield(&context_, grid_.height, grid_.climb, field, ground_) &&
           rcErodeWalkableArea(&context_, grid_.radius, ground_);
  }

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

  Vec3 to_world(const Corner& corner) const { return grid_.to_world(x_ + corner.x, y_ + corner.y, corner.z); }

  void add_polygon(int index, PolygonIndex first) {
    const std::uint16_t* entry = polygons_.polys + std::ptrdiff_t{2} * most_corners * index;
    corners_.clear();
    for (int i = 0; i < most_corners && entry[i] != RC_MESH_NULL_IDX; ++i) {
      const std::uint16_t* vertex = polygons_.verts + std::ptrdiff_t{3} * entry[i];
      corners_.push_back({vertex[0], vertex[2], vertex[1]});
    }
    NavMesh& mesh = draft_.mesh;
    const auto size = [](const auto& list) { return static_cast<std::uint32_t>(list.size()); };
    NavMesh::Polygon polygon{.corners = {size(mesh.corners), size(corners_)}, .places = {size(mesh.places)}};
    const int region = polygons_.regs[index];
    for (std::size_t i = 0; i < corners_.size(); ++i) {
      const Corner& a = corners_[i];
      const Corner& b = corners_[(i + 1) % corners_.size()];
      mesh.corners.push_back(to_world(a));
      const int neighbour = entry[most_corners + i];
      if (neighbour < polygons_.npolys) {
        draft_.links.push_back({first + index, {to_world(a), to_world(b), first + neighbour}});
      } else if (!add_crossings(a, b, region, first + index)) {
        draft_.rim.push_back({first + index, {to_world(a), to_world(b)}});
      }
    }
    add_places(region);
    polygon.places.count = size(mesh.places) - polygon.places.first;
    Bounds bounds;
    for (const auto points :
         {slice_of(mesh.corners, polygon.corners), slice_of(mesh.places, polygon.places)}) {
      for (const Vec3 point : points) bounds = merged(bounds, {point, point});
    }
    polygon.low = bounds.low.z;
    polygon.high = bounds.high.z;
    mesh.polygons.push_back(polygon);
  }

  std::optional<int> span_of(int region, int x, int y) const {
    for (auto [span, end] = spans_at(ground_, x + grid_.border(), y + grid_.border()); span < end; ++span) {
      if (ground_.spans[span].reg == region) return span;
    }
    return std::nullopt;
  }

  /// False if the edge does not run along a side of the tile.
  bool add_crossings(const Corner& a, const Corner& b, int region, PolygonIndex polygon) {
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
      const Crossing::Key key{axis, line + (axis == 0 ? x_ : y_), cell + (axis == 0 ? y_ : x_),
                              ground_.spans[is_far ? *other : *own].y,
                              ground_.spans[is_far ? *own : *other].y};
      draft_.crossings.push_back({key, is_far, polygon});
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

  void add_places(int region) {
    const auto first_from = [](int start) {
      return (cells_between_places - start % cells_between_places) % cells_between_places;
    };
    for (int y = first_from(y_); y < VoxelGrid::tile; y += cells_between_places) {
      for (int x = first_from(x_); x < VoxelGrid::tile; x += cells_between_places) {
        if (const auto span = covers(x, y) ? span_of(region, x, y) : std::nullopt)
          draft_.mesh.places.push_back(grid_.to_world(x_ + x + 0.5, y_ + y + 0.5, ground_.spans[*span].y));
      }
    }
  }

  const VoxelGrid& grid_;
  int x_;  ///< the tile's first cell
  int y_;
  Draft& draft_;
  rcContext context_{false};
  rcCompactHeightfield ground_;
  rcPolyMesh polygons_;
  std::vector<Corner> corners_;  ///< of the polygon being added
};

}  // namespace

void bake_tile(const Level& level, const VoxelGrid& grid, int column, int row, Draft& draft) {
  TileBaker(grid, column, row, draft).bake(level);
}

}  // namespace infinity

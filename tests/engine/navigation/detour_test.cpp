// Recast's stock pipeline and Detour's search, as a second opinion on whole routes.

#include <random>

#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>
#include <gtest/gtest.h>

#include "engine/navigation/levels.hpp"

namespace infinity::test {
namespace {

using Point = std::array<float, 3>;

Point y_up(Vec3 point) {
  return {static_cast<float>(point.x), static_cast<float>(point.z), static_cast<float>(point.y)};
}

/// For the default capsule.
class Detour {
 public:
  explicit Detour(const Level& level) {
    rcPolyMesh polygons;
    build_polygons(level, polygons);
    std::fill_n(polygons.flags, polygons.npolys, 1);
    dtNavMeshCreateParams params{.verts = polygons.verts,
                                 .vertCount = polygons.nverts,
                                 .polys = polygons.polys,
                                 .polyFlags = polygons.flags,
                                 .polyAreas = polygons.areas,
                                 .polyCount = polygons.npolys,
                                 .nvp = polygons.nvp,
                                 .walkableClimb = 45,
                                 .cs = cell,
                                 .ch = layer};
    rcVcopy(params.bmin, polygons.bmin);
    rcVcopy(params.bmax, polygons.bmax);
    unsigned char* data = nullptr;
    int size = 0;
    EXPECT_TRUE(dtCreateNavMeshData(&params, &data, &size));
    mesh_.init(data, size, DT_TILE_FREE_DATA);
    query_.init(&mesh_, 8192);
  }

  /// In XY.
  std::optional<double> route_length(Vec3 from, Vec3 to) {
    constexpr int room = 512;
    const Point start = y_up(from);
    const Point end = y_up(to);
    const dtPolyRef goal = polygon_at(end);
    std::array<dtPolyRef, room> corridor{};
    int count = 0;
    query_.findPath(polygon_at(start), goal, start.data(), end.data(), &filter_, corridor.data(), &count,
                    room);
    if (count == 0 || corridor[count - 1] != goal) return std::nullopt;
    std::vector<float> points(std::size_t{3} * room);
    query_.findStraightPath(start.data(), end.data(), corridor.data(), count, points.data(), nullptr, nullptr,
                            &count, room);
    double total = 0;
    for (int i = 3; i < 3 * count; i += 3)
      total += std::hypot(points[i] - points[i - 3], points[i + 2] - points[i - 1]);
    return total;
  }

 private:
  static constexpr float cell = 34.0F / 3;
  static constexpr float layer = 5;

  static void build_polygons(const Level& level, rcPolyMesh& polygons) {
    constexpr int height = 35;
    constexpr int climb = 9;
    rcContext context(false);
    const Point low = y_up(level.bounds().low);
    const Point high = y_up(level.bounds().high);
    int columns = 0;
    int rows = 0;
    rcCalcGridSize(low.data(), high.data(), cell, &columns, &rows);
    rcHeightfield field;
    rcCreateHeightfield(&context, field, columns, rows, low.data(), high.data(), cell, layer);
    for (const auto& [a, b, c] : level.triangles()) {
      const bool walkable = std::abs(unit_or(cross(b - a, c - a), Vec3{}).z) > 0.71;
      rcRasterizeTriangle(&context, y_up(a).data(), y_up(b).data(), y_up(c).data(),
                          walkable ? RC_WALKABLE_AREA : RC_NULL_AREA, field, climb);
    }
    rcFilterLowHangingWalkableObstacles(&context, climb, field);
    rcFilterLedgeSpans(&context, height, climb, field);
    rcFilterWalkableLowHeightSpans(&context, height, field);
    rcCompactHeightfield ground;
    rcBuildCompactHeightfield(&context, height, climb, field, ground);
    rcErodeWalkableArea(&context, 3, ground);
    rcBuildDistanceField(&context, ground);
    rcBuildRegions(&context, ground, 0, 8, 400);
    rcContourSet contours;
    rcBuildContours(&context, ground, 1.3F, 40, contours);
    rcBuildPolyMesh(&context, contours, 6, polygons);
  }

  dtPolyRef polygon_at(const Point& point) {
    constexpr Point reach{50, 150, 50};
    dtPolyRef polygon = 0;
    query_.findNearestPoly(point.data(), reach.data(), &filter_, &polygon, nullptr);
    return polygon;
  }

  dtNavMesh mesh_;
  dtNavMeshQuery query_;
  dtQueryFilter filter_;
};

/// All the places of a mesh, and those of its main ground, tile by tile in rows.
std::pair<std::vector<Vec3>, std::vector<Vec3>> places_of(const NavMesh& mesh) {
  std::vector<const Tile*> tiles;
  mesh.visit_tiles(mesh.level().bounds(), [&](const Tile& tile) { tiles.push_back(&tile); });
  std::ranges::sort(tiles, {}, [](const Tile* tile) { return std::pair{tile->square.y, tile->square.x}; });
  std::vector<Vec3> all;
  std::vector<Vec3> main;
  for (const Tile* tile : tiles) {
    for (const NavPolygon& polygon : tile->polygons) {
      all.insert(all.end(), polygon.places.begin(), polygon.places.end());
      if (std::ranges::count(mesh.main_ground().polygons, &polygon) > 0)
        main.insert(main.end(), polygon.places.begin(), polygon.places.end());
    }
  }
  return {all, main};
}

TEST(Detour, AgreesOnWhatIsConnectedAndFindsNoMuchShorterRoute) {
  for (const std::string name : {"dungeon.obj", "nav_test.obj"}) {
    const auto file = shared_path("data/levels/" + name);
    SKIP_WITHOUT(file);
    const Scenario scenario = meeting(arena_of(file), "{character: grunt, max_drop: 0}");
    const NavMesh& mesh = shared_mesh(scenario);
    const auto [places, main_places] = places_of(mesh);
    Detour detour(*scenario.model()->level);
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the same cases every time
    constexpr int pairs = 300;
    int agreed = 0;
    double ratios = 0;
    int found = 0;
    for (int i = 0; i < pairs; ++i) {
      const Vec3 from = main_places[random() % main_places.size()];
      const Vec3 to = places[random() % places.size()];
      const auto ours = path_in(scenario, from, to);
      const auto theirs = detour.route_length(from, to);
      agreed += ours.has_value() == theirs.has_value() ? 1 : 0;
      if (!ours || !theirs) continue;
      double flat = 0;
      for (std::size_t leg = 1; leg < ours->points.size(); ++leg)
        flat += length(xy(ours->points[leg] - ours->points[leg - 1]));
      EXPECT_LT(flat, 1.05 * *theirs + 50) << name << ' ' << i;
      ratios += flat / *theirs;
      ++found;
    }
    fmt::print("{}: {} of {} agree; mean ratio of lengths {:.3f}\n", name, agreed, pairs, ratios / found);
    EXPECT_GE(agreed, 0.98 * pairs) << name;
    EXPECT_NEAR(ratios / found, 1, 0.05) << name;
  }
}

}  // namespace
}  // namespace infinity::test

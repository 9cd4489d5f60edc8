#include "engine/navigation/drops.hpp"

#include <algorithm>

#include "engine/navigation/footing.hpp"

namespace infinity {
namespace {

/// The highest ground of a tile under a point, if a drop could end on it. The mesh's heights are only good
/// to about a step.
std::optional<Footing> landing_under(const NavMesh& mesh, const Tile& tile, Vec3 point) {
  const Build& build = mesh.build();
  std::optional<Footing> best;
  visit_polygons(mesh.grid(), tile, {point, point}, [&](const NavPolygon& polygon) {
    if (polygon.low > point.z || !contains(polygon, xy(point))) return;
    const double height = height_at(mesh, polygon, xy(point));
    if (height < point.z && (!best || height > best->at.z)) best = {&polygon, with_z(xy(point), height)};
  });
  if (!best) return std::nullopt;
  const double fall = point.z - best->at.z;
  const bool is_in_range =
      fall > build.step_height / 2 && fall < build.max_drop + build.step_height + mesh.margin();
  return is_in_range ? best : std::nullopt;
}

/// Tries the drop on the level itself. With `via`, the body must come down on something there first, such as
/// a steep bank, so that no drop spans a gap.
bool can_drop(const NavMesh& mesh, Collision& collision, Vec3 from, Vec3 to, const Vec2* via) {
  // In cm: lets a drop of exactly `max_drop` pass.
  constexpr double allowance = 0.05;
  const Build& build = mesh.build();
  const double slack = build.step_height + mesh.margin();
  const auto ground_at = [&](Vec3 point) {
    const double lift = std::min(slack, build.height / 2);
    const auto hit = collision.trace(point + Vec3{0, 0, lift}, point - Vec3{0, 0, slack});
    return hit ? point.z + lift - hit->distance : point.z;
  };
  const double top = ground_at(from);
  const double bottom = ground_at(to);
  if (top - bottom <= build.step_height || top - bottom > build.max_drop + allowance) return false;

  // The body from a step above its feet, and a little thinner, since the rim is only good to a cell.
  const double radius = 0.75 * build.radius;
  const double lift = std::min(build.step_height + allowance, build.height - 2 * radius);
  Capsule body{with_z(xy(from), top + lift), radius, (build.height - lift) / 2};
  if (collision.sweep_capsule(body, with_z(xy(to - from), 0))) return false;
  const auto is_stopped_at = [&](Vec2 place) {
    body.feet = with_z(place, top + lift);
    return collision.sweep_capsule(body, {0, 0, bottom + build.radius - body.feet.z}).has_value();
  };
  return (via == nullptr || is_stopped_at(*via)) && !is_stopped_at(xy(to));
}

/// Tries points of an edge about a radius apart, and joins neighbours that land on one polygon.
void add_drops(const NavMesh& mesh, Collision& collision, const Rim& rim, const Tile& lower, int strides,
               std::vector<Drop>& drops) {
  const Vec2 stride = rim.outward() * (2 * mesh.margin());
  const int count = 1 + static_cast<int>(length(xy(rim.right - rim.left)) / (4 * mesh.grid().cell));
  const NavPolygon* previous = nullptr;
  for (int i = 0; i < count; ++i) {
    const Vec3 from = rim.left + (rim.right - rim.left) * ((i + 0.5) / count);
    const auto landing = landing_under(mesh, lower, from + with_z(stride * strides, 0));
    const Vec2 via = xy(from) + stride;
    if (!landing || !can_drop(mesh, collision, from, landing->at, strides > 1 ? &via : nullptr)) {
      previous = nullptr;
    } else if (landing->polygon == previous) {
      drops.back().portal.right = from;
    } else {
      drops.push_back({rim.polygon, {from, from, landing->polygon, landing->at - from}});
      previous = landing->polygon;
    }
  }
}

}  // namespace

std::vector<Drop> find_drops(const NavMesh& mesh, Collision& collision, const Tile& upper,
                             const Tile& lower) {
  constexpr int most_strides = 2;
  std::vector<Drop> drops;
  if (mesh.build().max_drop <= mesh.build().step_height || lower.polygons.empty()) return drops;
  double lowest = unlimited;
  for (const NavPolygon& polygon : lower.polygons) lowest = std::min(lowest, polygon.low);
  const Bounds region = padded(mesh.grid().region_of(lower.square), most_strides * 2 * mesh.margin());
  for (const Rim& rim : upper.rim) {
    const Bounds edge = bounds_of(rim.left, rim.right);
    if (edge.high.z - lowest <= mesh.build().step_height / 2 || !overlaps(edge, region)) continue;
    for (int strides = 1; strides <= most_strides; ++strides)
      add_drops(mesh, collision, rim, lower, strides, drops);
  }
  return drops;
}

}  // namespace infinity

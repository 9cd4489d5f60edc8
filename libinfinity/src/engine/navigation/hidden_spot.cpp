#include "engine/navigation/hidden_spot.hpp"

#include <array>

#include "engine/core/trigonometry.hpp"
#include "engine/navigation/clearance.hpp"

namespace infinity {
namespace {

constexpr int directions = 32;
constexpr int rings = 20;

/// The walker's centre after walking that far, if there is ground within a step of its own all the way.
std::optional<Vec3> walk(Collision& collision, const HidingQuery& query, Vec2 direction, double distance) {
  const double half_height = query.walker.half_height;
  const int strides = 1 + static_cast<int>(distance / (2 * query.walker.radius));
  Vec3 center = center_of(query.walker);
  for (int stride = 1; stride <= strides; ++stride) {
    center = with_z(xy(query.walker.feet) + direction * (distance * stride / strides), center.z);
    // A jumping walker starts well above its ground.
    const double depth = half_height + query.step_height + (stride == 1 ? 2 * half_height : 0);
    const auto ground = collision.trace(center, center - Vec3{0, 0, depth});
    if (!ground) return std::nullopt;
    center.z += half_height - ground->distance;
  }
  return center;
}

}  // namespace

std::optional<Vec3> find_hidden_spot(Collision& collision, const HidingQuery& query) {
  const Vec3 center = center_of(query.walker);
  if (collision.blocked(query.threat, center)) return center;

  // Directions count from the one away from the threat, so that no side of a level is favoured.
  const double away = degrees_of(xy(center - query.threat));
  std::array<Vec2, directions> ways;
  std::array<double, directions> clear{};
  for (int i = 0; i < directions; ++i) {
    ways[i] = direction_of(away + 360.0 * i / directions);
    clear[i] = clear_distance(collision, query.walker, query.step_height, ways[i] * query.range);
  }

  for (int ring = 1; ring <= rings; ++ring) {
    const double distance = query.range * ring / rings;
    for (int i = 0; i < directions; ++i) {
      if (distance > clear[i] || !collision.blocked(query.threat, center + with_z(ways[i] * distance, 0)))
        continue;
      const auto spot = walk(collision, query, ways[i], distance);
      if (spot && collision.blocked(query.threat, *spot) &&
          collision.blocked(query.threat, *spot - with_z(ways[i] * query.stop, 0))) {
        return spot;
      }
    }
  }
  return std::nullopt;
}

}  // namespace infinity

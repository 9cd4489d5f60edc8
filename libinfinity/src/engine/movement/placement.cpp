#include "engine/movement/placement.hpp"

#include "engine/core/trigonometry.hpp"
#include "engine/movement/walker.hpp"

namespace infinity {
namespace {

/// The best of the free places offered to it: one above ground before any other, then the nearest, then the
/// first.
class PlaceSearch {
 public:
  PlaceSearch(Collision& collision, const Level& level, const Capsule& wanted)
      : collision_(collision), bottom_(level.bounds().low.z), wanted_(wanted) {}

  /// Looks in every direction, at one distance from the wanted place.
  void try_shell(double distance) {
    constexpr int directions = 16;
    try_place({0, 0, distance});
    for (const double elevation : {0, 45, -45}) {
      const Vec2 tilt = direction_of(elevation) * distance;
      for (int i = 0; i < directions; ++i)
        try_place(with_z(direction_of(i * 360.0 / directions) * tilt.x, tilt.y));
    }
    try_place({0, 0, -distance});
  }

  /// Whether no place further than `distance` can be better.
  bool is_settled(double distance) const { return above_ground_ && distance_ <= distance; }

  const std::optional<Vec3>& best() const { return best_; }

 private:
  void try_place(Vec3 offset) {
    Capsule capsule = wanted_;
    capsule.feet += offset;
    const Vec3 reach = highest_of(capsule.feet, -capsule.feet);
    if (std::max({reach.x, reach.y, reach.z}) > world_extent || !fits(collision_, capsule)) return;
    offer(capsule);
    // Sliding back as far as the geometry lets it finds the nearest place on this side of the obstacle.
    capsule.feet = glide(collision_, capsule, -offset);
    if (fits(collision_, capsule)) offer(capsule);
  }

  void offer(const Capsule& capsule) {
    const Vec3 center = center_of(capsule);
    const bool above_ground =
        center.z > bottom_ && collision_.blocked(center, with_z(xy(center), bottom_ - 1));
    const double distance = length(capsule.feet - wanted_.feet);
    if (above_ground == above_ground_ ? distance >= distance_ : above_ground_) return;
    best_ = capsule.feet;
    above_ground_ = above_ground;
    distance_ = distance;
  }

  Collision& collision_;
  double bottom_;
  Capsule wanted_;
  std::optional<Vec3> best_;
  bool above_ground_ = false;
  double distance_ = unlimited;
};

}  // namespace

std::optional<Vec3> ground_below(Collision& collision, const Capsule& from, double max_drop) {
  const double drop = std::min(max_drop, std::abs(from.feet.z) + world_extent);
  const auto hit = collision.sweep_capsule(from, {0, 0, -drop});
  if (!hit) return std::nullopt;
  return resting_place(from.feet, *hit);
}

bool fits(Collision& collision, const Capsule& capsule) {
  return !collision.cuts(capsule);
}

std::optional<Vec3> nearest_free_place(Collision& collision, const Level& level, const Capsule& capsule) {
  // Shells lie half a radius apart, or this share of their distance if that is more.
  constexpr double growth = 0.05;
  if (fits(collision, capsule)) return capsule.feet;

  const double farthest = length(level.bounds().high - level.bounds().low) + 4 * capsule.half_height;
  PlaceSearch search(collision, level, capsule);
  for (double distance = 0; distance < farthest && !search.is_settled(distance);) {
    distance += std::max(capsule.radius / 2, distance * growth);
    search.try_shell(distance);
  }
  if (!search.best()) return std::nullopt;
  // A place that touches a level floor gets exactly its height.
  return ground_below(collision, {*search.best(), capsule.radius, capsule.half_height}, ground_reach)
      .value_or(*search.best());
}

}  // namespace infinity

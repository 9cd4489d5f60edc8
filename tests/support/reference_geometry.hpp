#pragma once

// Slow textbook geometry that shares no code with the library's, as a second opinion on it.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/collision/shapes.hpp"

namespace infinity::test {

/// The surfaces of boxes, twelve triangles each.
std::vector<Triangle> triangles_of(std::span<const Box> boxes);

bool is_inside(const Box& box, Vec3 point);

/// The share of the way from `from` to `to` at which that segment crosses a triangle.
std::optional<double> crossing(const Triangle& triangle, Vec3 from, Vec3 to);

/// Whether a segment crosses any of the triangles.
bool crosses_any(std::span<const Triangle> triangles, Vec3 from, Vec3 to);

/// The distance from a capsule's surface to the nearest of the triangles; below 0 if it cuts one.
double clearance(std::span<const Triangle> triangles, const Capsule& capsule);

/// Seeded random values for scenes and queries, the same with every standard library.
class Dice {
 public:
  explicit Dice(std::uint64_t seed);

  double between(double low, double high);
  Vec3 within(const Bounds& bounds);
  Vec3 direction();

 private:
  std::uint64_t state_;
};

/// Boxes of 20 cm to 4 m with centres in `bounds`: a third of them unturned, a third yawed, a third pitched
/// too.
std::vector<Box> random_boxes(Dice& dice, int count, const Bounds& bounds);

}  // namespace infinity::test

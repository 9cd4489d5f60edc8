#include "support/reference_geometry.hpp"

#include <array>
#include <numbers>

namespace infinity::test {
namespace {

Vec2 rotated(Vec2 v, double degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  return {v.x * std::cos(angle) - v.y * std::sin(angle), v.x * std::sin(angle) + v.y * std::cos(angle)};
}

/// Bits 0 to 2 of `index` choose the end of the box's X, Y and Z.
Vec3 corner(const Box& box, int index) {
  const auto end = [&](int bit, double size) { return (index >> bit & 1) != 0 ? size / 2 : -size / 2; };
  const Vec2 side = rotated({end(0, box.size.x), end(2, box.size.z)}, box.pitch);
  return box.center + with_z(rotated({side.x, end(1, box.size.y)}, box.yaw), side.y);
}

double point_to_segment(Vec3 point, Vec3 a, Vec3 b) {
  const double share = a == b ? 0 : std::clamp(dot(point - a, b - a) / length_squared(b - a), 0.0, 1.0);
  return length(a + (b - a) * share - point);
}

/// Segments come nearest at an end of one, or along their common perpendicular.
double segment_to_segment(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
  const double at_ends = std::min({point_to_segment(a, c, d), point_to_segment(b, c, d),
                                   point_to_segment(c, a, b), point_to_segment(d, a, b)});
  const Vec3 across = cross(b - a, d - c);
  if (length_squared(across) == 0) return at_ends;
  const double share = std::clamp(dot(cross(c - a, d - c), across) / length_squared(across), 0.0, 1.0);
  return std::min(at_ends, point_to_segment(a + (b - a) * share, c, d));
}

double segment_to_triangle(Vec3 from, Vec3 to, const Triangle& triangle) {
  if (crossing(triangle, from, to)) return 0;
  const auto [a, b, c] = triangle;
  double least = std::min({segment_to_segment(from, to, a, b), segment_to_segment(from, to, b, c),
                           segment_to_segment(from, to, c, a)});
  const Vec3 normal = unit_or(cross(b - a, c - a), Vec3{});
  for (const Vec3 end : {from, to}) {
    const Vec3 foot = end - normal * dot(normal, end - a);
    if (crossing(triangle, foot + normal, foot - normal)) least = std::min(least, length(end - foot));
  }
  return least;
}

}  // namespace

std::vector<Triangle> triangles_of(std::span<const Box> boxes) {
  constexpr std::array<std::array<int, 4>, 6> sides{
      {{0, 2, 6, 4}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 1, 3, 2}, {4, 5, 7, 6}}};
  std::vector<Triangle> triangles;
  for (const Box& box : boxes) {
    for (const auto& side : sides) {
      triangles.push_back({corner(box, side[0]), corner(box, side[1]), corner(box, side[2])});
      triangles.push_back({corner(box, side[0]), corner(box, side[2]), corner(box, side[3])});
    }
  }
  return triangles;
}

bool is_inside(const Box& box, Vec3 point) {
  const Vec2 plan = rotated(xy(point - box.center), -box.yaw);
  const Vec2 side = rotated({plan.x, point.z - box.center.z}, -box.pitch);
  return std::abs(side.x) < box.size.x / 2 && std::abs(plan.y) < box.size.y / 2 &&
         std::abs(side.y) < box.size.z / 2;
}

// Moeller and Trumbore's test.
std::optional<double> crossing(const Triangle& triangle, Vec3 from, Vec3 to) {
  const Vec3 first = triangle.b - triangle.a;
  const Vec3 second = triangle.c - triangle.a;
  const Vec3 p = cross(to - from, second);
  const double determinant = dot(first, p);
  if (determinant == 0) return std::nullopt;
  const double u = dot(from - triangle.a, p) / determinant;
  if (u < 0 || u > 1) return std::nullopt;
  const Vec3 q = cross(from - triangle.a, first);
  const double v = dot(to - from, q) / determinant;
  const double share = dot(second, q) / determinant;
  if (v < 0 || u + v > 1 || share < 0 || share > 1) return std::nullopt;
  return share;
}

bool crosses_any(std::span<const Triangle> triangles, Vec3 from, Vec3 to) {
  return std::any_of(triangles.begin(), triangles.end(),
                     [&](const Triangle& triangle) { return crossing(triangle, from, to).has_value(); });
}

double clearance(std::span<const Triangle> triangles, const Capsule& capsule) {
  const Vec3 bottom = capsule.feet + Vec3{0, 0, capsule.radius};
  const Vec3 top = capsule.feet + Vec3{0, 0, 2 * capsule.half_height - capsule.radius};
  double least = unlimited;
  for (const Triangle& triangle : triangles) {
    const Bounds bounds = merged(bounds_of(triangle.a, triangle.b), bounds_of(triangle.a, triangle.c));
    if (overlaps(padded(bounds, least), bounds_of(bottom, top))) {
      least = std::min(least, segment_to_triangle(bottom, top, triangle));
    }
  }
  return least - capsule.radius;
}

Dice::Dice(std::uint64_t seed) : state_(seed) {}

// The high bits of Knuth's 64-bit linear congruential generator.
double Dice::between(double low, double high) {
  state_ = state_ * 6364136223846793005U + 1442695040888963407U;
  return low + (high - low) * static_cast<double>(state_ >> 11) * 0x1p-53;
}

Vec3 Dice::within(const Bounds& bounds) {
  return {between(bounds.low.x, bounds.high.x), between(bounds.low.y, bounds.high.y),
          between(bounds.low.z, bounds.high.z)};
}

Vec3 Dice::direction() {
  const double z = between(-1, 1);
  return with_z(rotated({std::sqrt(1 - z * z), 0}, between(0, 360)), z);
}

std::vector<Box> random_boxes(Dice& dice, int count, const Bounds& bounds) {
  std::vector<Box> boxes;
  boxes.reserve(count);
  for (int i = 0; i < count; ++i) {
    boxes.push_back({dice.within(bounds), dice.within({{20, 20, 20}, {400, 400, 400}}),
                     i % 3 > 0 ? dice.between(-180, 180) : 0, i % 3 > 1 ? dice.between(-180, 180) : 0});
  }
  return boxes;
}

}  // namespace infinity::test

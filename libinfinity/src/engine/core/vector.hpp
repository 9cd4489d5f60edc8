#pragma once

// Arithmetic on the plain vectors that State holds. Every sum is written out, so its order is fixed.

#include <algorithm>
#include <cmath>
#include <limits>

#include "infinity/vector.hpp"

namespace infinity {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

/// How far the world reaches from the origin along each axis, in cm.
inline constexpr double world_extent = 200'000;

/// For the ends of a trace or a route: room for any ray through the world, with distances still exact to a
/// micrometre.
inline constexpr double farthest_query = 50 * world_extent;

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
  return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
  return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
  return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, double k) {
  return {a.x * k, a.y * k};
}
constexpr Vec2 operator/(Vec2 a, double k) {
  return {a.x / k, a.y / k};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
  return a = a + b;
}
constexpr Vec2& operator-=(Vec2& a, Vec2 b) {
  return a = a - b;
}
constexpr double dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec3 operator-(Vec3 a, Vec3 b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec3 operator-(Vec3 a) {
  return {-a.x, -a.y, -a.z};
}
constexpr Vec3 operator*(Vec3 a, double k) {
  return {a.x * k, a.y * k, a.z * k};
}
constexpr Vec3 operator/(Vec3 a, double k) {
  return {a.x / k, a.y / k, a.z / k};
}
constexpr Vec3& operator+=(Vec3& a, Vec3 b) {
  return a = a + b;
}
constexpr Vec3& operator-=(Vec3& a, Vec3 b) {
  return a = a - b;
}
constexpr double dot(Vec3 a, Vec3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

constexpr Vec2 xy(Vec3 a) {
  return {a.x, a.y};
}
constexpr Vec3 with_z(Vec2 a, double z) {
  return {a.x, a.y, z};
}

constexpr double length_squared(Vec2 a) {
  return dot(a, a);
}
constexpr double length_squared(Vec3 a) {
  return dot(a, a);
}
inline double length(Vec2 a) {
  return std::sqrt(dot(a, a));
}
inline double length(Vec3 a) {
  return std::sqrt(dot(a, a));
}

/// The unit vector along `a`, or `fallback` if `a` is too short to have a direction.
template <class Vector>
Vector unit_or(Vector a, Vector fallback) {
  // A nanometre: far below any real offset, and above the rounding of positions at the world's edge.
  constexpr double shortest = 1e-7;
  const double size = length(a);
  return size > shortest ? a / size : fallback;
}

/// `v`, shortened to `longest` if it is longer.
inline Vec2 at_most(Vec2 v, double longest) {
  const double squared = length_squared(v);
  return squared > longest * longest ? v * (longest / std::sqrt(squared)) : v;
}

inline bool is_finite(Vec3 a) {
  return std::isfinite(a.x) && std::isfinite(a.y) && std::isfinite(a.z);
}

/// Finite, and small enough to square.
inline bool is_sane(Vec3 v) {
  return std::isfinite(length_squared(v));
}

constexpr Vec3 lowest_of(Vec3 a, Vec3 b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}
constexpr Vec3 highest_of(Vec3 a, Vec3 b) {
  return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}

}  // namespace infinity

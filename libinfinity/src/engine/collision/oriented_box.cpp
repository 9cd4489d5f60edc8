#include "engine/collision/oriented_box.hpp"

#include <Eigen/Core>

#include "engine/core/trigonometry.hpp"

namespace infinity {
namespace {

/// The shares of a ray between which it is inside one pair of faces.
struct Span {
  double enter;
  double leave;
};

Span span_between_faces(double from, double delta, double half) {
  if (delta == 0) return std::abs(from) <= half ? Span{-unlimited, unlimited} : Span{unlimited, -unlimited};
  const double far_face = std::copysign(half, delta);
  return {(-far_face - from) / delta, (far_face - from) / delta};
}

Vec3 to_local(const UprightBox& box, Vec3 v) {
  return {dot(box.heading, xy(v)), cross(box.heading, xy(v)), v.z};
}

template <class AnyBox>
std::array<Span, 3> spans(const AnyBox& box, Vec3 from, Vec3 delta) {
  const Vec3 start = to_local(box, from - box.center);
  const Vec3 along = to_local(box, delta);
  return {span_between_faces(start.x, along.x, box.half.x), span_between_faces(start.y, along.y, box.half.y),
          span_between_faces(start.z, along.z, box.half.z)};
}

double fraction_through(const std::array<Span, 3>& all) {
  const auto [x, y, z] = all;
  const double enter = std::max(std::max(x.enter, y.enter), z.enter);
  const double leave = std::min(std::min(x.leave, y.leave), z.leave);
  if (enter > leave || leave <= 0) return unlimited;
  return enter > 0 ? enter : 0;
}

}  // namespace

OrientedBox oriented(const Box& box) {
  const Vec2 yaw = direction_of(box.yaw);
  const Vec2 pitch = direction_of(box.pitch);
  const Eigen::Matrix3d turn{{yaw.x, -yaw.y, 0}, {yaw.y, yaw.x, 0}, {0, 0, 1}};
  const Eigen::Matrix3d tilt{{pitch.x, 0, -pitch.y}, {0, 1, 0}, {pitch.y, 0, pitch.x}};
  const Eigen::Matrix3d rotation = turn * tilt;

  OrientedBox result{.center = box.center, .half = box.size / 2, .heading = yaw};
  for (int i = 0; i < 3; ++i) result.axes[i] = {rotation(0, i), rotation(1, i), rotation(2, i)};
  const Eigen::Vector3d tip = tilt * Eigen::Vector3d(std::copysign(result.half.x, pitch.x), 0,
                                                     std::copysign(result.half.z, -pitch.y));
  result.upright = pitch == Vec2{1, 0};
  result.tip = {tip.x(), result.upright ? 0 : tip.z()};
  return result;
}

Bounds bounds_of(const OrientedBox& box) {
  const auto reach_along = [](Vec3 axis, double half) { return highest_of(axis, -axis) * half; };
  const Vec3 reach = reach_along(box.axes[0], box.half.x) + reach_along(box.axes[1], box.half.y) +
                     reach_along(box.axes[2], box.half.z);
  return {box.center - reach, box.center + reach};
}

double ray_fraction(const OrientedBox& box, Vec3 from, Vec3 delta) {
  return fraction_through(spans(box, from, delta));
}

double ray_fraction(const UprightBox& box, Vec3 from, Vec3 delta) {
  return fraction_through(spans(box, from, delta));
}

Vec3 ray_normal(const OrientedBox& box, Vec3 from, Vec3 delta) {
  const std::array<Span, 3> all = spans(box, from, delta);
  std::size_t last = 0;
  for (std::size_t i = 1; i < all.size(); ++i) {
    if (all[i].enter > all[last].enter) last = i;
  }
  if (all[last].enter < 0) return unit_or(-delta, Vec3{0, 0, 1});
  return dot(box.axes[last], delta) < 0 ? box.axes[last] : -box.axes[last];
}

}  // namespace infinity

#include "infinity/axes.hpp"

#include "engine/core/trigonometry.hpp"

namespace infinity {
namespace {

double cm_per_unit(Axes axes) {
  return axes == Axes::Unreal ? 1 : 100;
}

/// Exact for an angle of any size, unlike `wrap_degrees` alone.
double wrapped(double degrees) {
  return wrap_degrees(std::remainder(degrees, 360.0));
}

}  // namespace

Vec3 point_to_host(Axes axes, Vec3 point) {
  return direction_to_host(axes, point) / cm_per_unit(axes);
}

Vec3 point_from_host(Axes axes, Vec3 point) {
  return direction_from_host(axes, point) * cm_per_unit(axes);
}

Vec3 direction_to_host(Axes axes, Vec3 direction) {
  if (axes == Axes::Unreal) return direction;
  return {axes == Axes::Unity ? -direction.x : direction.x, direction.z, direction.y};
}

Vec3 direction_from_host(Axes axes, Vec3 direction) {
  return direction_to_host(axes, direction);  // each is its own inverse
}

double yaw_to_host(Axes axes, double yaw) {
  if (axes == Axes::Godot) return wrapped(-90 - yaw) * radians_per_degree;
  return wrapped(axes == Axes::Unity ? yaw - 90 : yaw);
}

double yaw_from_host(Axes axes, double yaw) {
  if (axes == Axes::Godot) return wrapped(-90 - yaw / radians_per_degree);
  return wrapped(axes == Axes::Unity ? yaw + 90 : yaw);
}

}  // namespace infinity

#include "load/scenario/ground.hpp"

#include <cmath>

#include "engine/movement/placement.hpp"

namespace infinity {

Ground::Ground(const Level& level)
    : level_(level), collision_(make_collision(level, CollisionBackend::Native)) {}

std::optional<Vec3> Ground::surface_at(Vec2 point, Collision& collision) const {
  if (level_.boxes().empty() && level_.triangles().empty()) return std::nullopt;
  const double top = std::ceil(level_.bounds().high.z) + 1;
  const double bottom = std::floor(level_.bounds().low.z) - 1;
  const std::optional<SurfaceHit> hit = collision.trace(with_z(point, top), with_z(point, bottom));
  if (!hit) return std::nullopt;
  // To the nearest micrometre, so that the rounding of the trace does not leave a floor at 0 at 1e-13.
  return with_z(point, std::round((top - hit->distance) * 1e4) / 1e4 + 0.0);
}

std::optional<Vec3> Ground::drop(Vec2 point, const Capsule& shape) {
  if (!upward_ && !level_.triangles().empty()) {
    std::vector<Triangle> upward;
    for (const Triangle& triangle : level_.triangles()) {
      if (cross(triangle.b - triangle.a, triangle.c - triangle.a).z > 0) upward.push_back(triangle);
    }
    upward_level_ = std::make_unique<Level>(std::vector<Box>{level_.boxes().begin(), level_.boxes().end()},
                                            std::move(upward));
    upward_ = make_collision(*upward_level_, CollisionBackend::Native);
  }
  std::optional<Vec3> surface = upward_ ? surface_at(point, *upward_) : std::nullopt;
  if (!surface) surface = surface_at(point, *collision_);
  if (!surface || fits(*collision_, moved_to(shape, *surface))) return surface;

  // On a slope a capsule rests above the point under its axis: by a radius at 60 degrees.
  const Capsule lifted = moved_to(shape, *surface + Vec3{0, 0, shape.radius});
  return fits(*collision_, lifted) ? ground_below(*collision_, lifted, 2 * shape.radius).value_or(*surface)
                                   : surface;
}

bool Ground::is_below(const Capsule& capsule) {
  const Vec3 center = center_of(capsule);
  const double bottom = std::min(level_.bounds().low.z, center.z) - 1;
  return collision_->sweep_sphere(center, with_z(xy(center), bottom), capsule.radius).has_value();
}

}  // namespace infinity

#include "engine/collision/host_collision.hpp"

#include <utility>

namespace infinity {
namespace {

class HostCollision final : public Collision {
 public:
  explicit HostCollision(decltype(HostWorld::trace) trace) : trace_(std::move(trace)) {}

  /// What the host says is made safe first, so that a slip of its cannot spread through the state.
  std::optional<SurfaceHit> answer_trace(const Vec3& from, const Vec3& to) override {
    // Physics engines assert on a ray of no length.
    if (from == to) return std::nullopt;
    const std::optional<HostHit> hit = trace_(from, to);
    if (!hit) return std::nullopt;
    const double fraction = hit->fraction > 0 ? std::min(hit->fraction, 1.0) : 0;
    const Vec3 back = unit_or(from - to, Vec3{0, 0, 1});
    const Vec3 normal = is_sane(hit->normal) ? unit_or(hit->normal, back) : back;
    return SurfaceHit{fraction * length(to - from), dot(normal, back) < 0 ? -normal : normal};
  }

  /// Three traces: ahead of the sphere's front and of its two sides. A post between them is missed.
  std::optional<SurfaceHit> answer_sphere(const Vec3& from, const Vec3& to, double radius) override {
    const Vec3 way = unit_or(to - from, Vec3{});
    const Vec3 side = unit_or(Vec3{-way.y, way.x, 0}, Vec3{0, 1, 0}) * radius;
    std::optional<SurfaceHit> first = answer_trace(from, to + way * radius);
    if (first) first->distance = std::max(first->distance - radius, 0.0);
    for (const Vec3 offset : {side, -side}) {
      const std::optional<SurfaceHit> hit = answer_trace(from + offset, to + offset);
      if (hit && (!first || hit->distance < first->distance)) first = hit;
    }
    return first;
  }

  // Only a spawn asks these two. A body stands wherever the host puts it, so the host is not asked.

  std::optional<CapsuleHit> answer_capsule(const Capsule& capsule, const Vec3& /*displacement*/) override {
    return CapsuleHit{.normal = {0, 0, 1}, .point = capsule.feet};
  }

  bool cuts(const Capsule& /*capsule*/) override { return false; }

 private:
  decltype(HostWorld::trace) trace_;
};

}  // namespace

std::unique_ptr<Collision> make_host_collision(decltype(HostWorld::trace) trace) {
  return std::make_unique<HostCollision>(std::move(trace));
}

}  // namespace infinity

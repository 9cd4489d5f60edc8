#include "engine/collision/switched_collision.hpp"

#include <algorithm>
#include <vector>

#include "engine/collision/level.hpp"
#include "engine/collision/primitives.hpp"

namespace infinity {
namespace {

/// The room that the whole leaves is there with any part of it, unless a part is what it took for the floor.
OpenGround lasting_open_ground(const Level& whole, std::span<const Level* const> parts) {
  const auto widest = [](const Level* level) {
    double area = 0;
    for (const OrientedBox& box : level->primitives().boxes)
      area = std::max(area, box.upright ? box.half.x * box.half.y : 0);
    return area;
  };
  const double floor = widest(&whole);
  const bool lasts =
      std::all_of(parts.begin(), parts.end(), [&](const Level* part) { return widest(part) < floor; });
  return lasts ? whole.primitives().open_ground : OpenGround();
}

class SwitchedCollision final : public Collision {
 public:
  SwitchedCollision(OpenGround open_ground, const Level& fixed, std::span<const Level* const> parts,
                    CollisionBackend backend)
      : Collision(std::move(open_ground)), fixed_(make_collision(fixed, backend)) {
    // A centimetre more, so that a part which a shape only touches is still asked.
    for (const Level* part : parts)
      parts_.push_back({padded(part->bounds(), 1), make_collision(*part, backend)});
    solid_.reserve(parts_.size());
  }

  void set_solid(std::uint64_t set) override {
    solid_.clear();
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      if ((set >> i & 1U) != 0) solid_.push_back(&parts_[i]);
    }
  }

  std::optional<SurfaceHit> answer_trace(const Vec3& from, const Vec3& to) override {
    return first_hit(line_bounds(from, to), [&](Collision& each) { return each.trace(from, to); });
  }

  bool answer_blocked(const Vec3& from, const Vec3& to) override {
    return any(line_bounds(from, to), [&](Collision& each) { return each.blocked(from, to); });
  }

  std::optional<SurfaceHit> answer_sphere(const Vec3& from, const Vec3& to, double radius) override {
    return first_hit(padded(line_bounds(from, to), radius),
                     [&](Collision& each) { return each.sweep_sphere(from, to, radius); });
  }

  std::optional<CapsuleHit> answer_capsule(const Capsule& capsule, const Vec3& displacement) override {
    return first_hit(swept_bounds(capsule, displacement),
                     [&](Collision& each) { return each.sweep_capsule(capsule, displacement); });
  }

  bool cuts(const Capsule& capsule) override {
    return any(bounds_of(capsule), [&](Collision& each) { return each.cuts(capsule); });
  }

  std::optional<double> answer_floor(const Capsule& capsule, Vec2 to, double walkable_normal_z) override {
    Capsule moved = capsule;
    if (!fixed_->cross_open_floor(moved, to, walkable_normal_z)) return std::nullopt;
    const Bounds region = merged(bounds_of(capsule), bounds_of(moved));
    const auto is_near = [&](const Part* part) { return overlaps(part->bounds, region); };
    if (std::any_of(solid_.begin(), solid_.end(), is_near)) return std::nullopt;
    return moved.feet.z;
  }

 private:
  struct Part {
    Bounds bounds;
    std::unique_ptr<Collision> collision;
  };

  static Bounds line_bounds(Vec3 from, Vec3 to) { return merged({from, from}, {to, to}); }

  static Bounds swept_bounds(const Capsule& capsule, Vec3 displacement) {
    const Bounds start = bounds_of(capsule);
    return merged(start, {start.low + displacement, start.high + displacement});
  }

  /// The fixed level wins a tie, then the earlier part.
  template <class Ask>
  std::invoke_result_t<Ask, Collision&> first_hit(const Bounds& region, Ask ask) const {
    auto first = ask(*fixed_);
    for (const Part* part : solid_) {
      if (!overlaps(part->bounds, region)) continue;
      const auto hit = ask(*part->collision);
      if (hit && (!first || hit->distance < first->distance)) first = hit;
    }
    return first;
  }

  template <class Ask>
  bool any(const Bounds& region, Ask ask) const {
    return ask(*fixed_) || std::any_of(solid_.begin(), solid_.end(), [&](const Part* part) {
             return overlaps(part->bounds, region) && ask(*part->collision);
           });
  }

  std::unique_ptr<Collision> fixed_;
  std::vector<Part> parts_;
  std::vector<const Part*> solid_;
};

}  // namespace

std::unique_ptr<Collision> make_switched_collision(const Level& whole, const Level& fixed,
                                                   std::span<const Level* const> parts,
                                                   CollisionBackend backend) {
  const bool has_short_cut = backend == CollisionBackend::Native;
  return std::make_unique<SwitchedCollision>(has_short_cut ? lasting_open_ground(whole, parts) : OpenGround(),
                                             fixed, parts, backend);
}

}  // namespace infinity

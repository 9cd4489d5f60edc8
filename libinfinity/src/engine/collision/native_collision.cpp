#include "engine/collision/back_ends.hpp"
#include "engine/collision/level.hpp"
#include "engine/collision/neighbourhoods.hpp"
#include "engine/collision/queries.hpp"

namespace infinity {
namespace {

class NativeCollision final : public Collision {
 public:
  explicit NativeCollision(const Primitives& level)
      : Collision(level.open_ground),
        level_(level),
        neighbourhoods_(level),
        is_large_(level.bounds.size() >= 2000),
        blockers_across_(is_large_ && !level.grid ? 256 : 32),
        last_blockers_(blockers_across_ * blockers_across_, query::no_primitive) {}

  [[gnu::flatten]] std::optional<SurfaceHit> answer_trace(const Vec3& from, const Vec3& to) override {
    return ask<query::Trace>(from, to - from);
  }

  [[gnu::flatten]] bool answer_blocked(const Vec3& from, const Vec3& to) override {
    // Fetching the last blocker from memory would take longer than asking the grid.
    if (is_large_ && level_.grid) return ask<query::Blocker>(from, to - from) != query::no_primitive;
    PrimitiveId& last = last_blocker_near(from);
    if (last != query::no_primitive && query::fraction_to(level_, last, from, to - from) <= 1) return true;
    last = ask<query::Blocker>(from, to - from);
    return last != query::no_primitive;
  }

  [[gnu::flatten]] std::optional<SurfaceHit> answer_sphere(const Vec3& from, const Vec3& to,
                                                           double radius) override {
    return radius < smallest_sphere ? answer_trace(from, to)
                                    : ask<query::SphereSweep>(from, to - from, radius);
  }

  [[gnu::flatten]] std::optional<CapsuleHit> answer_capsule(const Capsule& capsule,
                                                            const Vec3& displacement) override {
    if (!(length_squared(displacement) > 0)) return std::nullopt;
    return ask_in<query::CapsuleSweep>(neighbourhoods_.around(query::swept_bounds(capsule, displacement)),
                                       capsule, displacement);
  }

  bool cuts(const Capsule& capsule) override { return ask<query::Cut>(capsule); }

  [[gnu::flatten]] std::optional<double> answer_floor(const Capsule& capsule, Vec2 to,
                                                      double walkable_normal_z) override {
    if (!level_.faces.empty()) {
      const auto nearby = neighbourhoods_.around(query::Support::surroundings(capsule, to));
      if (const auto height = ask_in<query::Support>(nearby, capsule, to, walkable_normal_z))
        return is_free(nearby, capsule, with_z(to, *height)) ? height : std::nullopt;
      if (level_.boxes.empty()) return std::nullopt;
    }
    return ask<query::OpenFloor>(capsule, to);
  }

 private:
  template <class Query>
  using Answer = decltype(std::declval<Query>().answer());

  template <class Query, class... Terms>
  Answer<Query> ask(const Terms&... terms) const {
    if (!level_.grid) return ask_tree<Query>(terms...);
    Query query{level_, terms...};
    return query.search(*level_.grid) ? query.answer() : ask_tree<Query>(terms...);
  }

  template <class Query, class... Terms>
  Answer<Query> ask_in(const std::optional<Neighbourhood>& nearby, const Terms&... terms) const {
    if (!nearby) return ask<Query>(terms...);
    Query query{level_, terms...};
    query.search(*nearby);
    return query.answer();
  }

  template <class Query, class... Terms>
  [[gnu::noinline, gnu::flatten]] Answer<Query> ask_tree(const Terms&... terms) const {
    Query query{level_, terms...};
    query.search(level_.tree);
    return query.answer();
  }

  bool is_free(const std::optional<Neighbourhood>& nearby, const Capsule& capsule, Vec3 to) const {
    if (nearby && nearby->top < std::min(capsule.feet.z, to.z) + query::graze / 2) return true;
    const Vec3 way = to - capsule.feet;
    return !(length_squared(way) > 0) || !ask_in<query::CapsuleSweep>(nearby, capsule, way);
  }

  /// Whoever has lost sight of a target asks again in every tick, and mostly finds the same thing in the way.
  PrimitiveId& last_blocker_near(Vec3 place) {
    // The low bits of a large sum are the nearest whole number, here of 128 cm.
    const auto whole = [&](double x) {
      return static_cast<std::size_t>(std::bit_cast<std::uint64_t>(x + 0x1.8p59)) & (blockers_across_ - 1);
    };
    return last_blockers_[whole(place.y) * blockers_across_ + whole(place.x)];
  }

  const Primitives& level_;
  Neighbourhoods neighbourhoods_;
  bool is_large_;
  std::size_t blockers_across_;             ///< a power of two
  std::vector<PrimitiveId> last_blockers_;  ///< a square that repeats across the world
};

}  // namespace

std::unique_ptr<Collision> make_native_collision(const Level& level) {
  return std::make_unique<NativeCollision>(level.primitives());
}

}  // namespace infinity

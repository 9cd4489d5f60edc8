// The queries answered by Bullet's own single-precision tests: the model for putting a host's physics behind
// them.

#include "engine/collision/back_ends.hpp"
#include "engine/collision/bullet_world.hpp"

namespace infinity {
namespace {

/// How deep a capsule may graze a surface, in cm: above the error of Bullet's iterative tests in an arena.
constexpr double bullet_graze = 0.1;

/// Bullet's ray test misses a box that it starts in.
struct InsideBox final : btBroadphaseAabbCallback {
  btVector3 point;
  bool found = false;

  bool process(const btBroadphaseProxy* proxy) override {
    const auto* object = static_cast<const btCollisionObject*>(proxy->m_clientObject);
    if (object->getCollisionShape()->getShapeType() != BOX_SHAPE_PROXYTYPE) return true;
    const btVector3 half =
        static_cast<const btBoxShape*>(object->getCollisionShape())->getHalfExtentsWithMargin();
    const btVector3 local = object->getWorldTransform().invXform(point).absolute();
    found = found || (local.x() < half.x() && local.y() < half.y() && local.z() < half.z());
    return true;
  }
};

struct Penetration final : btCollisionWorld::ContactResultCallback {
  const btCollisionObject* probe = nullptr;
  std::optional<Vec3> normal;  ///< out of the level

  btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* a, int /*part*/,
                           int /*index*/, const btCollisionObjectWrapper* /*b*/, int /*part*/,
                           int /*index*/) override {
    if (point.getDistance() < 0) {
      normal =
          from_bullet(a->getCollisionObject() == probe ? point.m_normalWorldOnB : -point.m_normalWorldOnB);
    }
    return 0;
  }
};

btCapsuleShapeZ thinner_shape(const Capsule& capsule, double by) {
  return {static_cast<btScalar>(capsule.radius - by),
          static_cast<btScalar>(2 * (capsule.half_height - capsule.radius))};
}

Vec3 unit_normal(const btVector3& normal) {
  return unit_or(from_bullet(normal), Vec3{0, 0, 1});
}

class BulletCollision final : public Collision {
 public:
  explicit BulletCollision(const Level& level) : level_(level) {}

  std::optional<SurfaceHit> answer_trace(const Vec3& from, const Vec3& to) override {
    InsideBox inside;
    inside.point = to_bullet(from);
    level_.world().getBroadphase()->aabbTest(inside.point, inside.point, inside);
    if (inside.found) return SurfaceHit{0, unit_or(from - to, Vec3{0, 0, 1})};

    btCollisionWorld::ClosestRayResultCallback ray(to_bullet(from), to_bullet(to));
    if (ray.m_rayFromWorld == ray.m_rayToWorld) return std::nullopt;
    level_.world().rayTest(ray.m_rayFromWorld, ray.m_rayToWorld, ray);
    if (!ray.hasHit()) return std::nullopt;
    return SurfaceHit{ray.m_closestHitFraction * length(to - from), unit_normal(ray.m_hitNormalWorld)};
  }

  std::optional<SurfaceHit> answer_sphere(const Vec3& from, const Vec3& to, double radius) override {
    if (radius < smallest_sphere) return answer_trace(from, to);
    btSphereShape sphere(static_cast<btScalar>(radius));
    if (const auto normal = penetration(sphere, from)) return SurfaceHit{0, *normal};
    const auto hit = sweep(sphere, from, to);
    if (!hit) return std::nullopt;
    return SurfaceHit{hit->distance, hit->normal};
  }

  std::optional<CapsuleHit> answer_capsule(const Capsule& capsule, const Vec3& displacement) override {
    // A thinner capsule decides whether a surface stops it; the real one touches a little earlier.
    auto hit =
        sweep(thinner_shape(capsule, bullet_graze), center_of(capsule), center_of(capsule) + displacement);
    if (!hit) return std::nullopt;
    const double rate = -dot(hit->normal, displacement) / length(displacement);
    hit->distance = hit->distance * rate > bullet_graze ? hit->distance - bullet_graze / rate : 0;
    return hit;
  }

  bool cuts(const Capsule& capsule) override {
    btCapsuleShapeZ shape = thinner_shape(capsule, 3 * bullet_graze);
    return penetration(shape, center_of(capsule)).has_value();
  }

 private:
  std::optional<CapsuleHit> sweep(const btConvexShape& shape, Vec3 from, Vec3 to) {
    btCollisionWorld::ClosestConvexResultCallback result(to_bullet(from), to_bullet(to));
    if (result.m_convexFromWorld == result.m_convexToWorld) return std::nullopt;
    level_.world().convexSweepTest(&shape, placed_at(from), placed_at(to), result);
    if (!result.hasHit()) return std::nullopt;
    return CapsuleHit{result.m_closestHitFraction * length(to - from), unit_normal(result.m_hitNormalWorld),
                      from_bullet(result.m_hitPointWorld)};
  }

  std::optional<Vec3> penetration(btConvexShape& shape, Vec3 center) {
    btCollisionObject probe;
    probe.setCollisionShape(&shape);
    probe.setWorldTransform(placed_at(center));
    Penetration result;
    result.probe = &probe;
    level_.world().contactTest(&probe, result);
    return result.normal;
  }

  BulletWorld level_;
};

}  // namespace

std::unique_ptr<Collision> make_bullet_collision(const Level& level) {
  return std::make_unique<BulletCollision>(level);
}

}  // namespace infinity

#pragma once

#include <memory>
#include <vector>

#include <btBulletCollisionCommon.h>

#include "engine/collision/level.hpp"

namespace infinity {

inline btVector3 to_bullet(Vec3 v) {
  return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
}

inline Vec3 from_bullet(const btVector3& v) {
  return {v.x(), v.y(), v.z()};
}

inline btTransform placed_at(Vec3 position) {
  return btTransform(btMatrix3x3::getIdentity(), to_bullet(position));
}

/// A level as a plain btCollisionWorld, in centimetres. Not even its const queries may be shared by threads.
class BulletWorld {
 public:
  explicit BulletWorld(const Level& level);

  btCollisionWorld& world() { return world_; }

 private:
  void add(std::unique_ptr<btCollisionShape> shape, const btTransform& place);

  btTriangleMesh mesh_;
  std::vector<std::unique_ptr<btCollisionShape>> shapes_;
  std::vector<std::unique_ptr<btCollisionObject>> objects_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
};

}  // namespace infinity

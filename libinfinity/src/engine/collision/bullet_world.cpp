#include "engine/collision/bullet_world.hpp"

#include <utility>

#include "engine/collision/primitives.hpp"

namespace infinity {

BulletWorld::BulletWorld(const Level& level) {
  const Primitives& primitives = level.primitives();
  for (const OrientedBox& box : primitives.boxes) {
    const btMatrix3x3 rows(to_bullet(box.axes[0]), to_bullet(box.axes[1]), to_bullet(box.axes[2]));
    add(std::make_unique<btBoxShape>(to_bullet(box.half)),
        btTransform(rows.transpose(), to_bullet(box.center)));
  }
  for (const Face& face : primitives.faces) {
    mesh_.addTriangle(to_bullet(face.a), to_bullet(face.b), to_bullet(face.c));
  }
  if (!primitives.faces.empty()) {
    // A quantised node has 21 bits for a triangle's index.
    const bool quantised = primitives.faces.size() < (std::size_t{1} << 21);
    add(std::make_unique<btBvhTriangleMeshShape>(&mesh_, quantised), btTransform::getIdentity());
  }
  world_.setForceUpdateAllAabbs(false);
  broadphase_.optimize();
}

void BulletWorld::add(std::unique_ptr<btCollisionShape> shape, const btTransform& place) {
  shape->setMargin(0);  // a margin would round the edges
  btCollisionObject& object = *objects_.emplace_back(std::make_unique<btCollisionObject>());
  object.setCollisionShape(shapes_.emplace_back(std::move(shape)).get());
  object.setWorldTransform(place);
  object.setActivationState(ISLAND_SLEEPING);
  world_.addCollisionObject(&object, btBroadphaseProxy::StaticFilter,
                            btBroadphaseProxy::AllFilter ^ btBroadphaseProxy::StaticFilter);
}

}  // namespace infinity

#pragma once

// The baseline: the benchmark's fight as one would write it straight onto Bullet, with a hand-coded brain,
// btKinematicCharacterController and rayTest. It works in metres and floats, as Bullet prefers.

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletCollisionCommon.h>

namespace infinity::bench::port {

inline constexpr float dt = 1.0F / 60;
inline constexpr float radius = 0.34F;
inline constexpr float half_height = 0.88F;
inline constexpr float full_health = 300;

enum class Mood { Idle, Move, Attack, Damage };

/// All that a respawn resets. Times are seconds of the match.
struct Life {
  btVector3 velocity{0, 0, 0};
  float yaw = 0;
  float health = full_health;
  float born = 0;
  float fire_ready = 0;
  bool hit = false;
  btVector3 hit_from{0, 0, 0};

  Mood mood = Mood::Idle;
  float entered = 0;
  float left_attack = -1e9F;
  float left_damage = -1e9F;
  int pattern = -1;
  float next_fire = 0;
  float next_jump = 0;
  float next_cover_search = 0;
  btVector3 cover{0, 0, 0};
  float knockback_left = 0;
  float next_retarget = 0;
};

struct Fighter {
  btCapsuleShapeZ shape{radius, 2 * (half_height - radius)};
  btPairCachingGhostObject ghost;
  btKinematicCharacterController controller{&ghost, &shape, 0.45F, btVector3(0, 0, 1)};
  btVector3 home{0, 0, 0};
  int team = 0;
  bool alive = false;
  float respawn_at = 0;
  float phase = 0;
  float move_clock = 0;
  const Fighter* target = nullptr;
  Life life;

  const btVector3& center() const { return ghost.getWorldTransform().getOrigin(); }
  btVector3 eye() const { return center() + btVector3(0, 0, 0.7F * half_height); }
};

struct Decision {
  btVector3 move{0, 0, 0};
  btVector3 knockback{0, 0, 0};
  bool fire = false;
  bool jump = false;
};

/// One tick of the `fighter` brain, which also turns the fighter.
Decision decide(Fighter& fighter, const btCollisionWorld& world, float now);

}  // namespace infinity::bench::port

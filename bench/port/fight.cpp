#include "port/fight.hpp"

#include <algorithm>
#include <cmath>

namespace infinity::bench::port {
namespace {

constexpr double metres_per_cm = 0.01;
constexpr float shot_speed = 20;

Level in_metres(const Level& level) {
  std::vector<Box> boxes;
  for (const Box& box : level.boxes()) {
    boxes.push_back({box.center * metres_per_cm, box.size * metres_per_cm, box.yaw, box.pitch});
  }
  std::vector<Triangle> triangles;
  for (const Triangle& triangle : level.triangles()) {
    triangles.push_back({triangle.a * metres_per_cm, triangle.b * metres_per_cm, triangle.c * metres_per_cm});
  }
  return {boxes, triangles};
}

/// The collision group of a team's fighters; Bullet's own groups end below these.
int group_of(int team) {
  return 64 << team;
}

btVector3 walking_velocity(btVector3 velocity, const btVector3& input, bool grounded) {
  constexpr float top_speed = 6;
  constexpr float acceleration = 20.48F;
  constexpr float friction = 8;
  const float speed = velocity.length();
  if (input.isZero()) {
    if (!grounded || speed == 0) return velocity;
    return velocity * (std::max(speed - (2 * friction * speed + acceleration) * dt, 0.0F) / speed);
  }
  if (grounded) velocity -= (velocity - input * speed) * (friction * dt);
  velocity += input * (acceleration * dt * (grounded ? 1 : 0.05F));
  return velocity.length() > top_speed ? velocity.normalized() * top_speed : velocity;
}

}  // namespace

Fight::Fight(const Model& model)
    : level_(in_metres(*model.level)), ticks_(static_cast<int>(model.rules.time_limit * 60)) {
  level_.world().getPairCache()->setInternalGhostPairCallback(&ghost_pairs_);
  for (const Member& member : model.members) {
    Fighter& fighter = *fighters_.emplace_back(std::make_unique<Fighter>());
    fighter.team = member.team;
    fighter.home =
        to_bullet(member.start[0].at.value_or(Vec3{}) * metres_per_cm) + btVector3(0, 0, half_height);
    fighter.ghost.setCollisionShape(&fighter.shape);
    fighter.ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
    fighter.ghost.setUserPointer(&fighter);
    fighter.controller.setGravity({0, 0, -9.8F});
    fighter.controller.setMaxSlope(btRadians(44.765F));
  }
}

void Fight::play(unsigned seed) {
  random_.seed(seed);
  shots_.clear();
  now_ = 0;
  for (const auto& fighter : fighters_) {
    if (fighter->alive) remove(*fighter);
    spawn(*fighter);
    fighter->phase = std::uniform_real_distribution<float>(0, 20 * SIMD_PI)(random_);
    fighter->move_clock = 0;
  }
  for (int i = 0; i < ticks_; ++i) {
    now_ = static_cast<float>(i) * dt;
    tick();
  }
}

void Fight::spawn(Fighter& fighter) {
  fighter.life = {.born = now_, .entered = now_};
  fighter.alive = true;
  fighter.controller.warp(fighter.home);
  level_.world().addCollisionObject(&fighter.ghost, group_of(fighter.team), btBroadphaseProxy::AllFilter);
  fighter.controller.reset(&level_.world());
}

void Fight::remove(Fighter& fighter) {
  fighter.alive = false;
  fighter.respawn_at = now_ + 4;
  level_.world().removeCollisionObject(&fighter.ghost);
}

void Fight::choose_target(Fighter& fighter) {
  if (fighter.target && fighter.target->alive && now_ < fighter.life.next_retarget) return;
  fighter.life.next_retarget = now_ + 1;
  fighter.target = nullptr;
  float nearest = BT_LARGE_FLOAT;
  for (const auto& other : fighters_) {
    const float apart = other->center().distance2(fighter.center());
    if (!other->alive || other->team == fighter.team || apart >= nearest) continue;
    nearest = apart;
    fighter.target = other.get();
  }
}

void Fight::fire(Fighter& fighter) {
  if (now_ < fighter.life.fire_ready) return;
  fighter.life.fire_ready = now_ + 0.3F;
  const btVector3 offset = fighter.target->center() - fighter.eye();
  const btVector3 aim =
      (offset + fighter.target->life.velocity * (0.5F * offset.length() / shot_speed)).normalized();
  btVector3 right;
  btVector3 up;
  btPlaneSpace1(aim, right, up);
  std::normal_distribution<float> error(0, btRadians(3));
  right *= error(random_);
  up *= error(random_);
  shots_.push_back(
      {&fighter, fighter.eye(), (aim + right + up).normalized() * shot_speed, now_ + 60 / shot_speed});
  ++totals_.shots;
}

void Fight::move(Fighter& fighter, const Decision& decision) {
  btKinematicCharacterController& controller = fighter.controller;
  if (decision.jump && controller.canJump()) controller.jump({0, 0, 4.2F});
  fighter.life.velocity = walking_velocity(fighter.life.velocity, decision.move, controller.onGround());
  controller.setWalkDirection(fighter.life.velocity * dt + decision.knockback);
  controller.updateAction(&level_.world(), dt);
  // Whoever has fallen out of the level dies, and does not go on ticking for free.
  if (fighter.center().z() < fighter.home.z() - 20) fighter.life.health = 0;
}

bool Fight::fly(Shot& shot) {
  const btVector3 from = shot.position;
  shot.position += shot.velocity * dt;
  btCollisionWorld::ClosestRayResultCallback ray(from, shot.position);
  ray.m_collisionFilterMask = btBroadphaseProxy::AllFilter ^ group_of(shot.owner->team);
  level_.world().rayTest(from, shot.position, ray);
  if (!ray.hasHit()) return now_ >= shot.expires;

  auto* victim = static_cast<Fighter*>(ray.m_collisionObject->getUserPointer());
  const bool is_protected = victim && victim->life.born > 0 && now_ < victim->life.born + 3;
  if (victim && !is_protected) {
    const bool headshot = ray.m_hitPointWorld.z() > victim->center().z() + 0.7F * half_height;
    victim->life.health -= headshot ? 75.0F : 50.0F;
    victim->life.hit = true;
    victim->life.hit_from = shot.owner->center();
    ++totals_.hits;
  }
  return true;
}

void Fight::tick() {
  btCollisionWorld& world = level_.world();
  for (const auto& fighter : fighters_) {
    if (!fighter->alive) continue;
    choose_target(*fighter);
    const Decision decision = decide(*fighter, world, now_);
    if (decision.fire) fire(*fighter);
    move(*fighter, decision);
    world.updateSingleAabb(&fighter->ghost);
    ++totals_.brain_ticks;
  }
  // The controllers need only the broad phase, so no dynamics world is stepped.
  world.computeOverlappingPairs();
  std::erase_if(shots_, [&](Shot& shot) { return fly(shot); });
  for (const auto& fighter : fighters_) {
    if (fighter->alive && fighter->life.health <= 0) {
      remove(*fighter);
      ++totals_.kills;
    } else if (!fighter->alive && now_ >= fighter->respawn_at) {
      spawn(*fighter);
    }
  }
}

}  // namespace infinity::bench::port

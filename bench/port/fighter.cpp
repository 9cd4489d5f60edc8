#include "port/fighter.hpp"

#include <algorithm>
#include <cmath>

namespace infinity::bench::port {
namespace {

constexpr float attack_range = 2;

btVector3 flat_direction(btVector3 v) {
  v.setZ(0);
  return v.fuzzyZero() ? btVector3(0, 0, 0) : v.normalized();
}

btCollisionWorld::ClosestRayResultCallback trace_level(const btCollisionWorld& world, const btVector3& from,
                                                       const btVector3& to) {
  btCollisionWorld::ClosestRayResultCallback ray(from, to);
  ray.m_collisionFilterMask = btBroadphaseProxy::StaticFilter;
  world.rayTest(from, to, ray);
  return ray;
}

/// Whether a repeating timer is due.
bool tap(float& next, float every, float now) {
  if (now < next) return false;
  next += every;
  return true;
}

void enter(Life& life, Mood mood, float now) {
  if (life.mood == Mood::Attack) life.left_attack = now;
  if (life.mood == Mood::Damage) life.left_damage = now;
  life.mood = mood;
  life.entered = life.next_fire = now;
  life.pattern = -1;
  life.knockback_left = 3;
}

/// Like Infinity, it traces for sight only when every cheaper condition holds.
bool may_attack(const Fighter& fighter, const btCollisionWorld& world, float now) {
  const btVector3 offset = fighter.target->center() - fighter.center();
  const float yaw = fighter.life.yaw;
  return offset.length() <= attack_range && now - fighter.life.left_attack >= 1 &&
         flat_direction(offset).dot({std::cos(yaw), std::sin(yaw), 0}) > std::cos(btRadians(10)) &&
         !trace_level(world, fighter.eye(), fighter.target->center()).hasHit();
}

void change_mood(Fighter& fighter, const btCollisionWorld& world, float now) {
  Life& life = fighter.life;
  const float elapsed = now - life.entered;
  if (life.mood == Mood::Damage) {
    if (elapsed >= 1.5F) enter(life, Mood::Idle, now);
  } else if (life.hit && now - life.left_damage >= 3) {
    enter(life, Mood::Damage, now);
  } else if (life.mood == Mood::Idle) {
    if (fighter.target && elapsed >= 0.5F) enter(life, Mood::Move, now);
  } else if (!fighter.target) {
    enter(life, Mood::Idle, now);
  } else if (life.mood == Mood::Move) {
    if (may_attack(fighter, world, now)) enter(life, Mood::Attack, now);
  } else if (elapsed >= 5 || fighter.center().distance(fighter.target->center()) > 1.5F * attack_range) {
    enter(life, Mood::Move, now);
  }
  life.hit = false;
}

btVector3 take_cover(Fighter& fighter, const btCollisionWorld& world, float now) {
  Life& life = fighter.life;
  if (tap(life.next_cover_search, 2, now)) {
    const btVector3 away = flat_direction(fighter.center() - fighter.target->center());
    const auto ray = trace_level(world, fighter.center(), fighter.center() + away * 2);
    life.cover = ray.hasHit() ? ray.m_hitPointWorld + ray.m_hitNormalWorld * 0.3F : fighter.center() + away;
  }
  const btVector3 offset = life.cover - fighter.center();
  return std::hypot(offset.x(), offset.y()) > 0.3F ? offset : btVector3(0, 0, 0);
}

/// The target as the movement patterns see it.
struct Bearing {
  btVector3 to;
  btVector3 side;
  float distance;
};

Decision run_pattern(Fighter& fighter, const Bearing& bearing, const btCollisionWorld& world, float now) {
  Life& life = fighter.life;
  const auto& [to, side, distance] = bearing;
  const int pattern = static_cast<int>(fighter.move_clock / 4) % 3;
  if (pattern != life.pattern) life.next_fire = life.next_jump = life.next_cover_search = now;
  life.pattern = pattern;
  const float t = fighter.move_clock + fighter.phase;
  fighter.move_clock += dt;

  if (pattern == 0) {
    const float base = distance > 2.5F ? 0.8F : distance < 1.5F ? -0.6F : 0;
    const float swirl = 0.7F * std::sin(3.1F * t) * std::cos(2.3F * t);
    return {.move = to * (base + 0.9F * std::cos(4.7F * t) - swirl) + side * 1.3F * std::sin(6.2F * t),
            .fire = tap(life.next_fire, 0.7F, now)};
  }
  if (pattern == 1) {
    const float base = distance > 3 ? 0.7F : distance < 2 ? -0.4F : 0;
    return {.move = to * base + side * 1.5F * std::sin(2.5F * t),
            .fire = tap(life.next_fire, 2, now),
            .jump = tap(life.next_jump, 2, now)};
  }
  return {.move = take_cover(fighter, world, now), .fire = tap(life.next_fire, 0.4F, now)};
}

btVector3 circle(const Bearing& bearing, float t) {
  if (bearing.distance < 0.56F * attack_range)
    return bearing.to * -0.5F + bearing.side * 0.7F * std::sin(6 * t);
  return bearing.to * 0.3F + bearing.side * 0.8F * std::sin(4.5F * t);
}

}  // namespace

Decision decide(Fighter& fighter, const btCollisionWorld& world, float now) {
  Life& life = fighter.life;
  change_mood(fighter, world, now);
  if (life.mood == Mood::Idle) return {};
  if (life.mood == Mood::Damage) {
    const float slide = life.knockback_left * 5 * dt;
    life.knockback_left -= slide;
    return {.knockback = flat_direction(fighter.center() - life.hit_from) * slide};
  }

  const btVector3 offset = fighter.target->center() - fighter.center();
  const btVector3 to = flat_direction(offset);
  const Bearing bearing{to, {to.y(), -to.x(), 0}, offset.length()};
  const float turn = btNormalizeAngle(std::atan2(to.y(), to.x()) - life.yaw);
  life.yaw = btNormalizeAngle(life.yaw + std::clamp(turn, -SIMD_2_PI * dt, SIMD_2_PI * dt));

  Decision decision = life.mood == Mood::Move ? run_pattern(fighter, bearing, world, now)
                                              : Decision{.move = circle(bearing, now - life.entered),
                                                         .fire = tap(life.next_fire, 0.5F, now)};
  decision.move = flat_direction(decision.move);
  return decision;
}

}  // namespace infinity::bench::port

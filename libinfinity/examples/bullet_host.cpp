// A game that owns its level, bodies, abilities and health in a Bullet world, and has Infinity run only the
// brains. The scenarios say nothing of the level: the brains learn of it through line traces.
//
//   example_bullet_host monster   a monster turns, walks up to the player and strikes
//   example_bullet_host cover     a fighter hides from the player behind a wall
//   example_bullet_host open      the same without the wall

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <list>
#include <map>
#include <numbers>

#include <btBulletDynamicsCommon.h>
#include <infinity/match.hpp>

namespace {

using infinity::Vec3;

constexpr std::string_view monster_scene = R"(
teams:
  monsters: {members: [{character: grunt, name: monster, at: [800, 0, 0], yaw: 0}]}
  players: {members: [{character: dummy, name: player, at: [0, 0, 0], control: host}]}
)";

constexpr std::string_view cover_scene = R"(
brains:
  tactician: {states: {move: {patterns: {chaotic: null, strafing_jump: null}}}}
teams:
  fighters: {members: [{character: weaver, brain: tactician, name: fighter, at: [1200, 0, 0]}]}
  players: {members: [{character: dummy, name: player, at: [0, 0, 0], control: host}]}
)";

constexpr double dt = 1.0 / 60;

// This game has Infinity's axes, in metres.
btVector3 to_metres(Vec3 v) {
  return btVector3(btScalar(v.x), btScalar(v.y), btScalar(v.z)) / 100;
}

Vec3 to_centimetres(const btVector3& v) {
  return {100.0 * v.x(), 100.0 * v.y(), 100.0 * v.z()};
}

class Physics {
 public:
  Physics() { world_.setGravity({0, 0, -9.8F}); }

  /// Without mass it is part of the level.
  btRigidBody& add(std::unique_ptr<btCollisionShape> shape, const btVector3& center, btScalar mass) {
    btRigidBody& body = bodies_.emplace_back(mass, nullptr, shapes_.emplace_back(std::move(shape)).get());
    body.setCenterOfMassTransform(btTransform(btQuaternion::getIdentity(), center));
    body.setAngularFactor(0);
    body.setFriction(0);
    if (mass > 0) body.setActivationState(DISABLE_DEACTIVATION);
    world_.addRigidBody(&body);
    return body;
  }

  std::optional<infinity::HostHit> trace(const btVector3& from, const btVector3& to) const {
    btCollisionWorld::ClosestRayResultCallback hit(from, to);
    hit.m_collisionFilterMask = btBroadphaseProxy::StaticFilter;
    world_.rayTest(from, to, hit);
    if (!hit.hasHit()) return std::nullopt;
    return infinity::HostHit{hit.m_closestHitFraction, to_centimetres(hit.m_hitNormalWorld)};
  }

  void step() { world_.stepSimulation(btScalar(dt), 0); }

 private:
  std::list<std::unique_ptr<btCollisionShape>> shapes_;
  std::list<btRigidBody> bodies_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btSequentialImpulseConstraintSolver solver_;
  btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

/// A body with the game's one ability: a strike that lands after a windup.
struct Pawn {
  btRigidBody* body = nullptr;
  btVector3 feet_to_center{0, 0, 0};
  double yaw = 0;
  double health = 0;
  int strike_ready = 0;  ///< a tick
  int strike_lands = 0;
  std::string victim;  ///< of the strike in progress

  const btVector3& center() const { return body->getCenterOfMassPosition(); }
};

class Game {
 public:
  Game(const infinity::Scenario& scenario, bool has_wall) : brains_(scenario, options()) {
    physics_.add(std::make_unique<btBoxShape>(btVector3(50, 50, 0.5F)), {0, 0, -0.5F}, 0);
    if (has_wall) physics_.add(std::make_unique<btBoxShape>(btVector3(0.25F, 1.5F, 1.5F)), {10, 4, 1.5F}, 0);
    for (std::size_t i = 0; i < brains_.combatant_count(); ++i) add_pawn(brains_.combatant(i));
    brains_.on_event(print);
  }

  void tick() {
    for (const auto& [name, pawn] : pawns_) report(name, pawn);
    brains_.step();
    for (std::size_t i = 0; i < brains_.combatant_count(); ++i) obey(i);
    physics_.step();
    ++now_;
    for (auto& [name, pawn] : pawns_) land_strike(name, pawn);
  }

  void print_end() const {
    const btVector3 eye = pawns_.at("player").center() + btVector3(0, 0, 0.6F);
    for (const auto& [name, pawn] : pawns_) {
      if (name == "player") continue;
      std::printf("%s ends %.1f m from the player, %s\n", name.c_str(), pawn.center().distance(eye),
                  physics_.trace(eye, pawn.center()) ? "hidden" : "in sight");
    }
  }

 private:
  infinity::MatchOptions options() {
    infinity::MatchOptions options;
    options.host.trace = [this](Vec3 from, Vec3 to) {
      return physics_.trace(to_metres(from), to_metres(to));
    };
    return options;
  }

  void add_pawn(const infinity::CombatantView& view) {
    const btVector3 up = to_metres({0, 0, view.half_height});
    const auto radius = btScalar(view.radius / 100);
    auto capsule = std::make_unique<btCapsuleShapeZ>(radius, 2 * (up.z() - radius));
    btRigidBody& body = physics_.add(std::move(capsule), to_metres(view.position) + up, 80);
    pawns_[std::string(view.name)] = {&body, up, view.yaw, view.health, 0, 0, ""};
  }

  void report(const std::string& name, const Pawn& pawn) {
    const btVector3 feet = pawn.center() - pawn.feet_to_center;
    brains_.report(name,
                   {.position = to_centimetres(feet),
                    .velocity = to_centimetres(pawn.body->getLinearVelocity()),
                    .yaw = pawn.yaw,
                    .health = pawn.health,
                    .grounded = physics_.trace(pawn.center(), feet - btVector3(0, 0, 0.05F)).has_value()});
    // It is refused for a character without that action.
    brains_.report(name, "strike",
                   {.running = !pawn.victim.empty(), .ready = now_ >= pawn.strike_ready, .ammo = {}});
  }

  void obey(std::size_t index) {
    const infinity::CombatantView view = brains_.combatant(index);
    const infinity::Decision decision = brains_.decision(index);
    Pawn& pawn = pawns_.at(std::string(view.name));
    const double turn = std::remainder(decision.yaw.value_or(pawn.yaw) - pawn.yaw, 360.0);
    pawn.yaw += std::clamp(turn, -view.turn_rate * dt, view.turn_rate * dt);

    btVector3 velocity = to_metres({decision.move.x * view.move_speed + decision.displacement.x / dt,
                                    decision.move.y * view.move_speed + decision.displacement.y / dt, 0});
    velocity.setZ(pawn.body->getLinearVelocity().z());
    pawn.body->setLinearVelocity(velocity);

    for (std::size_t i = 0; i < view.action_count; ++i) {
      const infinity::ActionView action = brains_.action(index, i);
      if (action.name != "strike" || !action.pressed || !action.ready) continue;
      pawn.victim = action.target;
      pawn.strike_lands = now_ + 24;
      pawn.strike_ready = now_ + 60;
    }
  }

  /// It hits within 2 m and 45 degrees.
  void land_strike(const std::string& name, Pawn& pawn) {
    if (pawn.victim.empty() || now_ < pawn.strike_lands) return;
    Pawn& victim = pawns_.at(pawn.victim);
    const btVector3 way = victim.center() - pawn.center();
    const double bearing = std::atan2(way.y(), way.x()) * 180 / std::numbers::pi;
    if (way.length() < 2 && std::abs(std::remainder(bearing - pawn.yaw, 360.0)) < 45) {
      victim.health -= 25;
      brains_.damage(pawn.victim, name, 25);
    }
    pawn.victim.clear();
  }

  static void print(const infinity::Event& event) {
    const auto say = [&](const std::string& what) {
      std::printf("%5.2f s  %s %s\n", event.time, event.who.c_str(), what.c_str());
    };
    if (event.kind == infinity::EventKind::State) say("enters " + event.to);
    if (event.kind == infinity::EventKind::Cover) say(event.found ? "finds cover" : "finds no cover");
    if (event.kind == infinity::EventKind::Damage) say("is struck by " + event.by);
    if (event.kind == infinity::EventKind::Kill) say("is killed by " + event.by);
  }

  Physics physics_;
  infinity::Match brains_;
  std::map<std::string, Pawn> pawns_;
  int now_ = 0;  ///< ticks
};

}  // namespace

int main(int argc, char** argv) {
  const std::string_view scene = argc > 1 ? argv[1] : "monster";
  if (scene != "monster" && scene != "cover" && scene != "open") {
    std::fputs("usage: example_bullet_host [monster | cover | open]\n", stderr);
    return 2;
  }
  const auto loaded = infinity::parse_scenario(scene == "monster" ? monster_scene : cover_scene, scene);
  if (!loaded.scenario) {
    for (const auto& diagnostic : loaded.diagnostics)
      std::fprintf(stderr, "%s\n", to_string(diagnostic).c_str());
    return 2;
  }
  Game game(*loaded.scenario, scene == "cover");
  for (int tick = 0; tick < 6 * 60; ++tick) game.tick();
  game.print_end();
}

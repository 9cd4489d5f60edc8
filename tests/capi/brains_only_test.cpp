#include <cmath>

#include <gtest/gtest.h>

#include "engine/collision/collision.hpp"
#include "engine/collision/level.hpp"
#include "engine/model/model.hpp"
#include "support/fight.hpp"

namespace infinity::test {
namespace {

/// A host whose physics is the library's own.
HostWorld world_of(const Level& level) {
  const std::shared_ptr<Collision> collision = make_collision(level, CollisionBackend::Native);
  return {.trace = [collision](Vec3 from, Vec3 to) -> std::optional<HostHit> {
    const auto hit = collision->trace(from, to);
    if (!hit) return std::nullopt;
    return HostHit{hit->distance / length(to - from), hit->normal};
  }};
}

const HostWorld empty_world{.trace = [](Vec3, Vec3) { return std::nullopt; }};

void mirror(const Match& game, Match& brains) {
  for (std::size_t i = 0; i < game.combatant_count(); ++i) {
    const CombatantView body = game.combatant(i);
    ASSERT_TRUE(
        brains.report(body.name, {body.position, body.velocity, body.yaw, body.health, body.grounded}));
    for (std::size_t a = 0; a < body.action_count; ++a) {
      const ActionView action = game.action(i, a);
      ASSERT_TRUE(brains.report(body.name, action.name, {action.running, action.ready, action.ammo}));
    }
  }
}

void expect_same_decisions(const Match& game, const Match& brains, int& presses) {
  for (std::size_t i = 0; i < game.combatant_count(); ++i) {
    if (!game.combatant(i).alive) continue;
    ASSERT_EQ(brains.combatant(i).state, game.combatant(i).state);
    ASSERT_EQ(brains.decision(i).yaw, game.decision(i).yaw);
    ASSERT_EQ(brains.decision(i).aim, game.decision(i).aim);
    ASSERT_EQ(brains.decision(i).displacement, game.decision(i).displacement);
    // A trace's distance goes through a fraction and back.
    ASSERT_LT(length(brains.decision(i).move - game.decision(i).move), 1e-9);
    for (std::size_t a = 0; a < game.combatant(i).action_count; ++a) {
      ASSERT_EQ(brains.action(i, a).pressed, game.action(i, a).pressed);
      presses += game.action(i, a).pressed ? 1 : 0;
    }
  }
}

TEST(BrainsOnly, DecidesAsInAFullMatchWhenTheHostMirrorsOne) {
  const Scenario scenario = load(R"(
characters: {ironclad: {health: 900}, weaver: {health: 900}}
teams: {red: {members: [ironclad, weaver]}, blue: {members: [weaver, grunt]}})");
  Match game(scenario);
  Match brains(scenario, {.host = world_of(*scenario.model()->level)});
  game.on_damaged([&](const Event& event) { brains.damage(event.who, event.by, event.amount); });
  int presses = 0;
  int kills = 0;
  brains.on_kill([&](const Event&) { ++kills; });
  while (!game.over()) {
    mirror(game, brains);
    brains.step();
    game.step();
    ASSERT_NO_FATAL_FAILURE(expect_same_decisions(game, brains, presses)) << "tick " << game.ticks();
  }
  EXPECT_GT(presses, 50);
  EXPECT_GT(kills, 0);
}

constexpr std::string_view pair = R"(
teams:
  a: {members: [{character: weaver, name: hero, at: [0, 0, 0]}]}
  b: {members: [{character: grunt, name: ogre, at: [150, 0, 0]}]})";

TEST(BrainsOnly, NothingMovesOrIsHurtUnlessTheHostSaysSo) {
  Match brains(load(pair, {"match.time_limit=10"}), {.host = empty_world});
  brains.damage("hero", "ogre", 1000);
  const MatchResult result = brains.run();
  EXPECT_EQ(result.ticks, 600);
  EXPECT_EQ(result.combatants[0].at, Vec3{});
  EXPECT_EQ(result.combatants[0].health, 300);
  EXPECT_EQ(result.combatants[1].health, 100);
}

TEST(BrainsOnly, AHitStaggersAwayFromItsAuthorInTheSameTick) {
  Match brains(load(pair), {.host = empty_world});
  brains.damage("hero", "ogre", 5);
  brains.step();
  EXPECT_EQ(brains.combatant(0).state, "damage");
  EXPECT_NEAR(brains.decision(0).displacement.x, -300 * (1 - std::exp(-5.0 / 60)), 1e-9);
}

TEST(BrainsOnly, DeathsAndRevivalsFollowTheReportedHealth) {
  Match brains(load(pair), {.host = empty_world});
  Fight fight;
  brains.on_event([&](const Event& event) { fight.events.push_back(event); });
  brains.step();
  brains.damage("ogre", "hero", 100);
  brains.report("ogre", {.health = -5});
  for (int tick = 0; tick < 600; ++tick) brains.step();
  EXPECT_FALSE(brains.over());
  EXPECT_EQ(brains.combatant(1).state, "die");
  EXPECT_EQ(brains.combatant(0).target, "");
  EXPECT_EQ(brains.decision(1).aim, Vec3{});
  ASSERT_EQ(fight.all(EventKind::Kill).size(), 1);
  EXPECT_EQ(fight.all(EventKind::Kill)[0].by, "hero");

  brains.report("ogre", {.position = {0, 700, 0}, .yaw = 450, .health = 30});
  brains.step();
  EXPECT_EQ(fight.all(EventKind::Spawn, "ogre").back().at, (Vec3{0, 700, 0}));
  EXPECT_EQ(brains.combatant(1).state, "rotate");
  EXPECT_EQ(brains.combatant(1).health, 30);
  EXPECT_EQ(brains.combatant(1).yaw, 90);
  EXPECT_EQ(brains.combatant(0).target, "ogre");
}

TEST(BrainsOnly, AReportAboutSomeoneRemovedMissesWhoeverTakesTheName) {
  Match brains(load(pair), {.host = empty_world});
  brains.report("ogre", {.health = 0});
  brains.report("ogre", "strike", {.running = true});
  brains.remove("ogre");
  EXPECT_FALSE(brains.report("ogre", {.health = 1}));
  brains.add("ogre", "grunt", "b", {});
  brains.report("ogre", "strike", {.running = true});
  brains.remove("ogre");
  brains.add("ogre", "dummy", "b", {5e6, 0, 0});
  brains.step();
  EXPECT_EQ(brains.combatant(1).health, 100);
  EXPECT_EQ(brains.combatant(1).position.x, 5e6);
}

TEST(BrainsOnly, AWingmanReactsToAPullThatTheHostRuns) {
  Match brains(load("teams: {a: {members: [ironclad, weaver]}, b: {members: [dummy]}}"),
               {.host = empty_world});
  brains.step();
  const std::size_t skill = 3;
  ASSERT_EQ(brains.action(0, skill).name, "skill1");
  EXPECT_FALSE(brains.action(0, skill).pressed);
  brains.report("a2", "skill1", {.running = true});
  brains.step();
  EXPECT_EQ(brains.action(0, skill).target, "b1");
}

TEST(BrainsOnly, TheScenariosOwnLevelPlaysNoPart) {
  Match brains(load(R"(
arena: {boxes: [{center: [0, 0, 200], size: [100, 2000, 400]}]}
teams:
  a: {members: [{character: grunt, at: [-500, 0, 0]}]}
  b: {members: [{character: dummy, at: [500, 0, 0]}]})"),
               {.host = empty_world});
  brains.step();
  EXPECT_EQ(brains.decision(0).move, (Vec2{1, 0}));
}

TEST(BrainsOnly, AMonsterFollowsTheHostsRouteRoundAWall) {
  const Level level({{{0, 0, -50}, {4000, 4000, 100}}, {{0, 0, 200}, {100, 1000, 400}}}, {});
  HostWorld world = world_of(level);
  world.route = [](Vec3 from, Vec3 to, double radius, std::span<Vec3> corners) {
    EXPECT_EQ(radius, 34);
    std::size_t count = 0;
    for (const double x : {-100, 100}) {
      if (from.x < x - radius) corners[count++] = {x, 600, 0};
    }
    corners[count++] = to;
    return count;
  };
  Match brains(load(R"(
teams:
  a: {members: [{character: grunt, at: [-600, 0, 0]}]}
  b: {members: [{character: dummy, at: [600, 0, 0]}]})"),
               {.host = world});
  BodyReport body{.position = {-600, 0, 0}, .health = 100};
  while (brains.combatant(0).state != "attack") {
    ASSERT_LT(brains.ticks(), 600);
    brains.report("a1", body);
    brains.step();
    body.velocity = with_z(brains.decision(0).move * 600, 0);
    body.position += body.velocity / 60;
    body.yaw = brains.decision(0).yaw.value_or(body.yaw);
    ASSERT_TRUE(std::abs(body.position.x) > 50 || body.position.y > 500) << "it walks into the wall";
  }
  EXPECT_GT(body.position.x, 400);
}

TEST(BrainsOnly, NonsenseFromATraceDoesNotReachADecision) {
  for (const HostHit hit : {HostHit{NAN, {NAN, 0, 0}}, HostHit{-3, {}}, HostHit{1e300, {1e300, 0, 0}}}) {
    Match brains(
        load(pair, {"brains.monster.states.move.do=[take_cover]", "characters.grunt.attack_range=1"}),
        {.host = {.trace = [&](Vec3, Vec3) { return hit; }}});
    std::optional<Vec3> spot;
    brains.on_event([&](const Event& event) {
      if (event.kind == EventKind::Cover) spot = event.at;
    });
    brains.step();
    ASSERT_TRUE(spot);
    EXPECT_NEAR(spot->x, hit.fraction > 1 ? 150 + 200 - 30 : 150 - 30, 1e-9);
  }
}

TEST(BrainsOnly, RefusesReportsThatAreNotFiniteOrNotWanted) {
  Match brains(load(pair), {.host = empty_world});
  EXPECT_FALSE(brains.report("hero", {.position = {NAN, 0, 0}}));
  EXPECT_FALSE(brains.report("hero", {.health = NAN}));
  EXPECT_FALSE(brains.report("hero", "fire", {.ammo = NAN}));
  EXPECT_FALSE(brains.report("hero", "strike", {}));
  EXPECT_FALSE(Match(load(pair)).report("hero", {.health = 1}));
}

}  // namespace
}  // namespace infinity::test

#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "support/firing_range.hpp"

namespace infinity::test {
namespace {

using Ticks = std::vector<std::int64_t>;

double damage_from(const std::string& action, const std::vector<std::string>& set = {}) {
  return at_the_range(action, set)["post"].damage_taken;
}

/// Replaces a team's members after the first.
std::string with_friend_at(double x) {
  return "teams.red.members=[{character: user, name: me, at: [0, 0, 0], script: [{time: 0, press: use, aim: "
         "post}]}, "
         "{character: post, name: friend, at: [" +
         std::to_string(x) + ", 0, 0]}]";
}

std::string posts(const std::vector<Vec2>& places) {
  std::string members;
  for (std::size_t i = 0; i < places.size(); ++i) {
    members += "{character: post, name: post" + (i == 0 ? "" : std::to_string(i)) + ", at: [" +
               std::to_string(places[i].x) + ", " + std::to_string(places[i].y) + ", 0]}, ";
  }
  return "teams.blue.members=[" + members + "]";
}

TEST(Shots, TheTopFifteenPercentIsAHeadshot) {
  for (const std::string kind : {"hitscan", "projectile", "beam"}) {
    const std::string action = "{kind: " + kind + ", damage: 50}";
    EXPECT_EQ(damage_from(action, {my_script("{time: 0, press: use, aim: [1000, 0, 151]}")}), 75) << kind;
    EXPECT_EQ(damage_from(action, {my_script("{time: 0, press: use, aim: [1000, 0, 148]}")}), 50) << kind;
    EXPECT_EQ(damage_from(action, {my_script("{time: 0, press: use, aim: [1000, 0, 178]}")}), 0) << kind;
  }
}

TEST(Shots, NothingReachesThroughAThinWallThatTheShooterTouches) {
  for (const std::string action :
       {"{kind: projectile, damage: 9, speed: 1000000}",
        "{kind: projectile, damage: 9, speed: 5000, radius: 60}",
        "{kind: projectile, damage: 9, splash: 500}",
        "{kind: projectile, damage: 9, return_after: 1, radius: 40}", "{kind: hitscan, damage: 9}",
        "{kind: beam, damage: 9, radius: 200}", "{kind: melee, damage: 9}", "{kind: pull, damage: 9}"}) {
    EXPECT_EQ(damage_from(action, {wall_at(34.5), post_at(69)}), 0) << action;
    EXPECT_GT(damage_from(action, {post_at(69)}), 0) << action;
  }
}

TEST(Shots, TheLastCentimetreOfTheRangeCounts) {
  // A level shot meets the post's side after 966 cm.
  const std::vector<std::string> level{"characters.user.eye_height=88"};
  for (const std::string kind : {"hitscan", "projectile, speed: 1234", "projectile, speed: 100000"}) {
    EXPECT_EQ(damage_from("{kind: " + kind + ", damage: 9, range: 966.5}", level), 9) << kind;
    EXPECT_EQ(damage_from("{kind: " + kind + ", damage: 9, range: 965.5}", level), 0) << kind;
  }
}

TEST(Shots, TeammatesAreSparedUnlessFriendlyFireIsOn) {
  const Fight off = at_the_range("{kind: projectile, damage: 9}", {with_friend_at(500)});
  EXPECT_EQ(off["friend"].damage_taken, 0);
  EXPECT_EQ(off["post"].damage_taken, 9);
  const Fight on =
      at_the_range("{kind: projectile, damage: 2000}", {with_friend_at(500), "match.friendly_fire=true"});
  EXPECT_EQ(on["friend"].deaths, 1);
  EXPECT_EQ(on["me"].kills, 0);
  EXPECT_EQ(on["post"].damage_taken, 0);
}

TEST(Shots, HealingStopsAtTheMaximum) {
  const Fight fight =
      at_the_range("{kind: hitscan, heal: 20, cooldown: 1}",
                   {with_friend_at(500), my_script("{time: 1, for: 3, press: use, aim: friend}"),
                    posts_script("{time: 0, press: fire}")});
  const auto heals = fight.all(EventKind::Heal, "friend");
  ASSERT_EQ(heals.size(), 2);
  EXPECT_EQ(heals[0].amount, 20);
  EXPECT_EQ(heals[1].amount, 10);
  EXPECT_EQ(fight["friend"].health, 1000);
}

TEST(Shots, FalloffIsEvenAndPelletsFillTheirCone) {
  const std::vector<std::string> level{"characters.user.eye_height=88"};
  EXPECT_NEAR(damage_from("{kind: hitscan, damage: 100, range: 2000, falloff: 50%}", level),
              100 * (1 - 0.5 * 966 / 2000), 1e-9);

  // A ball of radius 34 at 10 m fills asin(0.034) of a cone of 4 degrees.
  const Fight fight =
      at_the_range("{kind: hitscan, damage: 0.01, pellets: 100, spread: 4}",
                   {"match.gravity=0", "characters.post.half_height=34", post_at(1000, 0, 400),
                    "teams.red.members.0.at=[0, 0, 284.4]", my_script("{time: 0, for: 1, press: use}")});
  const double share = std::pow(std::asin(0.034) / (4 * std::numbers::pi / 180), 2);
  EXPECT_EQ(fight["me"].shots, 6000);
  EXPECT_NEAR(static_cast<double>(fight["me"].hits), 6000 * share, 4 * std::sqrt(6000 * share * (1 - share)));
}

TEST(Projectiles, TheyTakeTheirFlightTimeAndOutliveTheirOwner) {
  const Fight fight = at_the_range("{kind: projectile, damage: 9, speed: 1000}",
                                   {"characters.user={health: 30, eye_height: 88}", "match.mode=deathmatch",
                                    posts_script("{time: 0.1, press: fire}")});
  EXPECT_EQ(fight.ticks_of(EventKind::Kill), Ticks{6});
  EXPECT_EQ(fight.ticks_of(EventKind::Damage, "post"), Ticks{57});  // 966 cm takes 57.96 ticks
}

TEST(Projectiles, GravityDropsThemOnAParabola) {
  // After 966 cm at 2000 cm/s the drop is g/2 * 0.483^2; aiming that much higher hits, and aiming level does
  // not.
  const std::string lob = "{kind: projectile, damage: 9, speed: 2000, gravity: 2000, aim: direct}";
  EXPECT_EQ(damage_from(lob), 0);
  EXPECT_EQ(damage_from(lob, {my_script("{time: 0, press: use, aim: [966, 0, 330]}")}), 9);
}

TEST(Projectiles, SplashHitsEachBodyInItsRadiusOnce) {
  const Fight fight = at_the_range(
      "{kind: projectile, damage: 9, splash: 200}",
      {posts({{1000, 0}, {966, 233}, {966, -236}}), my_script("{time: 0, press: use, aim: post}")});
  EXPECT_EQ(fight["post"].damage_taken, 9);
  EXPECT_EQ(fight["post1"].damage_taken, 9);
  EXPECT_EQ(fight["post2"].damage_taken, 0);
  EXPECT_EQ(fight["me"].hits, 1);
}

TEST(Projectiles, AReturningShotCanHitOnTheWayHome) {
  // The post steps into the line of fire after the shot has gone by.
  std::vector<std::string> set{"characters.user.eye_height=88", post_at(1000, -150),
                               "characters.post.move_speed=150",
                               posts_script("{time: 0, for: 1, move: [0, 1]}"),
                               my_script("{time: 0, press: use, aim: [1000, 0, 88]}")};
  const std::string boomerang =
      "{kind: projectile, damage: 9, speed: 2000, return_after: 2, return_speed: 3000}";
  // Out for 120 ticks to 4000 cm, and back to 1034 cm at 50 cm a tick.
  EXPECT_EQ(at_the_range(boomerang, set).ticks_of(EventKind::Damage), Ticks{120 + 59});
  // A wall at 2010 cm is struck in tick 60.
  set.push_back(wall_at(2010.5));
  EXPECT_EQ(at_the_range(boomerang, set).ticks_of(EventKind::Damage), Ticks{61 + 19});
}

TEST(Melee, ItHitsWhoeverIsInTheArcAndInReachAfterTheWindup) {
  const std::string strike = "{kind: melee, damage: 9, range: 100, windup: 0.4}";
  const Fight fight = at_the_range(strike, {posts({{167, 0}, {110, 105}, {100, -110}, {-100, 0}})});
  EXPECT_EQ(fight.ticks_of(EventKind::Damage), (Ticks{24, 24}));
  EXPECT_EQ(fight["post"].damage_taken + fight["post1"].damage_taken, 18);
  EXPECT_EQ(damage_from(strike, {post_at(169)}), 0);
  EXPECT_EQ(damage_from(strike, {post_at(150), posts_script("{time: 0, for: 1, move: [1, 0]}")}), 0);
  EXPECT_EQ(damage_from(strike, {"match.gravity=0", post_at(100, 0, 176 + 99)}), 9);
  EXPECT_EQ(damage_from(strike, {"match.gravity=0", post_at(100, 0, 176 + 101)}), 0);
}

TEST(Beams, TheyHitEachBodyOnceAndStopAtGeometry) {
  const Fight fight = at_the_range("{kind: beam, damage: 50, windup: 0.3, duration: 0.5, radius: 80}",
                                   {posts({{500, 0}, {700, 113}, {700, -115}, {1300, 0}, {-80, 0}}),
                                    wall_at(1200), my_script("{time: 0, press: use, aim: [1000, 0, 140]}")});
  EXPECT_EQ(fight.ticks_of(EventKind::Damage), (Ticks{18, 18}));
  EXPECT_EQ(fight["post"].damage_taken + fight["post1"].damage_taken, 100);
  EXPECT_EQ(fight["me"].shots, 1);
  EXPECT_EQ(fight["me"].hits, 1);
}

TEST(Beams, PushAndRecoilAreSpeedsAddedOnce) {
  const Fight fight = at_the_range("{kind: beam, damage: 1, push: 8000, recoil: 1500}");
  const auto slide = [](double speed) {
    const double k = 2 * 8;
    const double b = 2048;
    return speed / k - b / (k * k) * std::log(1 + k * speed / b);
  };
  EXPECT_NEAR(fight["post"].at.x, 1000 + slide(8000), 1e-6);
  EXPECT_NEAR(fight["me"].at.x, -slide(1500), 1e-6);
}

TEST(NewLife, NothingDragsOrAimsAtItBecauseOfTheOld) {
  // A killer shoots the post at 0.5 s, and it is back at once, unprotected, 10 m along its way.
  const auto with_respawn = [](const std::string& action, const std::string& posts_steps) {
    return at_the_range(
        action,
        {"match={mode: deathmatch, respawn: 0, spawn_protection: 0}", "characters.post.health=30",
         "teams.red.members=[{character: user, name: me, at: [0, 0, 0], script: [{time: 0.4, press: use}]}, "
         "{character: post, name: killer, at: [1000, -500, 0], script: [{time: 0.5, press: fire}]}]",
         posts_script(posts_steps)});
  };
  const Fight pulled = with_respawn("{kind: pull, speed: 500}", "");
  EXPECT_EQ(pulled["post"].deaths, 1);
  EXPECT_LT(pulled.track("post")[30].body.position.x, 990);
  EXPECT_EQ(pulled["post"].at.x, 1000);

  const std::string steps_aside = "{time: 0, for: 0.3, move: [0, 1]}";
  for (const std::string action :
       {"{kind: hitscan, damage: 1, windup: 1}", "{kind: projectile, damage: 1, speed: 1000}"}) {
    const Fight fight = with_respawn(action, steps_aside);
    EXPECT_EQ(fight["post"].deaths, 1) << action;
    EXPECT_EQ(fight["me"].shots, 1) << action;
    EXPECT_EQ(fight["me"].hits, 0) << action;
  }
}

TEST(NewLife, DeathHaltsAWindupAndAPull) {
  const std::vector<std::string> killed{"match={mode: deathmatch, respawn: 0}", "characters.user.health=30",
                                        posts_script("{time: 0.2, press: fire}")};
  EXPECT_EQ(damage_from("{kind: hitscan, damage: 9, windup: 1}", killed), 0);
  EXPECT_NEAR(at_the_range("{kind: pull, speed: 600}", killed)["post"].at.x, 1000 - 12 * 10, 1e-6);
}

}  // namespace
}  // namespace infinity::test

#include <numbers>

#include <gtest/gtest.h>

#include "support/firing_range.hpp"

namespace infinity::test {
namespace {

using Ticks = std::vector<std::int64_t>;

constexpr double degrees = 180 / std::numbers::pi;

Fight hold(const std::string& action, const std::string& seconds, int rate = 60,
           const std::string& more = "seed=1") {
  return at_the_range(
      action, {my_script("{time: 0, for: " + seconds + ", press: use}"), "match.time_limit=" + seconds,
               "tick_rate=" + std::to_string(rate), "characters.post.health=1e9", more});
}

TEST(Timers, AHeldWeaponFiresAtTheSameRateAtAnyTickRate) {
  for (const int rate : {10, 30, 60, 144, 1000}) {
    EXPECT_EQ(hold("{kind: hitscan, damage: 1, cooldown: 0.11}", "10", rate)["me"].shots, 91) << rate;
  }
}

TEST(Timers, AWeaponFasterThanTheTickFiresAllThatFallsDue) {
  const Fight fight = hold("{kind: hitscan, damage: 1, cooldown: 0.01}", "1", 30);
  EXPECT_EQ(fight["me"].shots, 97);
  EXPECT_EQ(fight["post"].damage_taken, 97);
  EXPECT_EQ(fight.all(EventKind::Action).size(), 97);
}

TEST(Timers, IdleTimeIsNotSavedUpAndNoCooldownMeansOnceATick) {
  EXPECT_EQ(
      at_the_range("{kind: hitscan, damage: 1, cooldown: 0.001}", {my_script("{time: 2, press: use}")})["me"]
          .shots,
      1);
  EXPECT_EQ(hold("{kind: hitscan, damage: 1}", "1")["me"].shots, 60);
}

TEST(Timers, TheCooldownRunsFromStartToStartButNeverCutsAWindupShort) {
  const Fight fight = hold("{kind: hitscan, damage: 1, cooldown: 1, windup: 0.4}", "3");
  EXPECT_EQ(fight.ticks_of(EventKind::Action), (Ticks{0, 60, 120}));
  EXPECT_EQ(fight.ticks_of(EventKind::Damage), (Ticks{24, 84, 144}));
  EXPECT_EQ(hold("{kind: hitscan, damage: 1, cooldown: 0.1, windup: 0.4}", "1").ticks_of(EventKind::Action),
            (Ticks{0, 24, 48}));
}

TEST(Ammunition, AnEmptyMagazineReloadsUntilTheReserveIsGone) {
  const Fight fight =
      hold("{kind: hitscan, damage: 1, cooldown: 0.1, magazine: 3, reserve: 4, reload: 1}", "10");
  EXPECT_EQ(fight.ticks_of(EventKind::Action), (Ticks{0, 6, 12, 72, 78, 84, 144}));
}

TEST(Aim, AShotRunsFromTheEyeToTheCentre) {
  const Event shot = at_the_range("{kind: hitscan, damage: 1}").all(EventKind::Action).at(0);
  EXPECT_NEAR(shot.origin.z, 0.85 * 176, 1e-9);
  EXPECT_NEAR(shot.direction.z / shot.direction.x, (88 - 0.85 * 176) / 1000, 1e-12);
  EXPECT_EQ(shot.target, "post");
}

TEST(Aim, TheArcLimitsTheDirection) {
  const Fight fight = at_the_range("{kind: hitscan, damage: 1, arc: 30}", {post_at(0, 1000)});
  const Vec3 direction = fight.all(EventKind::Action).at(0).direction;
  EXPECT_NEAR(std::atan2(direction.y, direction.x) * degrees, 30, 1e-9);
  EXPECT_EQ(fight["me"].hits, 0);
}

TEST(Aim, TheErrorHasItsStandardDeviationOnBothAxes) {
  const auto shots =
      hold("{kind: hitscan, damage: 1, cooldown: 0.001}", "4", 60, "characters.user.aim_error=3")
          .all(EventKind::Action);
  Vec2 variance;
  for (const Event& shot : shots) {
    variance.x += std::pow(std::atan2(shot.direction.y, shot.direction.x) * degrees, 2);
    variance.y += std::pow((std::asin(shot.direction.z) - std::atan2(88 - 149.6, 1000)) * degrees, 2);
  }
  const auto count = static_cast<double>(shots.size());
  EXPECT_NEAR(std::sqrt(variance.x / count), 3, 4 * 3 / std::sqrt(2 * count));
  EXPECT_NEAR(std::sqrt(variance.y / count), 3, 4 * 3 / std::sqrt(2 * count));
}

TEST(Aim, LeadAimsThatShareOfTheWayToTheMeeting) {
  for (const double lead : {0.0, 0.5, 1.0}) {
    const Fight fight =
        at_the_range("{kind: projectile, damage: 1, speed: 2000}",
                     {"characters.user.lead=" + std::to_string(lead), my_script("{time: 1, press: use}"),
                      posts_script("{time: 0, for: 4, move: [0, 1]}")});
    const Vec3 offset = fight.track("post")[60].body.position + Vec3{0, 0, 88 - 149.6};
    double flight = 0;
    for (int i = 0; i < 100; ++i) flight = length(offset + Vec3{0, 600 * flight, 0}) / 2000;
    const Vec3 direction = fight.all(EventKind::Action).at(0).direction;
    EXPECT_NEAR(direction.y / direction.x, (offset.y + lead * 600 * flight) / 1000, 1e-9);
    EXPECT_EQ(fight["me"].hits, lead == 1 ? 1 : 0);
  }
}

TEST(Dash, ItCoversSpeedTimesDurationAlongTheInputAtAnyTickRate) {
  for (const int rate : {30, 60, 144}) {
    const Fight fight = at_the_range(
        "{kind: dash, speed: 1500, duration: 0.21}",
        {"tick_rate=" + std::to_string(rate), my_script("{time: 0, press: use, move: [0, -0.5]}")});
    EXPECT_NEAR(fight["me"].at.y, -315, 1e-6) << rate;
  }
  EXPECT_NEAR(at_the_range("{kind: dash, speed: 1500, duration: 0.2}")["me"].at.x, 300, 1e-6);
}

TEST(Jump, ItStartsOnlyFromTheGround) {
  const Fight fight = hold("{kind: jump}", "2");
  EXPECT_EQ(fight.ticks_of(EventKind::Action), (Ticks{0, 52, 104}));
  double peak = 0;
  for (const Frame& frame : fight.track("me")) peak = std::max(peak, frame.body.position.z);
  EXPECT_NEAR(peak, 420.0 * 420 / (2 * 980), 0.05);
  EXPECT_EQ(hold("{kind: jump, cooldown: 0.001}", "0.5").all(EventKind::Action).size(), 1);
}

TEST(Rewind, ItRestoresPositionAndHealthFromThatLongAgo) {
  const Fight fight = at_the_range("{kind: rewind, seconds: 2}",
                                   {my_script("{time: 0, for: 2, move: [0, 1]}, {time: 3, press: use}"),
                                    posts_script("{time: 0.5, press: fire}, {time: 2.5, press: fire}")});
  const auto track = fight.track("me");
  EXPECT_EQ(track[180].health, 40);
  EXPECT_EQ(track[181].health, 70);
  EXPECT_EQ(track[181].body.position, track[60].body.position);
  EXPECT_EQ(to_text(fight.all(EventKind::Heal).at(0)),
            "180 heal who=me by=me action=use amount=30 health=70");
}

TEST(Rewind, ItNeverReachesAnEarlierLife) {
  const Fight fight = at_the_range(
      "{kind: rewind, seconds: 3}",
      {"match={mode: deathmatch, respawn: 0.5}", "characters.user.health=60",
       my_script(
           "{time: 0, for: 1, move: [0, 1]}, {time: 2.6, for: 0.5, move: [0, -1]}, {time: 3.5, press: use}"),
       posts_script("{time: 0.2, press: fire}, {time: 2, press: fire}")});
  EXPECT_EQ(fight["me"].deaths, 1);
  EXPECT_EQ(fight["me"].at, Vec3{});
  EXPECT_EQ(fight["me"].health, 60);
}

TEST(Pull, ItDragsAnEnemyToItsStopAtItsSpeed) {
  const Fight fight = at_the_range("{kind: pull, speed: 2000, stop: 150}");
  EXPECT_NEAR(fight.track("post")[13].body.position.x, 1000 - 12 * 2000.0 / 60, 1e-6);
  EXPECT_NEAR(fight["post"].at.x, 150, 1e-6);
  EXPECT_EQ(fight["post"].damage_taken, 0);
  EXPECT_EQ(fight["me"].at, Vec3{});
  EXPECT_EQ(at_the_range("{kind: pull, range: 900}")["post"].at.x, 1000);
}

TEST(Pull, ItZipsItsUserToGeometry) {
  const Fight fight =
      at_the_range("{kind: pull}", {wall_at(800.5), my_script("{time: 0, press: use, aim: [800, 0, 700]}")});
  double peak = 0;
  for (const Frame& frame : fight.track("me")) peak = std::max(peak, frame.body.position.z);
  EXPECT_NEAR(peak, 700 - 149.6, 1);
  EXPECT_NEAR(fight["me"].at.x, 800 - 34, 10);
  EXPECT_EQ(fight["me"].at.z, 0);
}

TEST(Pull, ItGivesUpWhenItsVictimIsStuck) {
  const Fight fight = at_the_range("{kind: pull, cooldown: 0.1}",
                                   {"arena.boxes=[{center: [800, 0, 0], size: [10, 900, 140]}]",
                                    my_script("{time: 0, for: 4, press: use}")});
  EXPECT_GT(fight["post"].at.x, 800);
  EXPECT_GE(fight.all(EventKind::Action).size(), 3);
}

}  // namespace
}  // namespace infinity::test

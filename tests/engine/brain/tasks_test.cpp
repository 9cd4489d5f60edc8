#include <functional>
#include <numbers>
#include <set>

#include <gtest/gtest.h>

#include "support/fight.hpp"

namespace infinity::test {
namespace {

using Ticks = std::vector<std::int64_t>;

/// `me` runs the given tasks from the origin; a post stands at (1000, 0).
Scenario with_tasks(const std::string& tasks, const std::vector<std::string>& set = {}) {
  return load(R"(
match: {time_limit: 10}
characters:
  subject: {brain: own, actions: {fire: {kind: hitscan, damage: 1}}}
  post: {health: 10000, actions: {fire: {kind: hitscan, damage: 1}}}
teams:
  red: {members: [{character: subject, name: me, at: [0, 0, 0]}]}
  blue: {members: [{character: post, name: post, at: [1000, 0, 0]}]}
brains:
  own: {start: a, states: {a: {do: )" +
                  tasks + "}}}",
              set);
}

/// The directions that the formulas are written in.
struct Axes {
  Vec3 to;
  Vec3 side;
  Vec3 side_up;
  double d;
  double t;
};

/// Compares every tick's move input with a formula, and returns the distances at which it was tried.
std::set<int> expect_moves(const std::string& task, const std::function<Vec3(const Axes&)>& formula,
                           const std::vector<std::string>& set = {}) {
  const Fight fight = play(with_tasks("[" + task + "]", set));
  const std::vector<Frame> posts = fight.track("post");
  std::set<int> distances;
  for (const Frame& frame : fight.track("me")) {
    const Vec3 offset = posts[frame.tick].body.position - frame.body.position;
    const Vec3 to = with_z(xy(offset) / length(xy(offset)), 0);
    const Vec3 side = cross(to, {0, 0, 1});
    const Vec3 sum =
        formula({to, side, cross(side, {0, 0, 1}), length(offset), static_cast<double>(frame.tick) / 60});
    EXPECT_LT(length(frame.move - unit_or(xy(sum), Vec2{})), 1e-7) << task << " at tick " << frame.tick;
    distances.insert(static_cast<int>(length(offset)));
  }
  return distances;
}

Vec3 chaotic(const Axes& a, double t) {
  const double base = a.d > 250 ? 0.8 : (a.d < 150 ? -0.6 : 0);
  return a.to * base + a.side * (1.3 * std::sin(6.2 * t)) + a.to * (0.9 * std::cos(4.7 * t)) +
         a.side_up * (0.7 * std::sin(3.1 * t) * std::cos(2.3 * t));
}

TEST(Weaving, ChaoticFollowsThePrototypesFormulaInAllThreeBands) {
  const auto distances = expect_moves("{chaotic: {phase: 0}}", [](const Axes& a) { return chaotic(a, a.t); });
  EXPECT_LT(*distances.begin(), 150);
  expect_moves("{chaotic: {phase: 2.5}}", [](const Axes& a) { return chaotic(a, a.t + 2.5); });
}

TEST(Weaving, StrafeFollowsItsFormula) {
  const auto strafe = [](const Axes& a) {
    return a.side * (1.5 * std::sin(2.5 * a.t)) + a.to * (a.d > 300 ? 0.7 : (a.d < 200 ? -0.4 : 0));
  };
  expect_moves("{strafe: {phase: 0}}", strafe);
  expect_moves("{strafe: {phase: 0}}", strafe, {"teams.red.members.0.at=[900, 0, 0]"});
}

TEST(Weaving, CircleFollowsItsFormulaInAllThreeBands) {
  const auto distances = expect_moves("circle", [](const Axes& a) {
    if (a.d > 300) return a.to;
    if (a.d < 0.56 * 200) return a.to * -0.5 + a.side * (0.7 * std::sin(6 * a.t));
    return a.to * 0.3 + a.side * (0.8 * std::sin(4.5 * a.t));
  });
  EXPECT_LT(*distances.begin(), 112);
}

TEST(Weaving, ThePhaseDiffersBetweenSeedsUnlessItIsSet) {
  const auto first_move = [](const std::string& task, std::uint64_t seed) {
    return play(with_tasks(task, {"match.time_limit=0.1"}), {.seed = seed}).track("me")[0].move;
  };
  EXPECT_NE(first_move("[chaotic]", 1), first_move("[chaotic]", 2));
  EXPECT_EQ(first_move("[{chaotic: {phase: 0}}]", 1), first_move("[{chaotic: {phase: 0}}]", 2));
}

TEST(Tasks, ALaterMoveTaskReplacesAnEarlierOneAndNoneMovesWithoutATarget) {
  EXPECT_EQ(play(with_tasks("[approach, retreat]")).track("me")[0].move, (Vec2{-1, 0}));
  for (const std::string task : {"chaotic", "strafe", "circle", "take_cover", "approach", "retreat"}) {
    const Fight fight = play(with_tasks("[face, " + task + "]", {"characters.subject.sight_range=1m"}));
    EXPECT_EQ(fight["me"].at, Vec3{}) << task;
  }
}

TEST(Tasks, ApproachStopsAtTheGap) {
  for (const Frame& frame : play(with_tasks("[{approach: {stop: 3m}}]")).track("me")) {
    EXPECT_EQ(frame.move.x, 1000 - frame.body.position.x - 68 > 300 ? 1 : 0) << frame.tick;
  }
}

TEST(Tasks, PatrolWalksItsLoopWithoutATarget) {
  const Fight fight = play(with_tasks("[{patrol: {points: [[0, 500], [-500, 500, 0], [0, 0]]}}]",
                                      {"characters.subject.sight_range=1"}));
  const std::array<Vec2, 3> points{{{0, 500}, {-500, 500}, {0, 0}}};
  std::size_t reached = 0;
  for (const Frame& frame : fight.track("me")) {
    if (length(xy(frame.body.position) - points[reached % 3]) <= 30) ++reached;
  }
  EXPECT_GE(reached, 9);  // a lap is 17 m, or about 3 s
}

TEST(Facing, ATargetExactlyBehindIsFacedByTurningUpward) {
  const auto track = play(with_tasks("[face]", {"teams.red.members.0.yaw=180"})).track("me");
  EXPECT_NEAR(track[1].body.yaw, -174, 1e-9);
  EXPECT_NEAR(track[29].body.yaw, -6, 1e-9);
  EXPECT_EQ(track[31].body.yaw, 0);
  EXPECT_EQ(track.back().body.yaw, 0);
}

TEST(Facing, AMonsterOfAnySizeTurnsThenStrikesWhateverTheThreshold) {
  for (const std::string monster : {"grunt", "giant"}) {
    for (const double threshold : {10.0, 0.5}) {
      const Fight fight = play(R"(
match: {time_limit: 3}
teams:
  monsters: {members: [{character: )" +
                               monster + R"(, name: it, at: [0, 0, 0], yaw: 181, attack_range: 170,
                        rotate_threshold: )" +
                               std::to_string(threshold) + R"(}]}
  prey: {members: [{character: dummy, at: [230, 0, 0]}]})");
      // 179 degrees at 6 a tick, then a strike every second.
      const auto faced = static_cast<std::int64_t>(std::floor((179 - threshold) / 6)) + 1;
      EXPECT_EQ(fight.ticks_of(EventKind::Action), (Ticks{faced, faced + 60, faced + 120}))
          << monster << threshold;
    }
  }
}

TEST(Cover, TheSpotIsOffTheWallBehindOrAMetreBack) {
  const Fight open = play(with_tasks("[take_cover]"));
  EXPECT_EQ(open.ticks_of(EventKind::Cover), (Ticks{0, 120, 240, 360, 480}));
  EXPECT_FALSE(open.all(EventKind::Cover)[0].found);
  EXPECT_EQ(open.all(EventKind::Cover)[0].at, (Vec3{-100, 0, 88}));

  const Fight walled =
      play(with_tasks("[take_cover]", {"arena.boxes=[{center: [-200, 0, 150], size: [20, 900, 300]}]"}));
  EXPECT_TRUE(walled.all(EventKind::Cover)[0].found);
  EXPECT_NEAR(walled.all(EventKind::Cover)[0].at.x, -190 + 30, 1e-9);
  EXPECT_NEAR(walled["me"].at.x, -160, 30);
}

TEST(Cover, AHiddenSpotIsInTheShadowOfTheNearerPillar) {
  const Fight fight = play(with_tasks("[{take_cover: {search: hidden}}]",
                                      {"arena.boxes=[{center: [300, 250, 150], size: [100, 100, 300]}, "
                                       "{center: [300, -700, 150], size: [100, 100, 300]}]"}));
  // From (1000, 0) the first pillar hides the slopes between its corners (250, 200) and (350, 300).
  for (const Vec3 at : {fight.all(EventKind::Cover)[0].at, fight["me"].at}) {
    EXPECT_GT(at.y / (1000 - at.x), 200.0 / 750);
    EXPECT_LT(at.y / (1000 - at.x), 300.0 / 650);
    EXPECT_LT(length(xy(at)), 350);
  }
}

TEST(Cover, WithNowhereToHideItRetreats) {
  const Fight fight = play(with_tasks("[{take_cover: {search: hidden}}]"));
  EXPECT_FALSE(fight.all(EventKind::Cover)[0].found);
  EXPECT_EQ(fight.track("me")[60].move, (Vec2{-1, 0}));
}

TEST(Knockback, AStaggerSlidesAwayAndWallsStopIt) {
  const std::vector<std::string> shot{"characters.subject.brain=fighter", "characters.subject.idle_delay=100",
                                      "teams.blue.members.0.script=[{time: 0, for: 6, press: fire}]",
                                      "characters.subject.health=1000"};
  const Fight fight = play(with_tasks("[]", shot));
  // Staggered for 1.5 s, then immune for 3 s although the hits keep coming.
  EXPECT_EQ(fight.states_of("me"),
            (std::vector<std::string>{"0:idle", "1:damage", "91:idle", "271:damage", "361:idle"}));
  for (const int ticks : {1, 12, 90}) {
    EXPECT_NEAR(fight.track("me")[1 + ticks].body.position.x, -300 * (1 - std::exp(-5.0 * ticks / 60)), 1e-6);
  }
  std::vector<std::string> walled = shot;
  walled.emplace_back("arena.boxes=[{center: [-150, 0, 150], size: [2, 900, 300]}]");
  EXPECT_NEAR(play(with_tasks("[]", walled))["me"].at.x, -149 + 34, 0.1);
}

TEST(Press, TapsCountFromTheirDueTimesAtAnyTickRate) {
  for (const int rate : {10, 45, 60, 144}) {
    const std::vector<std::string> set{"tick_rate=" + std::to_string(rate),
                                       "characters.subject.actions.fire.cooldown=0.7"};
    Ticks expected;
    for (int tenths = 2; tenths < 100; tenths += 7) expected.push_back((tenths * rate + 9) / 10);
    if (expected.back() >= std::int64_t{10} * rate) expected.pop_back();
    EXPECT_EQ(play(with_tasks("[{press: {action: fire, after: 0.2, every: 0.7}}]", set))
                  .ticks_of(EventKind::Action),
              expected)
        << rate;
  }
  // Due at 0, 0.03, ... up to the last tick's 9.9 s.
  EXPECT_EQ(play(with_tasks("[{press: {action: fire, every: 0.03}}]", {"tick_rate=10"}))["me"].shots, 331);
}

TEST(Press, ATapThatIsTooEarlyOrUnwantedIsDropped) {
  const auto taps = [](const std::string& press) {
    return play(with_tasks("[{press: " + press + "}]", {"characters.subject.actions.fire.cooldown=3"}))
        .ticks_of(EventKind::Action);
  };
  EXPECT_EQ(taps("{action: fire, every: 2}"), (Ticks{0, 240, 480}));
  EXPECT_EQ(taps("{action: fire, after: 1}"), Ticks{60});
  EXPECT_EQ(taps("{action: fire, every: 4, when: state_time > 1}"), (Ticks{240, 480}));
  EXPECT_EQ(taps("{action: fire, when: state_time >= 5}"), (Ticks{300, 480}));
  EXPECT_EQ(taps("missing"), Ticks{});
}

}  // namespace
}  // namespace infinity::test

#include <algorithm>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/fight.hpp"
#include "support/json.hpp"
#include "tools/report/html/level_data.hpp"
#include "tools/report/html/packer.hpp"
#include "tools/report/html/streaks.hpp"
#include "tools/report/html/study_page.hpp"
#include "tools/report/html/tracks.hpp"

namespace infinity::test {
namespace {

using Integers = std::vector<std::int64_t>;

/// A second reader of the packed format, bit by bit.
Integers unpacked(const std::string& text) {
  const std::string digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::vector<bool> bits;
  for (const char digit : text)
    for (int bit = 5; bit >= 0; --bit) bits.push_back((digits.find(digit) >> bit & 1) != 0);
  Integers counts{0};
  int shift = 0;
  for (std::size_t byte = 0; byte + 8 <= bits.size(); byte += 8) {
    for (int bit = 7; bit > 0; --bit) counts.back() |= std::int64_t{bits[byte + bit] ? 1 : 0} << shift++;
    if (bits[byte]) continue;
    counts.push_back(0);
    shift = 0;
  }
  Integers values;
  for (std::size_t i = 0; i + 1 < counts.size(); ++i) {
    values.push_back(counts[i] % 2 == 0 ? counts[i] / 2 : -(counts[i] + 1) / 2);
    if (counts[i] == 0) values.resize(values.size() + counts[++i]);
  }
  return values;
}

TEST(Packer, ReadsBackEveryIntegerThatJavaScriptHolds) {
  const Integers values{0, 0, 0, 1, -1, 63, 64, -64, -65, 0, to_whole(unlimited), to_whole(-unlimited), 0, 0};
  for (std::size_t count = 0; count <= values.size(); ++count) {
    Packer packer;
    for (std::size_t i = 0; i < count; ++i) packer.put(values[i]);
    EXPECT_EQ(unpacked(packer.text()), Integers(values.begin(), values.begin() + count));
  }
  EXPECT_LT(4 * to_whole(unlimited), std::int64_t{1} << 53);
}

TEST(Tracks, SomeoneWhoStandsStillTakesAFewBytes) {
  const Recording recording = record(load("{match: {time_limit: 30}, teams: {a: {members: [dummy]}}}"));
  const Excerpt excerpt = excerpt_of(recording, lone_fight);
  EXPECT_EQ(excerpt.frames.size(), 1800U);
  EXPECT_LT(packed_poses(recording, excerpt).size() + packed_conditions(recording, excerpt).size(), 64U);
}

TEST(Excerpt, ThinsPosesAndEndsOnAWholeTickToKeepItsBudget) {
  const Recording recording = record(load("duel"));
  const Excerpt excerpt = excerpt_of(recording, {.poses = 50, .events = 25});
  ASSERT_GT(recording.events.size(), 25U);
  EXPECT_LE(excerpt.events.size(), 25U);
  EXPECT_EQ(std::ssize(excerpt.frames), recording.events[excerpt.events.size()].tick);
  EXPECT_LT(excerpt.events.back().tick, std::ssize(excerpt.frames));
  EXPECT_LE(2 * excerpt.frames.size() / excerpt.stride, 50U);
  EXPECT_GT(2 * excerpt.frames.size() / (excerpt.stride - 1), 50U);
}

Vec2 place_of(const Streak& streak, std::int64_t tick) {
  const auto share = static_cast<double>(tick - streak.tick) /
                     static_cast<double>(std::max<std::int64_t>(streak.ticks - 1, 1));
  return streak.from + (streak.to - streak.from) * share;
}

TEST(Streaks, PassThroughEveryRecordedShotAndNothingElse) {
  const Recording recording = record(load("showdown", {"match.time_limit=30"}));
  const Excerpt excerpt = excerpt_of(recording, lone_fight);
  const std::vector<Streak> streaks = streaks_of(recording, excerpt);
  std::int64_t shots = 0;
  for (std::int64_t tick = 0; tick < std::ssize(excerpt.frames); ++tick) {
    for (const Recording::Shot& shot : excerpt.frames[tick].shots) {
      ++shots;
      EXPECT_TRUE(std::any_of(streaks.begin(), streaks.end(), [&](const Streak& it) {
        return it.owner == shot.owner && it.tick <= tick && tick < it.tick + it.ticks &&
               length(place_of(it, tick) - xy(shot.to)) <= streak_tolerance;
      })) << tick;
    }
  }
  std::int64_t covered = 0;
  for (const Streak& streak : streaks) covered += streak.ticks;
  EXPECT_EQ(covered, shots);
  EXPECT_LT(5 * std::ssize(streaks), shots);
}

TEST(Streaks, AHitscanEndsAtItsVictimOrAtTheWall) {
  const Recording recording = record(load(R"(
match: {time_limit: 2}
arena: {floor: [2000, 2000]}
characters:
  gunner: {actions: {fire: {kind: hitscan, damage: 1, range: 50m, cooldown: 0.1, windup: 0.25}}}
teams:
  a:
    members:
      - character: gunner
        at: [0, 0, 0]
        script: [{time: 0, press: fire, aim: b1}, {time: 1, press: fire, aim: [0, 500, 150]}]
  b: {members: [{character: dummy, at: [600, 0, 0]}]}
)"));
  const std::vector<Streak> streaks = streaks_of(recording, excerpt_of(recording, lone_fight));
  ASSERT_EQ(streaks.size(), 2U);
  EXPECT_EQ(streaks[0].tick, 15);
  EXPECT_LT(length(streaks[0].to - Vec2{600, 0}), 0.1);
  EXPECT_EQ(streaks[1].tick, 75);
  EXPECT_LT(length(streaks[1].to - Vec2{0, 1000}), 0.1);
}

TEST(LevelData, AHugeMeshIsCoarsenedAndKeepsItsArea) {
  constexpr int side = 200;
  constexpr double cell = 3;
  std::vector<Triangle> triangles;
  for (int i = 0; i < side * side; ++i) {
    const int row = i / side;
    const Vec3 corner{cell * (i % side), cell * row, 0};
    for (const Vec3 edge : {Vec3{cell, 0, 0}, Vec3{0, cell, 0}})
      triangles.push_back({corner, corner + edge, corner + Vec3{cell, cell, 0}});
  }
  const Json level(json_line([&](JsonWriter& json) { write_level(json, {}, triangles); }));
  const Integers mesh = unpacked(level["mesh"].text());
  ASSERT_GT(triangles.size(), most_page_triangles);
  EXPECT_LE(mesh[0], static_cast<std::int64_t>(most_page_triangles));
  double area = 0;
  for (std::size_t i = 1; i < mesh.size(); i += 9)  // the second and third corners are stored as edges
    area += std::abs(static_cast<double>(mesh[i + 3] * mesh[i + 7] - mesh[i + 4] * mesh[i + 6])) / 2;
  EXPECT_DOUBLE_EQ(area * level["grid"].number() * level["grid"].number(), side * cell * side * cell);
}

TEST(HeatGrid, KeepsEveryCountInItsPlaceAsItCoarsens) {
  HeatGrid fine;
  fine.add(0, {-10, 10, 0});
  HeatGrid coarse;
  for (const Vec3 at : {Vec3{-390, 390, 40}, Vec3{1000, 0, 260}}) coarse.add(0, at);
  coarse.fit(4);
  fine.add(coarse);
  const Json heat(json_line([&](JsonWriter& json) { write_heat(json, fine); }));
  EXPECT_EQ(heat["cell"].number(), 400);
  // Two cells, each a team, its step from the last cell, and a count.
  EXPECT_THAT(unpacked(heat["counts"].text()), testing::ElementsAre(2, 0, -1, 0, 0, 2, 0, 3, 0, 3, 1));
}

}  // namespace
}  // namespace infinity::test

#include <array>
#include <set>

#include <gtest/gtest.h>

#include "engine/collision/capsule_geometry.hpp"
#include "engine/spatial/body_queries.hpp"
#include "engine/state/anatomy.hpp"

namespace infinity {
namespace {

/// Bodies of two sizes on three teams, which wander, die and come back between updates.
class Crowd : public testing::TestWithParam<Slot> {
 protected:
  Crowd() {
    model.types = {{.stats = {.radius = 34, .half_height = 88}},
                   {.stats = {.radius = count > 400 ? 200.0 : 150.0, .half_height = 400}}};
    for (Slot slot = 0; slot < count; ++slot) {
      state.roster.push_back({.body = {.position = place()}, .rank = slot, .type = slot % 20 == 0 ? 1 : 0});
      state.roster.back().team = state.roster.back().body.position.x < 0 ? 0 : 1 + slot % 2;
      state.by_name.push_back(slot);
    }
    bodies.reset(model, state);
  }

  /// On a grid, so that there are ties.
  Vec3 place() {
    const Vec2 point = draw_in_disc(random, Purpose::Spawn) * spread * std::sqrt(count);
    return {50 * std::round(point.x), 50 * std::round(point.y), 0};
  }

  /// Only in every fourth round, because the first search after a change uses no index.
  void stir() {
    if (rounds++ % 4 != 0) return;
    for (Combatant& combatant : state.roster) {
      if (draw_uniform(random, Purpose::Roll) < 0.02) combatant.body.position = place();
      combatant.alive = draw_uniform(random, Purpose::Roll) < 0.8;
    }
    bodies.update(state);
  }

  Capsule capsule(Slot slot) const { return capsule_of(model, state.roster[slot]); }
  bool alive(Slot slot) const { return state.roster[slot].alive; }

  const Slot count = GetParam();
  double spread = 3;
  int rounds = 0;
  RandomStreams random = random_streams(1, "crowd");
  Model model;
  State state;
  Bodies bodies;
};

// These fill part of the list, all of it, the grid, the grid with more giants than the list holds, and the
// tree alone.
INSTANTIATE_TEST_SUITE_P(Of, Crowd, testing::Values(7, 16, 100, 400, 420), testing::PrintToStringParamName());

TEST_P(Crowd, TheNearestEnemyIsTheOneThatAScanFinds) {
  for (int round = 0; round < 300; ++round) {
    stir();
    const Vec3 origin = place();
    const double range = std::array{unlimited, 300.0, 900.0}[round / 3 % 3];
    Slot expected = none;
    double nearest = std::nextafter(range * range, unlimited);
    for (Slot slot = 0; slot < count; ++slot) {
      const double squared = length_squared(center_of(capsule(slot)) - origin);
      if (!alive(slot) || state.roster[slot].team == round % 3 || squared >= nearest) continue;
      expected = slot;
      nearest = squared;
    }
    ASSERT_EQ(nearest_enemy(bodies, origin, round % 3, range, [](const auto& /*entry*/) { return true; }),
              expected);
  }
}

TEST_P(Crowd, EverySoughtBodyWithinReachIsVisitedOnce) {
  for (int round = 0; round < 300; ++round) {
    stir();
    const Vec3 middle = place();
    const double reach = round % 11 == 0 ? unlimited : 5 << round % 11;
    const Sought sought{round % 3, round % 2 == 0};
    std::multiset<Slot> visited;
    bodies.for_each_within(middle, reach, sought,
                           [&](const BodyEntry& entry) { visited.insert(entry.slot); });
    for (Slot slot = 0; slot < count; ++slot) {
      const bool counts = alive(slot) && (state.roster[slot].team == sought.team) == sought.allies;
      ASSERT_LE(visited.count(slot), counts ? 1 : 0);
      ASSERT_TRUE(!counts || length(capsule(slot).feet - middle) > reach || visited.contains(slot));
    }
  }
}

TEST_P(Crowd, NoBodyAlongASegmentIsMissed) {
  int hits = 0;
  std::size_t visits = 0;
  std::size_t living = 0;
  for (int round = 0; round < 300; ++round) {
    stir();
    const Vec3 from = place() + Vec3{1, 0, 150};
    const Vec3 to = place();
    const double radius = round % 3 * 40;
    std::set<Slot> visited;
    for_each_body_along(bodies, from, to, radius,
                        [&](const BodyEntry& entry) { visited.insert(entry.slot); });
    EXPECT_LT(visited.size(), 100);
    visits += visited.size();
    for (Slot slot = 0; slot < count; ++slot) living += alive(slot) ? 1 : 0;
    for (Slot slot = 0; slot < count; ++slot) {
      if (!alive(slot) ||
          !ray_capsule(from, unit_or(to - from, Vec3{}), length(to - from), capsule(slot), radius))
        continue;
      ASSERT_TRUE(visited.contains(slot));
      ++hits;
    }
  }
  EXPECT_LT(visits, living / 2) << "most bodies are off the segment, and need no exact test";
  EXPECT_GT(hits, count < 400 ? 100 : 300);
}

TEST_P(Crowd, EveryTouchingPairIsVisitedOnce) {
  int touching = 0;
  for (int round = 0; round < 4 * 8400 / count; ++round) {
    stir();
    std::multiset<std::pair<Slot, Slot>> visited;
    bodies.for_each_touching_pair(
        [&](const auto& a, const auto& b) { visited.insert(std::minmax(a.slot, b.slot)); });
    std::multiset<std::pair<Slot, Slot>> expected;
    for (Slot a = 0; a < count; ++a) {
      for (Slot b = a + 1; b < count; ++b) {
        const bool touch = length(capsule(a).feet - capsule(b).feet) < capsule(a).radius + capsule(b).radius;
        if (alive(a) && alive(b) && touch) expected.insert({a, b});
      }
    }
    ASSERT_EQ(visited, expected);
    ASSERT_TRUE(expected.empty() || bodies.may_any_be_within(0));
    touching += expected.empty() ? 0 : 1;
  }
  EXPECT_GE(touching, 4 * 20);
}

TEST_P(Crowd, EveryOtherBodyRoundOneIsVisitedOnceHoweverThinTheCrowd) {
  int neighbours = 0;
  for (const double each : {1, 3, 10, 30}) {
    spread = each;
    for (int round = 0; round < 40; ++round) {
      for (Combatant& combatant : state.roster) {
        combatant.body.position = place() + Vec3{0.3 * round, 0, 0};
        combatant.alive = draw_uniform(random, Purpose::Roll) < 0.8;
      }
      bodies.update(state);
      for (Slot self = round % 3; self < count; self += 1 + count / 20) {
        if (!alive(self)) continue;
        const double gap = 60 * (round % 4);
        std::multiset<Slot> visited;
        bodies.for_each_around(capsule(self), gap, self,
                               [&](const BodyEntry& entry) { visited.insert(entry.slot); });
        for (Slot slot = 0; slot < count; ++slot) {
          const double apart = length(capsule(slot).feet - capsule(self).feet);
          const bool is_near =
              slot != self && alive(slot) && apart <= capsule(self).radius + capsule(slot).radius + gap;
          ASSERT_LE(visited.count(slot), alive(slot) ? 1 : 0);
          ASSERT_TRUE(!is_near || visited.contains(slot)) << spread;
          neighbours += is_near ? 1 : 0;
        }
      }
    }
  }
  EXPECT_GT(neighbours, 300);
}

TEST_P(Crowd, ABodyAtTheVeryEndOfALongReachIsVisited) {
  spread = 100;
  for (int round = 0; round < 300; ++round) {
    for (Combatant& combatant : state.roster) {
      combatant.body.position = place() + Vec3{90'000.3, -90'000.7, 0};
      combatant.alive = true;
    }
    bodies.update(state);
    const Slot sought = round % count;
    const double reach = 1000 + 100 * round;
    const Vec2 way =
        unit_or(draw_in_disc(random, Purpose::Aim), Vec2{1, 0}) * (reach + capsule(sought).radius);
    int visits = 0;
    bodies.for_each_within(center_of(capsule(sought)) + with_z(way, 0), reach, {},
                           [&](const BodyEntry& entry) { visits += entry.slot == sought ? 1 : 0; });
    ASSERT_EQ(visits, 1) << round;
  }
}

TEST_P(Crowd, EveryBodyThatReachesIntoARegionIsVisitedOnce) {
  for (int round = 0; round < 300; ++round) {
    stir();
    const Vec3 middle = place() + Vec3{1, 1, 50};
    const double reach = 5 << round % 10;
    std::multiset<Slot> visited;
    bodies.for_each_in(padded({middle, middle}, reach),
                       [&](const BodyEntry& entry) { visited.insert(entry.slot); });
    for (Slot slot = 0; slot < count; ++slot) {
      const bool reaches = length(xy(capsule(slot).feet - middle)) <= reach + capsule(slot).radius;
      ASSERT_LE(visited.count(slot), alive(slot) ? 1 : 0);
      ASSERT_TRUE(!alive(slot) || !reaches ||
                  (visited.contains(slot) && bodies.may_be_near(xy(middle), reach)));
    }
  }
}

}  // namespace
}  // namespace infinity

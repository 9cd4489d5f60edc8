#include <set>

#include <gtest/gtest.h>

#include "collision/capsule_geometry.hpp"
#include "spatial/body_queries.hpp"
#include "state/anatomy.hpp"

namespace infinity {
namespace {

/// Four hundred bodies of two sizes on three teams, which wander, die and come back between updates.
class Crowd : public testing::Test {
 protected:
  static constexpr Slot count = 400;

  Crowd() {
    model.types = {{.stats = {.radius = 34, .half_height = 88}},
                   {.stats = {.radius = 150, .half_height = 400}}};
    for (Slot slot = 0; slot < count; ++slot) {
      state.roster.push_back({.body = {.position = place()}, .rank = slot, .type = slot % 20 == 0 ? 1 : 0});
      state.roster.back().team = state.roster.back().body.position.x < 0 ? 0 : 1 + slot % 2;
      state.by_name.push_back(slot);
    }
    tree.reset(model, state);
  }

  /// On a grid, so that there are ties.
  Vec3 place() {
    const Vec2 point = draw_in_disc(random, Purpose::Spawn) * 60;
    return {50 * std::round(point.x), 50 * std::round(point.y), 0};
  }

  void stir() {
    for (Combatant& combatant : state.roster) {
      if (draw_uniform(random, Purpose::Roll) < 0.02) combatant.body.position = place();
      combatant.alive = draw_uniform(random, Purpose::Roll) < 0.8;
    }
    tree.update(state);
  }

  Capsule capsule(Slot slot) const { return capsule_of(model, state.roster[slot]); }
  bool alive(Slot slot) const { return state.roster[slot].alive; }

  RandomStreams random = random_streams(1, "crowd");
  Model model;
  State state;
  BodyTree tree;
};

TEST_F(Crowd, TheNearestEnemyIsTheOneThatAScanFinds) {
  for (int round = 0; round < 300; ++round) {
    stir();
    const Vec3 origin = place();
    const double range = round % 2 == 0 ? unlimited : 300;
    Slot expected = none;
    double nearest = std::nextafter(range * range, unlimited);
    for (Slot slot = 0; slot < count; ++slot) {
      const double squared = length_squared(center_of(capsule(slot)) - origin);
      if (!alive(slot) || state.roster[slot].team == round % 3 || squared >= nearest) continue;
      expected = slot;
      nearest = squared;
    }
    ASSERT_EQ(nearest_enemy(tree, origin, round % 3, range, [](const auto& /*entry*/) { return true; }),
              expected);
  }
}

TEST_F(Crowd, NoBodyAlongASegmentIsMissed) {
  int hits = 0;
  for (int round = 0; round < 300; ++round) {
    stir();
    const Vec3 from = place() + Vec3{1, 0, 150};
    const Vec3 to = place();
    const double radius = round % 3 * 40;
    std::set<Slot> visited;
    for_each_body_along(tree, from, to, radius,
                        [&](const BodyTree::Entry& entry) { visited.insert(entry.slot); });
    EXPECT_LT(visited.size(), count / 4);
    for (Slot slot = 0; slot < count; ++slot) {
      if (!alive(slot) ||
          !ray_capsule(from, unit_or(to - from, Vec3{}), length(to - from), capsule(slot), radius))
        continue;
      ASSERT_TRUE(visited.contains(slot));
      ++hits;
    }
  }
  EXPECT_GT(hits, 300);
}

TEST_F(Crowd, EveryTouchingPairIsVisitedOnce) {
  for (int round = 0; round < 20; ++round) {
    stir();
    std::multiset<std::pair<Slot, Slot>> visited;
    tree.for_each_touching_pair(
        [&](const auto& a, const auto& b) { visited.insert(std::minmax(a.slot, b.slot)); });
    std::multiset<std::pair<Slot, Slot>> expected;
    for (Slot a = 0; a < count; ++a) {
      for (Slot b = a + 1; b < count; ++b) {
        const bool touch = length(capsule(a).feet - capsule(b).feet) < capsule(a).radius + capsule(b).radius;
        if (alive(a) && alive(b) && touch) expected.insert({a, b});
      }
    }
    ASSERT_FALSE(expected.empty());
    ASSERT_EQ(visited, expected);
  }
}

}  // namespace
}  // namespace infinity

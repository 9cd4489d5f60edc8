// The grid, the tree and the open ground only save work: each gives the bits that testing everything gives.

#include <gtest/gtest.h>

#include "engine/collision/level.hpp"
#include "engine/collision/queries.hpp"
#include "support/reference_geometry.hpp"

namespace infinity::test {
namespace {

/// The plain index, which offers every primitive.
struct Everything {
  std::size_t count;

  template <class Visit>
  bool visit_region(const Bounds& /*region*/, Visit visit) const {
    for (PrimitiveId id = 0; id < count && visit(id); ++id) {
    }
    return true;
  }

  template <class Visit>
  bool visit_segment(Vec3 /*from*/, Vec3 /*delta*/, double /*radius*/, double /*share*/, Visit visit) const {
    return visit_region({}, visit);
  }
};

template <class Query>
auto plainly(Query query) {
  query.search(Everything{query.level.bounds.size()});
  return query.answer();
}

template <class Hit>
std::array<double, 4> numbers_of(const std::optional<Hit>& hit) {
  if (!hit) return {-1};
  return {hit->distance, hit->normal.x, hit->normal.y, hit->normal.z};
}

struct Scene {
  const char* name;
  Vec3 origin;
  int boxes;
  int triangles;
  double floor_yaw;

  friend std::ostream& operator<<(std::ostream& out, const Scene& scene) { return out << scene.name; }
};

class Index : public testing::TestWithParam<Scene> {
 protected:
  Level make_level() {
    std::vector<Box> boxes = random_boxes(dice, GetParam().boxes, around(2000, 0, 300));
    boxes.push_back({GetParam().origin + Vec3{0, 0, -50}, {4000, 4400, 100}, GetParam().floor_yaw});
    std::vector<Triangle> triangles;
    for (int i = 0; i < GetParam().triangles; ++i) {
      // Half of them crowd the middle.
      const Vec3 a = dice.within(around(i % 2 == 0 ? 2000 : 60, 0, 300));
      triangles.push_back({a, a + dice.direction() * 80, a + dice.direction() * 80});
    }
    return {boxes, triangles};
  }

  static Bounds around(double reach, double low, double high) {
    return {GetParam().origin + Vec3{-reach, -reach, low}, GetParam().origin + Vec3{reach, reach, high}};
  }

  /// Of any length from 1 cm to 60 m; every fourth runs along an axis.
  Vec3 way(int query) {
    const Vec3 any = dice.direction() * std::pow(6000.0, dice.between(0, 1));
    const std::array<Vec3, 3> straight{Vec3{any.x, 0, 0}, Vec3{0, any.y, 0}, Vec3{0, 0, any.z}};
    return query % 4 == 0 ? straight[query % 3] : any;
  }

  static constexpr int queries = 20'000;
  Dice dice{11};
  Level level = make_level();
  const Primitives& all = level.primitives();
  std::unique_ptr<Collision> fast = make_collision(level, CollisionBackend::Native);
};

INSTANTIATE_TEST_SUITE_P(In, Index,
                         testing::Values(Scene{"AnArena", {}, 40, 0, 0},
                                         Scene{"ATurnedArena", {}, 150, 0, 30},
                                         Scene{"TheWorldsCorner", {196'000, -196'000, 150'000}, 40, 0, 0},
                                         Scene{"AMeshWithACrowdedMiddle", {}, 10, 600, 0}),
                         testing::PrintToStringParamName());

TEST_P(Index, TracesAndSpheresGiveThePlainAnswer) {
  int hits = 0;
  for (int i = 0; i < queries; ++i) {
    const Vec3 from = dice.within(around(2500, -20, 200));
    const Vec3 to = from + way(i);
    const auto expected = plainly(query::Trace{all, from, to - from});
    ASSERT_EQ(numbers_of(fast->trace(from, to)), numbers_of(expected)) << i;
    ASSERT_EQ(fast->blocked(from, to), expected.has_value()) << i;
    const double radius = dice.between(1, 90);
    ASSERT_EQ(numbers_of(fast->sweep_sphere(from, to, radius)),
              numbers_of(plainly(query::SphereSweep{all, from, to - from, radius})))
        << i;
    hits += expected ? 1 : 0;
  }
  EXPECT_GT(hits, queries / 10);
}

TEST_P(Index, CapsulesGiveThePlainAnswer) {
  int open_floors = 0;
  for (int i = 0; i < queries; ++i) {
    const Capsule capsule{dice.within(around(2500, 0, i % 2 == 0 ? 0 : 100)), i % 7 == 0 ? 150.0 : 34.0, 160};
    const Vec3 move = way(i);
    ASSERT_EQ(numbers_of(fast->sweep_capsule(capsule, move)),
              numbers_of(plainly(query::CapsuleSweep{all, capsule, move})))
        << i;
    ASSERT_EQ(fast->cuts(capsule), plainly(query::Cut{all, capsule})) << i;
    const Vec2 to = xy(capsule.feet + move);
    const auto height = plainly(query::OpenFloor{all, capsule, to});
    Capsule moved = capsule;
    ASSERT_EQ(fast->cross_open_floor(moved, to), height.has_value()) << i;
    ASSERT_TRUE(moved.feet == (height ? with_z(to, *height) : capsule.feet)) << i;
    open_floors += height ? 1 : 0;
  }
  EXPECT_GT(open_floors, queries / 50);
}

TEST(OpenGround, IsOpenAwayFromBoxesAndFromTheFloorsEdge) {
  const Level level({{{0, 0, -50}, {4000, 4000, 100}}, {{500, 0, 100}, {200, 200, 200}}}, {});
  const OpenGround& ground = level.primitives().open_ground;
  EXPECT_EQ(ground.height(), 0);
  EXPECT_TRUE(ground.is_open({320, 0}, {10, 0}, 34));
  EXPECT_FALSE(ground.is_open({357, 0}, {10, 0}, 34));
  EXPECT_TRUE(ground.is_open({1920, 0}, {10, 0}, 34));
  EXPECT_FALSE(ground.is_open({1957, 0}, {10, 0}, 34));
}

TEST(WideTree, FindsEachOfBoxesWhoseDistancesGrowGeometrically) {
  std::vector<Bounds> bounds;
  for (int i = 0; i < 3000; ++i) {
    const Vec3 corner{1e5 * std::pow(0.7, i % 100), 1e5 * std::pow(0.5, i / 100), 0};
    bounds.push_back({corner, corner + Vec3{1, 1, 1}});
  }
  std::size_t visited = 0;
  WideTree(bounds).visit_region({{-1, -1, -1}, {2e5, 2e5, 2}},
                                [&](PrimitiveId /*id*/) { return ++visited > 0; });
  EXPECT_EQ(visited, bounds.size());
}

}  // namespace
}  // namespace infinity::test

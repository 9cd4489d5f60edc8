// The indexes, the open ground and the tests in floats only save work: each gives the bits that testing
// everything exactly gives.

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

/// Planes of zeros rule out no face.
Primitives without_planes(Primitives primitives) {
  primitives.planes.assign(primitives.planes.size(), FacePlanes{});
  return primitives;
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
  const Primitives all = without_planes(level.primitives());
  std::unique_ptr<Collision> fast = make_collision(level, CollisionBackend::Native);
};

INSTANTIATE_TEST_SUITE_P(
    In, Index,
    testing::Values(Scene{"AnArena", {}, 40, 0, 0}, Scene{"ATurnedArena", {}, 150, 0, 30},
                    Scene{"TheWorldsCorner", {196'000, -196'000, 150'000}, 40, 0, 0},
                    Scene{"AMeshWithACrowdedMiddle", {}, 10, 600, 0},
                    Scene{"AMeshInTheWorldsCorner", {196'000, -196'000, 150'000}, 10, 600, 0}),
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
    const double walkable = 0.71;
    auto height = plainly(query::Support{all, capsule, to, walkable});
    if (!height) {
      height = plainly(query::OpenFloor{all, capsule, to});
    } else if (plainly(query::CapsuleSweep{all, capsule, with_z(to, *height) - capsule.feet})) {
      height.reset();
    }
    Capsule moved = capsule;
    ASSERT_EQ(fast->cross_open_floor(moved, to, walkable), height.has_value()) << i;
    ASSERT_TRUE(moved.feet == (height ? with_z(to, *height) : capsule.feet)) << i;
    open_floors += height ? 1 : 0;
  }
  EXPECT_GT(open_floors, queries / 50);
}

/// Hills of 1 m squares, with slopes of up to 35 degrees.
Level hills(Vec3 origin) {
  const auto corner = [&](int x, int y) {
    return origin + Vec3{100.0 * x, 100.0 * y, 50 * std::sin(x) + 50 * std::cos(y)};
  };
  std::vector<Triangle> triangles;
  for (int x = -8; x < 8; ++x) {
    for (int y = -8; y < 8; ++y) {
      triangles.push_back({corner(x, y), corner(x + 1, y), corner(x + 1, y + 1)});
      triangles.push_back({corner(x, y), corner(x, y + 1), corner(x + 1, y + 1)});  // wound the other way
    }
  }
  return {{}, triangles};
}

TEST(OpenFloor, OnHillsAStepEndsWhereADroppedCapsuleRests) {
  for (const Vec3 origin : {Vec3{}, Vec3{196'000, -196'000, 150'000}}) {
    const Level level = hills(origin);
    const Primitives all = without_planes(level.primitives());
    const auto fast = make_collision(level, CollisionBackend::Native);
    const auto dropped_at = [&](Vec2 place) {
      const Capsule high{with_z(place, origin.z + 150), 34, 88};
      const Vec3 down{0, 0, -300};
      const auto hit = plainly(query::CapsuleSweep{all, high, down});
      EXPECT_EQ(numbers_of(fast->sweep_capsule(high, down)), numbers_of(hit));
      return with_z(place, high.feet.z - hit.value().distance);
    };
    Dice dice{5};
    constexpr int steps = 2000;
    int short_cuts = 0;
    for (int i = 0; i < steps; ++i) {
      const Vec2 from = xy(origin + dice.within({{-700, -700, 0}, {700, 700, 0}}));
      const Vec2 to = from + xy(dice.direction()) * 10;
      Capsule capsule{dropped_at(from), 34, 88};
      Capsule timid = capsule;
      ASSERT_FALSE(fast->cross_open_floor(timid, to, 1)) << "no face is level";
      if (!fast->cross_open_floor(capsule, to, 0.71)) continue;
      ASSERT_NEAR(length(capsule.feet - dropped_at(to)), 0, 2 * query::graze) << i;
      ++short_cuts;
    }
    EXPECT_GT(short_cuts, steps / 2);
  }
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
  tree_of(bounds).visit_region({{-1, -1, -1}, {2e5, 2e5, 2}},
                               [&](PrimitiveId /*id*/) { return ++visited > 0; });
  EXPECT_EQ(visited, bounds.size());
}

}  // namespace
}  // namespace infinity::test

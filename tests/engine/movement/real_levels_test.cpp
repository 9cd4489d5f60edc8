// Whole matches on other people's meshes, watched by geometry that shares no code with the simulation.

#include <map>
#include <numbers>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "engine/collision/level.hpp"
#include "engine/sim/simulation.hpp"
#include "engine/state/anatomy.hpp"
#include "support/fight.hpp"
#include "support/files.hpp"
#include "support/reference_geometry.hpp"

namespace infinity::test {
namespace {

#ifdef __SANITIZE_ADDRESS__
constexpr int matches = 25;
#else
constexpr int matches = 1000;
#endif

/// A mesh's triangles, filed under the cubes of 2 m that their bounds reach.
class Walls {
 public:
  explicit Walls(std::span<const Triangle> triangles) {
    for (const Triangle& triangle : triangles) {
      const Bounds bounds = merged(bounds_of(triangle.a, triangle.b), bounds_of(triangle.a, triangle.c));
      for_each_cell(bounds, [&](std::int64_t cell) { cells_[cell].push_back(triangle); });
    }
  }

  bool between(Vec3 from, Vec3 to) const {
    bool crossed = false;
    for_each_cell(bounds_of(from, to), [&](std::int64_t cell) {
      const auto found = cells_.find(cell);
      crossed = crossed || (found != cells_.end() && crosses_any(found->second, from, to));
    });
    return crossed;
  }

  /// Whether all of a capsule is hidden from a point, as far as a sample every few centimetres shows.
  bool hide(const Capsule& capsule, Vec3 from) const {
    for (int turn = 0; turn < 72; ++turn) {
      const double angle = turn * std::numbers::pi / 36;
      for (int ring = 0; ring <= 60; ++ring) {
        const Vec3 level = capsule.feet + Vec3{0, 0, capsule.half_height * ring / 30};
        const double beyond = level.z - nearest_on_axis(capsule, level).z;
        const double radius = std::sqrt(std::max(capsule.radius * capsule.radius - beyond * beyond, 0.0));
        if (!between(from, level + Vec3{std::cos(angle), std::sin(angle), 0} * radius)) return false;
      }
    }
    return true;
  }

 private:
  template <class Visit>
  static void for_each_cell(const Bounds& bounds, Visit visit) {
    const auto index = [](double cm) { return static_cast<std::int64_t>(std::floor(cm / 200)); };
    for (auto x = index(bounds.low.x); x <= index(bounds.high.x); ++x) {
      for (auto y = index(bounds.low.y); y <= index(bounds.high.y); ++y) {
        for (auto z = index(bounds.low.z); z <= index(bounds.high.z); ++z) visit((x * 4096 + y) * 4096 + z);
      }
    }
  }

  std::map<std::int64_t, std::vector<Triangle>> cells_;
};

/// Compares each tick of a simulation with the one before.
class Referee {
 public:
  explicit Referee(const Scenario& scenario)
      : simulation_(scenario.model()), model_(*scenario.model()), walls_(model_.level->triangles()) {
    simulation_.listen(true);
  }

  void watch(std::uint64_t seed) {
    simulation_.start(seed);
    while (!simulation_.over() && !testing::Test::HasFailure()) {
      centers_.clear();
      for (const Combatant& combatant : state().roster) centers_.push_back(center_of(model_, combatant));
      shots_ = state().projectiles;
      teleported_.assign(centers_.size(), false);
      simulation_.step();
      for (const TickEvent& event : simulation_.events()) check_event(event);
      check_bodies();
      check_shots();
    }
  }

  int uses_of(ActionKind kind) const { return uses_[static_cast<std::size_t>(kind)]; }
  int wounds() const { return wounds_; }

 private:
  const State& state() const { return simulation_.state(); }
  std::string moment() const { return fmt::format("seed {}, tick {}", state().seed, state().tick - 1); }

  ActionKind kind_of(Slot owner, ActionIndex action) const {
    return type_of(model_, state().roster[owner]).actions[action].kind;
  }

  void check_event(const TickEvent& event) {
    if (event.kind == EventKind::Spawn) teleported_[event.who] = true;
    if (event.kind == EventKind::Damage && event.other != none) check_wound(event);
    if (event.kind != EventKind::Action) return;
    const ActionKind kind = kind_of(event.who, event.index);
    ++uses_[static_cast<std::size_t>(kind)];
    if (kind == ActionKind::Rewind) teleported_[event.who] = true;
    if (kind == ActionKind::Projectile) {
      shots_.push_back({.owner = life_of(state(), event.who),
                        .action = event.index,
                        .position = event.at,
                        .launched = time_of(state().tick - 1)});
    }
  }

  void check_bodies() const {
    for (std::size_t slot = 0; slot < centers_.size(); ++slot) {
      const Vec3 now = center_of(model_, state().roster[slot]);
      EXPECT_TRUE(teleported_[slot] || !walls_.between(centers_[slot], now)) << moment() << ", slot " << slot;
    }
  }

  void check_shots() const {
    for (const Projectile& shot : state().projectiles) {
      const auto earlier = std::find_if(shots_.begin(), shots_.end(), [&](const Projectile& other) {
        return other.owner.slot == shot.owner.slot && other.launched == shot.launched;
      });
      ASSERT_NE(earlier, shots_.end()) << moment();
      EXPECT_FALSE(walls_.between(earlier->position, shot.position)) << moment();
    }
  }

  /// The victim must be in the open from one of its attacker's shots, or from the middle of its beam.
  void check_wound(const TickEvent& event) {
    ++wounds_;
    const Capsule victim = capsule_of(model_, state().roster[event.who]);
    const Combatant& attacker = state().roster[event.other];
    bool reached = false;
    if (kind_of(event.other, event.index) == ActionKind::Beam) {
      const Vec3 eye = centers_[event.other] + (eye_of(model_, attacker) - center_of(model_, attacker));
      const Vec3 way = attacker.actions[event.index].direction;
      const double abreast = dot(center_of(victim) - eye, way);
      for (int back = 0; back < abreast + 20 && !reached; back += 20) {
        const Vec3 beside = eye + way * std::max(abreast - back, 0.0);
        reached = is_near(victim, beside) && !walls_.between(eye, beside) && !walls_.hide(victim, beside);
      }
    } else {
      reached = std::any_of(shots_.begin(), shots_.end(), [&](const Projectile& shot) {
        return shot.owner.slot == event.other && is_near(victim, shot.position) &&
               !walls_.hide(victim, shot.position);
      });
    }
    EXPECT_TRUE(reached) << moment() << ", slot " << event.who;
  }

  /// Within a tick's flight of the fastest shot, or a beam's radius.
  static bool is_near(const Capsule& capsule, Vec3 point) {
    return length(point - nearest_on_axis(capsule, point)) < capsule.radius + 120;
  }

  Simulation simulation_;
  const Model& model_;
  Walls walls_;
  std::vector<Vec3> centers_;
  std::vector<Projectile> shots_;
  std::vector<bool> teleported_;
  std::array<int, action_kind_count> uses_{};
  int wounds_ = 0;
};

/// Three heroes a side in sight of each other, and two more who start hidden and run into walls toward them.
void expect_solid(std::string_view mesh, const std::array<std::string_view, 4>& points) {
  const auto path = shared_path(fmt::format("data/levels/{}", mesh));
  SKIP_WITHOUT(path);
  Referee referee(load(fmt::format(R"(
match: {{mode: deathmatch, time_limit: 10, respawn: 1, spawn_protection: 0}}
arena: {{level: {{file: "{}"}}}}
brains:
  fighter: {{reactions: [{{when: [ready.dash, has_target], press: dash}}]}}
teams:
  red:
    spawn: {{at: {}, radius: 250}}
    members: [ironclad, weaver, mystic, {{character: weaver, at: {}}}]
  blue:
    spawn: {{at: {}, radius: 250}}
    members: [ironclad, weaver, mystic, {{character: ironclad, at: {}}}]
)",
                                   path.string(), points[0], points[2], points[1], points[3])));
  for (int seed = 1; seed <= matches; ++seed) referee.watch(seed);
  using enum ActionKind;
  for (const ActionKind kind : {Projectile, Beam, Pull, Dash, Jump})
    EXPECT_GT(referee.uses_of(kind), matches);
  EXPECT_GT(referee.wounds(), 5 * matches);
}

TEST(RealLevels, NoBodyShotOrDamagePassesThroughTheDungeon) {
  expect_solid("dungeon.obj",
               {"[-400, -2000, 999.9]", "[400, -2000, 999.9]", "[4200, 0, 999.9]", "[2000, -6600, 1500.2]"});
}

TEST(RealLevels, NoBodyShotOrDamagePassesThroughTheNavigationTestLevel) {
  expect_solid("nav_test.obj", {"[1200, -2200, -236.9]", "[1900, -2200, -237]", "[-1800, 1000, -236.7]",
                                "[4400, 2000, 779.8]"});
}

}  // namespace
}  // namespace infinity::test

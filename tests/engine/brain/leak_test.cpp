// With `perception`, an enemy that a combatant has not sensed has no effect on what it decides.

#include <random>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "engine/core/trigonometry.hpp"
#include "engine/sim/simulation.hpp"
#include "engine/sim/workspace.hpp"
#include "support/fight.hpp"

namespace infinity::test {
namespace {

/// The watcher's name puts it in slot 0. Weapons do no damage, so a lurker who stops a shot changes nothing.
constexpr const char* lurkers_among_boxes = R"(
match: {mode: endless}
arena:
  boxes:
    - {center: [0, 0, 150], size: [1m, 8m, 3m]}
    - {center: [-7m, 6m, 150], size: [5m, 1m, 3m]}
    - {center: [7m, -5m, 60], size: [4m, 1m, 120]}
characters:
  watcher:
    sight_range: 15m
    sight_angle: 140
    retarget: 0.3
    lead: 1
    reaction_time: 100ms
    sight_points: [head, center]
    actions:
      fire: {kind: projectile, speed: 20m/s, radius: 5, cooldown: 0.2}
      strike: {kind: melee, cooldown: 0.5}
      jump: {kind: jump}
  lurker: {health: 1000}
brains:
  chaser: {states: {run: {do: [face, approach, {press: strike}]}}}
  coward:
    states:
      run: {every: 1, patterns: {a: [retreat], b: [face, {take_cover: {search: hidden, range: 4m}}], c: [take_cover]}}
  searcher:
    states:
      round:
        do: [{patrol: {points: [[-5m, -7m], [5m, 7m]]}}]
        transitions: [{to: search, when: has_target and reachable}]
      search:
        do: [{go_to: last_known}, {press: {action: fire, when: clear_shot.fire}}]
        transitions: [{to: flank, when: target_age > 0.5}, {to: round, when: not has_target}]
      flank:
        do: [face, {go_to: {around: target, range: 3m, where: target_visible, score: flank - walk / 10}}]
        transitions: [{to: round, when: state_time > 1}]
  reader:
    states:
      run:
        stats: {turn_rate: 90 + distance / 10}
        do:
          - face
          - circle: {range: 200 + 40 * enemies_within(9m) + 30 * target.allies_within(5m) + target.health / 9}
          - press: {action: jump, when: in_cover or angle > 20 or target.distance < 5m}
teams:
  a: {members: [{character: watcher, name: a, at: [-5m, 0]}]}
  b: {members: [{character: lurker, count: 36, control: host}]}
)";

bool is_same(const Intent& a, const Intent& b) {
  const auto is_same_press = [](const Press& x, const Press& y) {
    return x.action == y.action && x.target == y.target && x.aim == y.aim;
  };
  return a.move == b.move && a.yaw == b.yaw && a.aim == b.aim && a.displacement == b.displacement &&
         std::equal(a.presses.begin(), a.presses.end(), b.presses.begin(), b.presses.end(), is_same_press);
}

/// Draws places for lurkers by the rules of sight, worked out here a second time.
class Stage {
 public:
  Stage(const Simulation& simulation, unsigned seed) : simulation_(simulation), random_(seed) {}

  Body draw(bool in_view) {
    const Body& watcher = simulation_.state().roster[0].body;
    const Vec3 eye = watcher.position + Vec3{0, 0, 0.85 * 176};
    for (int attempt = 0; attempt < 1000; ++attempt) {
      // Many are near enough to be steered round, but none to be touched.
      const double distance = 100 + 1800 * between(0, 1) * between(0, 1);
      const double turn = between(-180, 180);
      const Vec3 feet = with_z(xy(watcher.position) + direction_of(watcher.yaw + turn) * distance, 0);
      const auto shows = [&](double height) {
        return !simulation_.workspace().collision->blocked(eye, feet + Vec3{0, 0, height});
      };
      const bool is_seen = length(feet - watcher.position) <= 1500 && std::abs(turn) <= 70 &&
                           (shows(88) || shows(88 * (2 - head_share)));
      if (is_seen == in_view) return {feet, {between(-500, 500), between(-500, 500), 0}, turn, true};
    }
    return {.position = {5000, 5000, 0}};
  }

 private:
  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(random_()) * 0x1p-32;
  }

  const Simulation& simulation_;
  std::mt19937 random_;
};

struct Twins {
  bool differ = false;
  int ticks_on_memory = 0;  ///< with a target that it had not just seen
};

/// Two matches show the watcher the same few lurkers now and then, and hide all else in different places.
Twins play_twins(const Scenario& scenario, unsigned seed) {
  std::array twins{Simulation(scenario.model()), Simulation(scenario.model())};
  for (Simulation& twin : twins) twin.start(seed);
  Stage shared(twins[0], seed);
  std::array own{Stage(twins[0], seed + 1000), Stage(twins[1], seed + 2000)};
  Twins result;
  for (int tick = 0; tick < 150 && !result.differ; ++tick) {
    std::array<Inputs, 2> inputs;
    for (Slot slot = 1; slot < std::ssize(twins[0].state().roster); ++slot) {
      const bool is_shown = tick % 75 < 20 && slot % 12 == 1 + tick / 75;
      const Body shown = is_shown ? shared.draw(true) : Body{};
      for (std::size_t i = 0; i < 2; ++i)
        inputs[i].poses.push_back({life_of(twins[i].state(), slot), is_shown ? shown : own[i].draw(false)});
    }
    // Those of the first showing stay hidden from here on.
    if (tick == 30) inputs[1].damage.push_back({life_of(twins[1].state(), 13), {}, 500});
    for (std::size_t i = 0; i < 2; ++i) twins[i].step(inputs[i]);
    const Mind& mind = twins[0].state().roster[0].mind;
    result.differ = !is_same(twins[0].intent(0), twins[1].intent(0)) ||
                    mind.target != twins[1].state().roster[0].mind.target;
    result.ticks_on_memory += static_cast<int>(mind.target.slot != none && tick % 75 >= 20);
  }
  return result;
}

class Leak : public testing::TestWithParam<const char*> {};

TEST_P(Leak, MovingAnUnsensedEnemyChangesNoIntent) {
  const std::string brain = fmt::format("characters.watcher.brain={}", GetParam());
  unsigned seed = 0;
  for (const char* rule :
       {"nearest", "weakest", "attacker",
        "{where: distance < 14m, score: -target.health - angle, among: 2, otherwise: nearest}"}) {
    const std::string targeting = fmt::format("characters.watcher.targeting={}", rule);
    const Twins twins = play_twins(
        load(lurkers_among_boxes, {brain, targeting, "characters.watcher.perception={memory: 1.2}"}), ++seed);
    EXPECT_FALSE(twins.differ) << rule;
    EXPECT_GT(twins.ticks_on_memory, 30) << rule;
  }
  EXPECT_TRUE(play_twins(load(lurkers_among_boxes, {brain}), seed).differ) << "without perception";
}

INSTANTIATE_TEST_SUITE_P(Brains, Leak,
                         testing::Values("fighter", "tactician", "monster", "chaser", "coward", "searcher",
                                         "reader"));

}  // namespace
}  // namespace infinity::test

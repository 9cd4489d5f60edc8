#include <cmath>
#include <map>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "engine/sim/simulation.hpp"
#include "engine/state/anatomy.hpp"
#include "support/fight.hpp"
#include "support/reference_geometry.hpp"

namespace infinity::test {
namespace {

std::string at_rate(int rate, std::string_view yaml) {
  return fmt::format("tick_rate: {}\n{}", rate, yaml);
}

/// A wall along Y with a door at the origin.
std::string door_of(double width) {
  return fmt::format(
      "{{center: [0, {0}, 150], size: [30, 2000, 300]}}, {{center: [0, -{0}, 150], size: [30, 2000, 300]}}",
      1000 + width / 2);
}

std::string patrol_brain(std::string_view name, std::string_view points) {
  return fmt::format("{}: {{start: go, states: {{go: {{do: [{{patrol: {{points: [{}]}}}}]}}}}}}", name,
                     points);
}

/// The longest time in seconds for which two bodies overlap by more than a tenth of the smaller radius.
double longest_overlap(const Scenario& scenario, std::uint64_t seed, int seconds) {
  const Model& model = *scenario.model();
  Simulation simulation(scenario.model());
  simulation.start(seed);
  const std::vector<Combatant>& roster = simulation.state().roster;
  std::vector<int> ticks(roster.size() * roster.size());
  std::vector<Capsule> capsules(roster.size());
  int longest = 0;
  for (int tick = 0; tick < seconds * model.clock.tick_rate(); ++tick) {
    simulation.step();
    for (std::size_t i = 0; i < roster.size(); ++i) {
      const Capsule a = capsules[i] = capsule_of(model, roster[i]);
      for (std::size_t j = 0; j < i; ++j) {
        const Capsule& b = capsules[j];
        const auto top = [](const Capsule& c) { return c.feet.z + 2 * c.half_height - c.radius; };
        const double rise = std::max({0.0, a.feet.z + a.radius - top(b), b.feet.z + b.radius - top(a)});
        const double depth = a.radius + b.radius - std::hypot(a.feet.x - b.feet.x, a.feet.y - b.feet.y, rise);
        int& run = ticks[i * roster.size() + j];
        run = roster[i].alive && roster[j].alive && depth > std::min(a.radius, b.radius) / 10 ? run + 1 : 0;
        longest = std::max(longest, run);
      }
    }
  }
  return model.clock.seconds(longest);
}

std::map<std::string, int> wins_of(const Scenario& scenario, int matches) {
  std::map<std::string, int> wins;
  Simulation simulation(scenario.model());
  for (int seed = 1; seed <= matches; ++seed) {
    simulation.start(static_cast<std::uint64_t>(seed));
    while (simulation.state().reason == EndReason::None) simulation.step();
    const TeamIndex winner = simulation.state().winner;
    if (winner != none) ++wins[scenario.model()->teams[winner].name];
  }
  return wins;
}

TEST(Slide, ABeamThrowsItsVictimEquallyFarAtAnyTickRate) {
  for (const int rate : {10, 30, 60, 144, 1000}) {
    const Fight fight = play(at_rate(rate, R"(
match: {time_limit: 1}
characters: {blaster: {actions: {fire: {kind: beam, damage: 1, push: 8000}}}}
teams:
  red: {members: [{character: blaster, at: [-4m, 0, 0], script: [{press: fire, aim: blue1}]}]}
  blue: {members: [{character: dummy, at: [0, 0, 0]}]}
)"));
    EXPECT_NEAR(fight["blue1"].at.x, 8000 / 16.0 - 8 * std::log(1 + 16 * 8000 / 2048.0), 0.01) << rate;
  }
}

TEST(Slide, AThrownBodyTakesARowOfOthersAlongAtAnyTickRate) {
  for (const int rate : {10, 30, 60, 240}) {
    const Fight fight = play(at_rate(rate, R"(
match: {time_limit: 1}
characters: {blaster: {actions: {fire: {kind: beam, damage: 1, push: 8000, range: 450}}}}
teams:
  red: {members: [{character: blaster, at: [-4m, 0, 0], script: [{press: fire, aim: blue1}]}]}
  blue:
    members:
      - {character: dummy, at: [0, 0, 0]}
      - {character: dummy, at: [268, 0, 0]}
      - {character: dummy, at: [336, 0, 0], mass: 200}
)"));
    // Of 466.8 cm it slides 200 alone, and the rest with four times its mass.
    EXPECT_NEAR(fight["blue1"].at.x, 200 + 266.8 / 4, 1) << rate;
    EXPECT_NEAR(fight["blue3"].at.x, 336 + 266.8 / 4, 1) << rate;
  }
}

TEST(Slide, AKnockbackCoversTheSameWayInTheSameTimeAtAnyTickRate) {
  for (const int rate : {10, 30, 240}) {
    const Fight fight = play(at_rate(rate, R"(
match: {time_limit: 1}
characters: {gunner: {actions: {fire: {kind: hitscan, damage: 1}}}}
teams:
  red: {members: [{character: gunner, at: [-4m, 0, 0], script: [{press: fire, aim: blue1}]}]}
  blue: {members: [{character: dummy, brain: fighter, at: [0, 0, 0]}]}
)"));
    EXPECT_NEAR(fight.track("blue1")[1 + rate / 5].body.position.x, 300 * (1 - std::exp(-1)), 1e-6) << rate;
  }
}

TEST(Mass, AWalkerShovesABodyByItsShareOfTheirMass) {
  for (const int rate : {30, 60, 240}) {
    const auto shoved = [&](std::string_view walker, std::string_view giant) {
      return play(at_rate(rate, fmt::format(R"(
match: {{time_limit: 3}}
teams:
  red: {{members: [{{character: dummy, radius: 10, half_height: 60, at: [-3m, 0, 0], script: [{{for: 5, move: [1, 0]}}]{}}}]}}
  blue: {{members: [{{character: giant, brain: dummy, at: [0, 0, 0]{}}}]}}
)",
                                            walker, giant)))["blue1"]
          .at.x;
    };
    // Alone it would walk 3 s at 600 cm/s, less the run-up; it meets the giant after 145 cm.
    const double way = 1800 - 600.0 * 600 / (2 * 2048) - 145;
    EXPECT_NEAR(shoved("", ""), way * 6.394 / (6.394 + 8886), 0.1) << rate;
    EXPECT_NEAR(shoved(", mass: 70", ", mass: 70"), way / 2, 6) << rate;
    EXPECT_NEAR(shoved(", mass: 300", ", mass: 100"), way * 3 / 4, 9) << rate;
  }
}

TEST(Steering, PatrolsWhoMeetHeadOnPass) {
  struct Meeting {
    int rate, corridor, radius, each_way;
  };
  for (const auto [rate, corridor, radius, each_way] : {Meeting{60, 250, 34, 1},
                                                        {30, 150, 34, 1},
                                                        {240, 150, 34, 1},
                                                        {60, 400, 80, 1},
                                                        {30, 60, 10, 1},
                                                        {60, 300, 34, 4}}) {
    const Scenario scenario =
        load(at_rate(rate, fmt::format(R"(
match: {{time_limit: 8}}
arena: {{boxes: [{{center: [0, {0}, 150], size: [2400, 50, 300]}}, {{center: [0, -{0}, 150], size: [2400, 50, 300]}}]}}
brains: {{{1}, {2}}}
teams:
  guards:
    members:
      - {{character: dummy, name: a, brain: east, at: [-800, 0, 0], radius: {3}, count: {4}}}
      - {{character: dummy, name: b, brain: west, at: [800, 0, 0], radius: {3}, count: {4}}}
)",
                                       corridor / 2 + 25, patrol_brain("east", "[800, 0]"),
                                       patrol_brain("west", "[-800, 0]"), radius, each_way)));
    for (const CollisionBackend collision : {CollisionBackend::Native, CollisionBackend::Bullet}) {
      for (const CombatantResult& each : play(scenario, {.collision = collision}).result.combatants) {
        EXPECT_NEAR(each.at.x, each.name[0] == 'a' ? 800 : -800, each_way == 1 ? 60 : 250)
            << each.name << " in " << corridor << " cm at " << rate << " Hz";
      }
    }
  }
}

TEST(Steering, PatrolsThatShareTheirPointsWalkOn) {
  for (const auto& [rate, count] : {std::pair{60, 2}, {30, 3}, {120, 6}}) {
    std::string members;
    for (int i = 0; i < count; ++i)
      members +=
          fmt::format("{{character: dummy, brain: beat, at: [-800, {}, 0]}}, ", 200 * i - 100 * (count - 1));
    const Fight fight = play(at_rate(
        rate, fmt::format("match: {{time_limit: 20}}\nbrains: {{{}}}\nteams: {{g: {{members: [{}]}}}}",
                          patrol_brain("beat", "[0, 0], [10m, 0], [10m, 10m]"), members)));
    for (const CombatantResult& each : fight.result.combatants) {
      int laps = 0;
      bool was_there = false;
      for (const Frame& frame : fight.track(each.name)) {
        const bool is_there = frame.body.position.y > 700;
        laps += is_there && !was_there ? 1 : 0;
        was_there = is_there;
      }
      // A lap is 34 m, and takes 6 s alone.
      EXPECT_GE(laps, 3) << each.name << " of " << count;
    }
  }
}

TEST(Steering, APatrolGoesRoundAnEnemyAndPastAPointThatIsTaken) {
  const Fight fight = play(fmt::format(R"(
match: {{time_limit: 5}}
brains: {{{}}}
teams:
  a: {{members: [{{character: dummy, brain: beat, at: [-1000, 0, 0]}}]}}
  b: {{members: [{{character: giant, brain: dummy, at: [-400, 0, 0]}}, {{character: dummy, at: [200, 0, 0]}}]}}
)",
                                       patrol_brain("beat", "[200, 0], [200, 18m]")));
  EXPECT_GT(fight["a1"].at.y, 1000);
  EXPECT_LT(length(fight["b1"].at - Vec3{-400, 0, 0}), 5);
  EXPECT_LT(length(fight["b2"].at - Vec3{200, 0, 0}), 34);
}

TEST(Steering, AWalkerGoesRoundOneWhoStandsAtTheCornerOfAWall) {
  for (const int rate : {30, 60, 240}) {
    for (const int y : {-845, -852, -870}) {
      const Fight fight = play(at_rate(rate, fmt::format(R"(
match: {{time_limit: 4s}}
arena: {{boxes: [{{center: [-8m, 0, 150], size: [60, 16m, 300]}}]}}
brains: {{{}}}
teams:
  red:
    members:
      - {{character: dummy, name: walker, brain: go, move_speed: 450, at: [-968, -705]}}
      - {{character: dummy, at: [-825, {}]}}
  blue: {{members: [{{character: dummy, at: [15m, 15m]}}]}}
)",
                                                         patrol_brain("go", "[-200, -900]"), y)));
      EXPECT_GT(fight["walker"].at.x, -300) << rate << " Hz, " << y;
    }
  }
}

TEST(Steering, AttackersFromOneSideSurroundTheirTarget) {
  for (const int rate : {30, 120}) {
    const Fight fight = play(at_rate(rate, R"(
match: {time_limit: 8}
teams:
  a: {spawn: {at: [-12m, 0], radius: 3m}, members: [{character: grunt, count: 10}]}
  b: {members: [{character: dummy, health: 1e6, at: [0, 0, 0]}]}
)"));
    int behind = 0;
    for (const CombatantResult& each : fight.result.combatants) {
      if (each.team != "a") continue;
      EXPECT_GT(each.hits, 0) << each.name;
      behind += each.at.x > 0 ? 1 : 0;
    }
    EXPECT_GE(behind, 2);
    EXPECT_LT(length(fight["b1"].at), 34);
  }
}

TEST(Steering, ACrowdGetsThroughADoorInTheSameTimeAtAnyTickRate) {
  for (const int width : {90, 120, 200}) {
    const auto mean_wait = [&](int rate) {
      const Scenario scenario =
          load(at_rate(rate, fmt::format(R"(
match: {{time_limit: 12}}
arena: {{boxes: [{}]}}
brains: {{{}}}
teams: {{a: {{spawn: {{at: [-8m, 0], radius: 3m}}, members: [{{character: dummy, brain: east, count: 16}}]}}}}
)",
                                         door_of(width), patrol_brain("east", "[15m, 0]"))));
      double waiting = 0;
      for (const std::uint64_t seed : {1, 2, 3}) {
        const Fight fight = play(scenario, {.seed = seed});
        for (const CombatantResult& each : fight.result.combatants)
          EXPECT_GT(each.at.x, 1000) << width << " cm at " << rate;
        for (const Frame& frame : fight.frames) waiting += frame.body.position.x < 0 ? 1 : 0;
      }
      return waiting / (3 * 16 * rate);
    };
    EXPECT_NEAR(mean_wait(30) / mean_wait(240), 1, 0.15) << width;
  }
}

TEST(Steering, LeavesAScriptsInputAsItIs) {
  const Fight fight = play(R"(
match: {time_limit: 2}
teams: {a: {members: [{character: dummy, at: [-300, 0, 0], script: [{for: 9, move: [1, 0]}]}, {character: dummy, at: [0, 0, 0]}]}}
)");
  for (const Frame& frame : fight.track("a1")) ASSERT_EQ(frame.move, (Vec2{1, 0}));
}

TEST(Crowd, WalkersDoNotSinkIntoOneAnother) {
  Dice dice(13);
  for (std::uint64_t seed = 1; seed <= 15; ++seed) {
    std::string boxes = door_of(dice.between(0, 250));
    for (int i = 0; i < 5; ++i) {
      boxes += fmt::format(", {{center: [{}, {}, 0], size: [{}, {}, {}], yaw: {}}}", dice.between(-400, 400),
                           dice.between(-700, 700), dice.between(30, 300), dice.between(30, 300),
                           dice.between(20, 400), dice.between(0, 90));
    }
    std::string teams;
    for (const int side : {-1, 1}) {
      std::string members;
      for (int i = 0; i < 3; ++i) {
        const double radius = i == 0 ? dice.between(10, 150) : dice.between(20, 50);
        // Some never steer, but press on toward the wall.
        const std::string script =
            dice.between(0, 1) < 0.4
                ? fmt::format(", script: [{{for: 9, move: [{}, {}]}}]", -side, dice.between(-0.3, 0.3))
                : "";
        members += fmt::format(
            "{{character: grunt, health: 1e6, count: {}, radius: {}, half_height: {}, move_speed: {}{}}}, ",
            i == 0 ? 2 : static_cast<int>(dice.between(2, 10)), radius, radius * dice.between(1.5, 3),
            dice.between(200, 900), script);
      }
      teams += fmt::format("  t{}: {{spawn: {{at: [{}, 0], radius: 3m}}, members: [{}]}}\n", side + 1,
                           side * 900, members);
    }
    const std::string yaml = at_rate(std::array{30, 60, 120}[seed % 3],
                                     fmt::format("arena: {{boxes: [{}]}}\nteams:\n{}", boxes, teams));
    EXPECT_LE(longest_overlap(load(yaml), seed, 6), 0.5) << yaml;
  }
}

TEST(Crowd, HoldsItsShapeWhenPressedIntoADeadEnd) {
  for (const int rate : {30, 240}) {
    const Scenario scenario = load(at_rate(rate, R"(
arena:
  boxes:
    - {center: [0, 125, 150], size: [3000, 50, 300]}
    - {center: [0, -125, 150], size: [3000, 50, 300]}
    - {center: [600, 0, 150], size: [50, 300, 300]}
teams:
  a:
    spawn: [{at: [0, 0], radius: 60}, {at: [-3m, 0], radius: 60}, {at: [-6m, 0], radius: 60}, {at: [3m, 0], radius: 60}]
    members:
      - {character: dummy, count: 24, script: [{for: 9, move: [1, 0]}]}
      - {character: dummy, radius: 80, mass: 1e6, at: [-1200, 0, 0], script: [{for: 9, move: [1, 0]}]}
)"));
    EXPECT_LE(longest_overlap(scenario, 1, 4), 0.5) << rate;
  }
}

/// Win rates need thousands of matches to tell apart. What the winners have left says the same in a few.
TEST(Crowd, AFightCostsTheSameAtAnyTickRate) {
  const std::string attackers =
      "teams:\n  a: {spawn: {at: [-12m, 0], radius: 4m}, members: [{character: grunt, count: 20}]}\n";
  for (const std::string& yaml :
       {fmt::format("arena: {{boxes: [{}]}}\n{}  b: {{spawn: {{at: [4m, 0], radius: 2m}}, members: "
                    "[{{character: grunt, count: 6, health: 300}}]}}",
                    door_of(120), attackers),
        attackers + "  b: {spawn: {at: [12m, 0], radius: 4m}, members: [{character: giant, count: 2, health: "
                    "1000}]}"}) {
    const auto damage_at = [&](int rate) {
      const Scenario scenario = load(at_rate(rate, yaml));
      Simulation simulation(scenario.model());
      double damage = 0;
      for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        simulation.start(seed);
        while (simulation.state().reason == EndReason::None) simulation.step();
        for (const Combatant& each : simulation.state().roster)
          damage += each.name[0] == 'a' ? each.tally.damage_taken : 0;
      }
      return damage;
    };
    EXPECT_NEAR(damage_at(30) / damage_at(240), 1, 0.12) << yaml;
  }
}

TEST(Crowd, ASymmetricStartFavoursNoSide) {
  struct Mirror {
    int rate, count;
    const char *first, *second;
  };
  for (const auto [rate, count, first, second] :
       {Mirror{60, 10, "a", "b"}, {30, 10, "a", "b"}, {30, 7, "zulu", "alpha"}}) {
    auto wins = wins_of(load(at_rate(rate, fmt::format(R"(
arena: {{boxes: [{{center: [0, 0, 150], size: [200, 600, 300]}}]}}
teams:
  {1}: {{members: [{{character: grunt, count: {0}}}]}}
  {2}: {{members: [{{character: grunt, count: {0}}}]}}
)",
                                                       count, first, second))),
                        100);
    // Three standard deviations of the difference between 100 fair tosses.
    EXPECT_NEAR(wins[first], wins[second], 30) << count << " at " << rate << " Hz";
    EXPECT_GT(wins[first] + wins[second], 50);
  }
}

}  // namespace
}  // namespace infinity::test

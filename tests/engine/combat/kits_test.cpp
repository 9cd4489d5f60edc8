#include <cmath>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "infinity/snapshot.hpp"
#include "support/fight.hpp"
#include "support/kit_scenario.hpp"
#include "support/loading.hpp"

namespace infinity::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pointwise;

/// `a` and `b` stand 5 m apart. `a` fires once, at the start.
constexpr const char* kit_range = R"(
match: {time_limit: 10s}
characters:
  a: {actions: {gun: {kind: hitscan, cooldown: 100}}}
  b: {actions: {gun: {kind: hitscan, cooldown: 100}}}
teams:
  red: {members: [{character: a, name: a, at: [0, 0], script: [{press: gun, for: 100}]}]}
  blue: {members: [{character: b, name: b, at: [5m, 0], script: []}]}
)";

/// `A` and `B` are short for the characters, and `A.gun` and `B.gun` for their weapons.
Fight kit_fight(std::vector<std::string> overrides, int tick_rate = 60) {
  for (std::string& each : overrides) {
    if (each[0] != 'A' && each[0] != 'B') continue;
    const std::string character = each[0] == 'A' ? "characters.a" : "characters.b";
    each = fmt::format("{}{}{}", character, each.substr(1, 4) == ".gun" ? ".actions" : "", each.substr(1));
  }
  overrides.push_back(fmt::format("tick_rate={}", tick_rate));
  return play(kit_range, overrides);
}

std::vector<double> values_in(const Fight& fight, EventKind kind, std::string_view who, auto member) {
  std::vector<double> values;
  for (const Event& event : fight.all(kind, who)) values.push_back(event.*member);
  return values;
}

std::vector<double> damage_to(const Fight& fight, std::string_view who) {
  return values_in(fight, EventKind::Damage, who, &Event::amount);
}

class AtAnyRate : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Kits, AtAnyRate, testing::Values(20, 60, 144));

TEST_P(AtAnyRate, AnEffectPulsesUpToAndIncludingItsEnd) {
  for (const auto& [every, pulses] : {std::pair{"0.5", 6}, {"0.7", 4}, {"1 / 7", 21}, {"10ms", 300}}) {
    const Fight fight = kit_fight({fmt::format("effects.burn={{for: 3s, every: {}, damage: 0.25}}", every),
                                   "A.gun.on_hit=[{apply: burn}]"},
                                  GetParam());
    EXPECT_EQ(fight["a"].damage_dealt, 0.25 * pulses) << every;
    EXPECT_THAT(values_in(fight, EventKind::Effect, "b", &Event::time), ElementsAre(0, 3));
  }
}

TEST_P(AtAnyRate, ApplyingAgainStacksAndRestartsTheTimeButNotThePulse) {
  // It lands at 0, 0.63, 1.26 and 1.89 s, so it ends at 3.89 s, and pulses at each half second until then.
  const Fight fight = kit_fight({"effects.burn={for: 2s, every: 0.5, damage: 4, stacks: 3}",
                                 "A.gun={cooldown: 0.63, magazine: 4, reserve: 0, on_hit: [{apply: burn}]}"},
                                GetParam());
  EXPECT_THAT(damage_to(fight, "b"), ElementsAre(4, 8, 12, 12, 12, 12, 12));
  EXPECT_THAT(values_in(fight, EventKind::Effect, "b", &Event::stacks), ElementsAre(1, 2, 3, 3, 0));
}

TEST_P(AtAnyRate, RegenerationWaitsForItsDelay) {
  const Fight fight = kit_fight({"A.gun.damage=90", "B.pools.health={regen: 7, delay: 2.33}"}, GetParam());
  EXPECT_NEAR(fight["b"].health, 10 + 7 * (10 - 2.33), 1e-9);
}

TEST_P(AtAnyRate, AShieldComesBackBetweenHits) {
  const Fight fight = kit_fight({"A.gun={damage: 60, cooldown: 4}", "B.health=500",
                                 "B.pools.shield={max: 50, regen: 10, delay: 1.25, absorbs: true}"},
                                GetParam());
  EXPECT_THAT(values_in(fight, EventKind::Damage, "b", &Event::absorbed),
              Pointwise(DoubleNear(1e-9), {50.0, 27.5, 27.5}));
}

TEST(Kits, SixPointShotsNeedThirtyHitsForAShieldOverArmour) {
  const Fight fight =
      kit_fight({"A.gun={damage: 6, cooldown: 0.1}", "B.health=80",
                 "B.pools={shield: {max: 80, absorbs: true}, health: {mitigation: amount - 1}}"});
  EXPECT_EQ(damage_to(fight, "b").size(), 30);
  EXPECT_EQ(fight.result.winner, "red");
}

TEST(Kits, AHitOverflowsFromPoolToPoolInTheOrderWritten) {
  // 100 is halved to 50; z holds 10; y makes 30 of 40 and holds 12; health makes 36 of 18. Then both are
  // empty.
  const Fight fight = kit_fight({"A.gun={damage: 100, type: fire, cooldown: 5}",
                                 "B.mitigation=amount * if(type.fire, 0.5, 1)",
                                 "B.pools={z: {max: 10, absorbs: true}, mana: {max: 99}, y: {max: 12, "
                                 "absorbs: true, mitigation: amount - 10},"
                                 " health: {mitigation: 2 * amount}}"});
  const Event first = fight.all(EventKind::Damage).at(0);
  EXPECT_EQ(std::tuple(first.raw, first.absorbed, first.amount, first.health, first.type),
            std::tuple(100, 22, 58, 64, "fire"));
  EXPECT_THAT(damage_to(fight, "b"), ElementsAre(58, 100));
}

TEST(Kits, HitsOfOneTickReadTheWorldAsItWasBeforeThem) {
  const Fight fight = kit_fight({"A.gun={damage: 10, pellets: 3}", "B.pools.shield={max: 15, absorbs: true}",
                                 "B.mitigation=amount * health_fraction * shield_fraction"});
  EXPECT_THAT(damage_to(fight, "b"), ElementsAre(10, 10, 10));
}

TEST(Kits, StacksAddIncreaseAndMultiplyAndTheNewestOverrideWins) {
  const std::vector<std::string> probe{
      "effects={up: {stacks: 3, add: {power: 2}, increase: {power: 10%}, multiply: {power: 1.5}},"
      " one: {override: {power: 1}}, two: {override: {power: 2}}}",
      "A.stats={power: 4}", "A.gun.on_hit=[{damage: power}]"};
  const auto power_with = [&](const std::string& effects) {
    std::vector<std::string> overrides = probe;
    overrides.push_back("A.effects=" + effects);
    return kit_fight(overrides)["a"].damage_dealt;
  };
  EXPECT_NEAR(power_with("[up, up, up, up]"), (4 + 2 * 3) * (1 + 0.1 * 3) * std::pow(1.5, 3), 1e-12);
  EXPECT_EQ(power_with("[two, one, up]"), 1);
  EXPECT_EQ(power_with("[two, one, two]"), 2);
}

TEST(Kits, AnEffectChangesSpeedWithinItsRangeAndBlocksAScript) {
  const auto speed_under = [](const std::string& effect) {
    const Fight fight = kit_fight({"effects.e=" + effect, "A.gun.on_hit=[{apply: e}]",
                                   "teams.blue.members.0.script=[{move: [0, 1], for: 100}]"});
    return std::pair(fight.track("b").at(60).body.velocity.y, fight.track("b").at(180).body.velocity.y);
  };
  for (const auto& [effect, speed] : {std::pair{"multiply: {move_speed: 0.5}", 300},
                                      {"add: {move_speed: -9m/s}", 0},
                                      {"blocks: move", 0}}) {
    const auto [during, after] = speed_under(fmt::format("{{for: 2s, {}}}", effect));
    EXPECT_NEAR(during, speed, 1e-6) << effect;
    EXPECT_NEAR(after, 600, 1e-6) << effect;
  }
}

TEST(Kits, LifestealHealsAShareOfWhatGotThrough) {
  const Fight fight =
      kit_fight({"A.gun.damage=50", "B.mitigation=amount - 10",
                 "A.triggers=[{event: spawn, gain: {health: -60}}, {event: dealt, heal: 25% * amount}]"});
  EXPECT_EQ(fight["a"].health, 40 + 0.25 * 40);
}

TEST(Kits, ThornsDoNotAnswerThorns) {
  const Fight fight =
      kit_fight({"A.gun.damage=40", "A.triggers=[{event: hurt, damage: amount / 2, to: source}]",
                 "B.triggers=[{event: hurt, damage: amount / 2, to: source}]"});
  EXPECT_THAT(damage_to(fight, "b"), ElementsAre(40));
  EXPECT_THAT(damage_to(fight, "a"), ElementsAre(20));
  EXPECT_EQ(fight.ticks_of(EventKind::Damage, "a"), fight.ticks_of(EventKind::Damage, "b"));
}

TEST(Kits, NoTriggerSavesTheDeadAndADeathByATriggerIsAnsweredInTheNextTick) {
  const Fight fight =
      kit_fight({"match.mode=endless", "A.gun.damage=10",
                 "A.triggers=[{event: hurt, heal: 500}, {event: death, damage: 7, to: source}]",
                 "B.triggers=[{event: hurt, damage: 100, to: source}]"});
  EXPECT_THAT(fight.ticks_of(EventKind::Kill, "a"), ElementsAre(0));
  EXPECT_THAT(fight.ticks_of(EventKind::Damage, "b"), ElementsAre(0, 1));
  EXPECT_EQ(kit_fight({"A.gun.damage=100", "B.triggers=[{event: hurt, heal: 500}]"}).result.winner, "red");
}

TEST(Kits, AStunHaltsAWindupUnlessItIsNotInterruptible) {
  for (const bool interruptible : {true, false}) {
    const Fight fight = kit_fight(
        {"effects.stun={for: 2s, blocks: act}", "A.gun={windup: 0.5, on_hit: [{apply: stun}]}",
         fmt::format("B.gun={{damage: 5, windup: 1, cooldown: 1.5, interruptible: {}}}", interruptible),
         "teams.blue.members.0.script=[{press: gun, for: 3}]"});
    // The stun lasts from tick 30 to tick 150.
    EXPECT_THAT(fight.ticks_of(EventKind::Action, "b"), ElementsAre(0, 151));
    EXPECT_EQ(fight["a"].health, interruptible ? 95 : 90);
  }
}

TEST(Kits, PulsesKeepTheirSizeAndCreditWhenTheSourceDiesAndRespawns) {
  const Fight fight = kit_fight(
      {"match={mode: deathmatch, respawn: 1.5, time_limit: 6}", "teams.red.members.0.script=[{press: gun}]",
       "effects.rot={every: 1s, damage: source.power, on_tick: [{heal: 1, when: source.health > 0}]}",
       "A.stats={power: 25}", "A.gun.on_hit=[{apply: rot}]",
       "B.triggers=[{event: hurt, damage: 100, to: source, when: health > 70}]"});
  // The first pulse gets its source killed. `source` is then missing, in its next life too.
  EXPECT_THAT(damage_to(fight, "b"), ElementsAre(25, 25, 25, 25));
  EXPECT_EQ(fight.all(EventKind::Heal, "b").size(), 0);
  EXPECT_THAT(fight.ticks_of(EventKind::Spawn, "a"), ElementsAre(0, 150));
  EXPECT_EQ(fight["a"].kills, 1);
  EXPECT_THAT(values_in(fight, EventKind::Effect, "b", &Event::time), ElementsAre(0, 4));
}

TEST(Kits, ChancesAndRandomMagnitudesHaveTheirRates) {
  const Fight fight =
      kit_fight({"B.health=1e9", "A.gun={cooldown: 2ms, on_hit: [{damage: 'random(10, 20)', chance: 30%}]}"});
  const auto hits = static_cast<double>(damage_to(fight, "b").size());
  EXPECT_NEAR(hits, 0.3 * 5000, 4 * std::sqrt(5000 * 0.3 * 0.7));
  EXPECT_NEAR(fight["a"].damage_dealt / hits, 15, 4 * 10 / std::sqrt(12 * hits));
}

TEST(Kits, TagsImmunityRemovalSetResetAndPush) {
  const std::string effects = "effects={mark: {tags: hex, on_end: [{damage: 3}]}}";
  EXPECT_EQ(
      kit_fight({effects, "B.immune=hex", "A.gun.on_hit=[{apply: mark}]"}).all(EventKind::Effect).size(), 0);
  EXPECT_THAT(
      damage_to(kit_fight({effects, "B.effects=mark", "A.gun.on_hit=[{remove: hex, when: target.tag.hex}]"}),
                "b"),
      ElementsAre(3));
  const Fight combo =
      kit_fight({"A.stats={n: 1}",
                 "A.gun={on_use: [{set: {n: n + 1}}, {reset: gun, when: n < 3}], on_hit: [{damage: n}]}"});
  EXPECT_THAT(damage_to(combo, "b"), ElementsAre(1, 2, 3));
  EXPECT_EQ(kit_fight({"A.gun.on_hit=[{push: 8m/s}]"}).track("b").at(1).body.velocity.x, 800);
}

TEST(Kits, EffectsThatApplyEachOtherStopAtTheLimit) {
  const Fight fight = kit_fight(
      {"effects.ping={on_start: [{remove: ping}, {remove: ping}], on_end: [{apply: ping}, {apply: ping}]}",
       "A.gun.on_hit=[{apply: ping}]"});
  // Of 8 rounds, the first applies it once, four remove it, and three apply it twice.
  EXPECT_EQ(fight.all(EventKind::Effect).size(), 1 + 4 + 3 * 2);
}

TEST(Kits, GuardsTasksAndStatesFollowStatsThatChange) {
  const Fight fight = play(R"(
match: {time_limit: 6s}
effects: {far: {for: 3s, add: {keep: 4m}}}
brains:
  b:
    states:
      wait: {transitions: [{to: walk, when: state_time >= 0.002 * keep}]}
      walk: {stats: {move_speed: keep / 2 + 100}, do: [{approach: {stop: keep}}]}
characters: {c: {brain: b, stats: {keep: 1m}, effects: far}}
teams:
  red: {members: [{character: c, name: c, at: [0, 0]}]}
  blue: {members: [{character: dummy, at: [9m, 0]}]}
)");
  EXPECT_THAT(fight.states_of("c"), ElementsAre("0:wait", "60:walk"));
  EXPECT_NEAR(fight.track("c").at(100).body.velocity.x, 350, 1e-6);
  EXPECT_EQ(fight.track("c").at(179).body.velocity.x, 0);
  EXPECT_NEAR(fight.track("c").at(240).body.velocity.x, 150, 1e-6);
}

TEST(Kits, UnknownNamesAreErrorsWithTheirPlaceAndTheNearestName) {
  const std::string start = two_teams +
                            "effects: {burning: {tags: control, every: 1, damage: 1, type: fire}}\n"
                            "characters:\n  c:\n    pools: {shield: {max: 5}}\n    stats: {power: 1}\n    ";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"effects: [@burnin]", "did you mean 'burning'?"},
      {"immune: @contrl", "did you mean 'control'?"},
      {"mitigation: amount * type.@fyre", "did you mean 'fire'?"},
      {"mitigation: amount - source.@sheild", "did you mean 'shield'?"},
      {"mitigation: \"amount / @powr\"", "did you mean 'power'?"},
      {"triggers: [{event: kill, gain: {@shild: 1}}]", "did you mean 'shield'?"},
      {"triggers: [{event: kill, heal: @amount}]", "only in a hit"},
      {"triggers: [{event: kill, heal: 1, to: @source}]", "no 'source' here"},
      {"triggers: [{event: kill, heal: 1, @damage: 1}]", "one verb"},
      {"triggers: [{event: kill, heal: 1, when: \"@random(0, 1) < 1\"}]", "only in magnitudes"},
      {"mitigation: max@(amount", "quote the expression"}};
  for (const auto& [line, message] : cases) expect_marked(start + line + "\n", {message});
}

TEST(Kits, TheResolvedTextPlaysTheSameMatch) {
  const Scenario scenario = load(kit_scenario);
  EXPECT_EQ(play(scenario.model()->portable_yaml).result.hash, play(scenario).result.hash);
}

TEST(Kits, AStoredSnapshotPlaysOnTheSame) {
  const Scenario scenario = load(kit_scenario);
  const Fight whole = play(scenario);
  ASSERT_GT(whole.all(EventKind::Kill).size(), 2);
  Match match(scenario);
  for (int tick = 0; !match.over(); ++tick) {
    if (tick % 61 == 0) {
      const SnapshotResult stored = read_snapshot(write_snapshot(match.save()));
      ASSERT_TRUE(stored.snapshot) << stored.error;
      match = Match(scenario);
      ASSERT_TRUE(match.restore(*stored.snapshot));
    }
    match.step();
  }
  EXPECT_EQ(match.result().hash, whole.result.hash);
}

}  // namespace
}  // namespace infinity::test

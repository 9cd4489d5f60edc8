#include "infinity/match.hpp"

#include <chrono>
#include <thread>

#include <gmock/gmock.h>

#include "engine/sim/simulation.hpp"
#include "engine/state/state_hash.hpp"
#include "support/fight.hpp"

namespace infinity::test {
namespace {

constexpr std::string_view hosted = R"(
match: {mode: endless, time_limit: 1}
characters:
  gunner: {actions: {fire: {kind: hitscan, damage: 40, cooldown: 0.5}, pull: {kind: pull, speed: 100}}}
teams:
  red: {members: [{character: gunner, name: player, at: [0, 0, 0], control: host}]}
  blue: {members: [{character: dummy, name: post, at: [1000, 0, 0]}]}
)";

TEST(Match, ASecondMatchInAProcessEqualsItRunAlone) {
  const Scenario scenario = load("showdown");
  Simulation reused(scenario.model());
  for (const std::uint64_t seed : {5, 6, 5}) {
    reused.start(seed, seed == 6);
    reused.run();
    EXPECT_EQ(reused.result().hash, Match(scenario, {.seed = seed, .swapped = seed == 6}).run().hash);
  }
}

TEST(Match, APausedHostMovesNoTimer) {
  const Scenario scenario = load("duel");
  Match paused(scenario);
  while (!paused.over()) {
    if (paused.ticks() % 100 == 20) std::this_thread::sleep_for(std::chrono::milliseconds(20));
    paused.step();
  }
  EXPECT_EQ(paused.result().hash, Match(scenario).run().hash);
}

TEST(Match, AWorkspaceHoldsNothingThatMatters) {
  const Scenario scenario = load("horde", {"match.time_limit=10"});
  Simulation relay(scenario.model());
  relay.start(3);
  while (!relay.over()) {
    for (int i = 0; i < 7; ++i) relay.step();
    Simulation next(scenario.model());
    next.restore(relay.state());
    relay = std::move(next);
  }
  EXPECT_EQ(hash_of(relay.state()), Match(scenario, {.seed = 3}).run().hash);
}

TEST(Match, ABystanderChangesNobodyElsesEvents) {
  const std::string fight = R"(
arena: {floor: [400m, 400m]}
characters: {ironclad: {sight_range: 50m}, weaver: {sight_range: 50m}, mystic: {sight_range: 50m}}
teams:
  blue: {members: [{character: weaver, name: w, at: [900, 0, 0]}]}
  red:
    members:
      - {character: ironclad, name: i, at: [-900, 0, 0]}
)";
  const Fight alone = play(fight);
  Fight watched = play(fight + "      - {character: mystic, name: a_bystander, at: [190m, 190m, 0]}\n");
  std::erase_if(watched.events, [](const Event& event) { return event.who == "a_bystander"; });
  ASSERT_GT(alone.events.size(), 30);
  for (std::size_t i = 0; i + 1 < alone.events.size(); ++i)
    ASSERT_EQ(to_text(watched.events.at(i)), to_text(alone.events[i]));
}

TEST(Match, AnUnusedCharacterChangesNoHash) {
  const std::string duel = "teams: {red: {members: [ironclad]}, blue: {members: [weaver]}}\n";
  EXPECT_EQ(Match(load(duel + "characters: {aardvark: {health: 5}}")).run().hash,
            Match(load(duel)).run().hash);
}

TEST(Subscribers, TheyHearTheirEventsAndChangeNothing) {
  const Scenario scenario = load("showdown");
  const Fight fight = play(scenario);
  Match match(scenario);
  std::map<EventKind, std::vector<std::string>> heard;
  const auto note = [&](const Event& event) {
    heard[event.kind].push_back(to_text(event));
    match.step();
  };
  match.on_kill(note);
  match.on_damaged(note);
  match.on_state(note);
  EXPECT_EQ(match.run().hash, fight.result.hash);
  ASSERT_EQ(heard.size(), 3);
  for (const auto& [kind, texts] : heard) {
    std::vector<std::string> logged;
    for (const Event& event : fight.all(kind)) logged.push_back(to_text(event));
    EXPECT_EQ(texts, logged);
  }
}

TEST(Hosts, APlayersIntentLastsOneTickAndAnEndlessMatchGoesOn) {
  Match match(load(hosted));
  for (int tick = 0; tick < 200; ++tick) {
    if (tick < 100) {
      ASSERT_TRUE(match.set_intent("player", {.aim = {1000, 0, -60}, .press = {"fire"}}));
    }
    match.step();
  }
  EXPECT_FALSE(match.over());
  EXPECT_EQ(match.result().combatants[0].shots, 4);
  EXPECT_EQ(match.result().combatants[0].kills, 1);
}

TEST(Hosts, ARefusedInputSaysWhy) {
  using enum InputFault;
  Match match(load(hosted));
  const auto expect = [&](bool taken, InputFault fault, const std::string& words) {
    EXPECT_EQ(taken, fault == None) << words;
    EXPECT_EQ(match.input_error().fault, fault) << words;
    EXPECT_THAT(match.input_error().message, testing::HasSubstr(words));
  };
  expect(match.set_intent("plyer", {}), Name, "unknown combatant 'plyer'; did you mean 'player'?");
  expect(match.set_intent("player", {.press = {"fier"}}), Name, "did you mean 'fire'?");
  expect(match.set_intent("player", {.move = {std::nan(""), 0}}), Number, "'move'");
  expect(match.add("post", "grunt", "blue", {}), Name, "'post' is taken");
  expect(match.add("", "grunt", "blue", {}), Name, "needs a name");
  expect(match.add("new", "dragon", "blue", {}), Name, "unknown character 'dragon'");
  expect(match.add("new", "grunt", "green", {}), Name, "unknown team 'green'");
  expect(match.add("new", "grunt", "blue", {1e9, 0, 0}), Number, "outside the world");
  expect(match.remove("nobody"), Name, "unknown combatant 'nobody'");
  expect(match.damage("post", "nobody", 1), Name, "unknown combatant 'nobody'");
  expect(match.report("post", BodyReport{}), State, "'trace'");
  expect(match.damage("post", "", 100), None, "");
  match.step();
  expect(match.damage("post", "", 1), State, "'post' is dead");
  expect(match.remove("post"), None, "");
  expect(match.remove("post"), State, "'post' is being removed");
}

TEST(Hosts, IntentsAndDamageMayFollowAnArrivalAtOnce) {
  Match match(load(hosted));
  ASSERT_TRUE(match.remove("player"));
  ASSERT_TRUE(match.add("player", "gunner", "red", {0, 0, 0}));
  ASSERT_TRUE(match.set_intent("player", {.aim = {1000, 0, -60}, .press = {"fire"}}));
  ASSERT_TRUE(match.damage("player", "post", 30));
  ASSERT_TRUE(match.damage("post", "player", 5));
  match.step();
  EXPECT_EQ(match.result().combatants[0].health, 100 - 30);
  EXPECT_EQ(match.result().combatants[0].damage_dealt, 40 + 5);
}

TEST(Hosts, ACancelledArrivalTakesItsInputsWithIt) {
  Match match(load(hosted));
  ASSERT_TRUE(match.add("new", "gunner", "red", {0, 500, 0}));
  ASSERT_TRUE(match.set_intent("new", {.press = {"pull"}}));
  ASSERT_TRUE(match.damage("new", "", 30));
  ASSERT_TRUE(match.damage("post", "new", 5));
  ASSERT_TRUE(match.remove("new"));
  ASSERT_TRUE(match.add("new", "dummy", "red", {0, 500, 0}));
  match.step();
  EXPECT_EQ(match.result().combatants[0].health, 100);
  EXPECT_EQ(match.result().combatants[0].damage_dealt, 0);
}

TEST(Hosts, ARemovedCombatantsSlotPassesNothingToTheNext) {
  Match match(load(hosted));
  std::vector<std::string> targets;
  match.on_event([&](const Event& event) {
    if (event.kind == EventKind::Target && event.who == "player") targets.push_back(event.target);
  });
  match.set_intent("player", {.aim = {1000, 0, -60}, .press = {"pull"}});
  for (int tick = 0; tick < 10; ++tick) match.step();
  ASSERT_LT(match.result().combatants[1].at.x, 990);
  ASSERT_TRUE(match.remove("post"));
  ASSERT_TRUE(match.add("another", "dummy", "blue", {0, 800, 0}));
  for (int tick = 0; tick < 10; ++tick) match.step();
  const MatchResult result = match.result();
  ASSERT_EQ(result.combatants.size(), 2);
  EXPECT_EQ(result.combatants[0].name, "another");
  EXPECT_EQ(result.combatants[0].at, (Vec3{0, 800, 0}));
  EXPECT_EQ(targets, (std::vector<std::string>{"post", "another"}));
}

TEST(Hosts, PosesAndDamageComeFromOutside) {
  Simulation simulation(load(hosted).model());
  simulation.start(1);
  const LifeId player = life_of(simulation.state(), 0);
  const LifeId post = life_of(simulation.state(), 1);
  simulation.step({.poses = {{player, {.position = {5, 6, 700}}}}, .damage = {{post, player, 100}}});
  const MatchResult result = simulation.result();
  EXPECT_EQ(result.combatants[0].at, (Vec3{5, 6, 700}));
  EXPECT_EQ(result.combatants[0].kills, 1);
}

}  // namespace
}  // namespace infinity::test

#include "infinity/registry.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "support/fight.hpp"

namespace infinity::test {
namespace {

/// Slides by its count of calls times `stride`.
Steering count_calls(const Situation& /*situation*/, std::span<const double> parameters,
                     std::span<std::uint8_t> state) {
  return {.displacement = {parameters[0] * ++state.back(), 0}};
}

Registry sample() {
  const auto height = [](const Situation& s, std::size_t) {
    return s.target->position.z - s.self.position.z;
  };
  const auto carrying = [](const Situation&, std::size_t subject) { return subject == 1 ? 7.0 : 0.0; };
  const auto lunge = [](const Situation&, auto, auto) {
    return Steering{.move = Vec2{0, 5}, .arrived = true, .yaw = 450, .press = "strike"};
  };
  const auto babble = [](const Situation&, auto, auto) {
    return Steering{.move = Vec2{NAN, 0}, .yaw = NAN, .displacement = {NAN, 0}, .press = "sing"};
  };
  return {.facts = {{.name = "target_height", .read = height, .unit = Unit::Length, .about_target = true},
                    {.name = "carrying", .read = carrying, .is_flag = true, .subjects = {"torch", "key"}},
                    {.name = "unknowable", .read = [](const Situation&, std::size_t) { return NAN; }}},
          .tasks = {{"creep", count_calls, {{"stride", Unit::Length, 1, 0, 500}}, 3},
                    {"lunge", lunge},
                    {"babble", babble}}};
}

LoadResult parse(const std::string& states, const Registry& registry = sample(), bool has_enemy = true) {
  return parse_scenario("brains: {own: {states: " + states + "}}\n" +
                            "teams:\n  a: {members: [{character: grunt, brain: own, at: [0, 0, 0]}]}\n" +
                            (has_enemy ? "  b: {members: [{character: dummy, at: [900, 0, 250]}]}" : ""),
                        "own.yaml", {.registry = &registry});
}

std::string error_of(const LoadResult& result) {
  return result.scenario ? "" : to_string(result.diagnostics.front());
}

bool fires(const std::string& guard, bool has_enemy = true) {
  Match match(parse("{x: {transitions: [{to: y, when: " + guard + "}]}, y: {}}", sample(), has_enemy)
                  .scenario.value());
  match.step();
  return match.combatant(0).state == "y";
}

TEST(Registry, AFactIsComparedInItsUnit) {
  EXPECT_TRUE(fires("target_height > 2m"));
  EXPECT_FALSE(fires("target_height > 3m"));
  EXPECT_TRUE(fires("target_height == 2.5 * attack_range"));
}

TEST(Registry, AFlagTakesASubject) {
  EXPECT_TRUE(fires("carrying.key"));
  EXPECT_TRUE(fires("carrying.key == 1"));
  EXPECT_FALSE(fires("carrying.torch"));
}

TEST(Registry, AClauseWithoutAValueIsFalseBeforeNot) {
  EXPECT_FALSE(fires("target_height < 1", false));
  EXPECT_TRUE(fires("not target_height < 1", false));
  EXPECT_FALSE(fires("unknowable < 1"));
}

TEST(Registry, MisuseInAFileIsRefusedAsForABuiltIn) {
  const auto guard = [](const std::string& text) {
    return "{x: {transitions: [{to: x, when: " + text + "}]}}";
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {guard("target_heigt > 1"),
       "own.yaml:1:57: unknown fact 'target_heigt'; did you mean 'target_height'?"},
      {guard("target_height"), "is a number"},
      {guard("target_height > 2s"), "2s"},
      {guard("carrying"), "needs a name after a dot"},
      {guard("carrying.kay"), "did you mean 'key'?"},
      {"{x: {do: [creap]}}", "did you mean 'creep'?"},
      {"{x: {do: [{creep: {strid: 1}}]}}", "did you mean 'stride'?"},
      {"{x: {do: [{creep: {stride: 6m}}]}}", "500"}};
  for (const auto& [states, words] : cases) {
    const std::string error = error_of(parse(states));
    EXPECT_NE(error.find(words), std::string::npos) << states << " gave " << error;
  }
  EXPECT_NE(error_of(parse("{x: {do: [creep]}}", {})).find("unknown task 'creep'"), std::string::npos);
}

TEST(Registry, AFaultyOneIsRefused) {
  const std::vector<std::pair<void (*)(Registry&), std::string>> cases{
      {[](Registry& r) { r.facts[0].name = "distance"; }, "'distance' is taken"},
      {[](Registry& r) { r.tasks[1].name = "creep"; }, "'creep' is taken"},
      {[](Registry& r) { r.facts[0].name = "a.b"; }, "'a.b' cannot name a fact"},
      {[](Registry& r) { r.facts[0].read = nullptr; }, "no callback"},
      {[](Registry& r) { r.facts[1].subjects.resize(257); }, "over 256"},
      {[](Registry& r) { r.tasks[0].state_size = 4097; }, "over 4096"},
      {[](Registry& r) { r.tasks[0].parameters[0].fallback = -1; }, "outside its range"}};
  for (const auto& [spoil, words] : cases) {
    Registry registry = sample();
    spoil(registry);
    EXPECT_NE(error_of(parse("{x: {}}", registry)).find(words), std::string::npos) << words;
  }
}

TEST(Registry, EachTaskHasItsOwnBytesWhichAreZeroedOnEntry) {
  Match match(parse("{x: {do: [creep, {creep: {stride: attack_range}}], transitions: [{to: x, when: "
                    "state_time >= 0.05}]}}")
                  .scenario.value());
  for (const int count : {1, 2, 3, 1, 2}) {
    match.step();
    EXPECT_EQ(match.decision(0).displacement.x, count * 101);
  }
}

TEST(Registry, ATasksBytesAreInTheHash) {
  const auto hash_with = [](std::uint8_t byte) {
    const auto keep = [byte](const Situation&, auto, auto state) {
      state[0] = byte;
      return Steering{};
    };
    Match match(parse("{x: {do: [keep]}}", {.tasks = {{"keep", keep, {}, 1}}}).scenario.value());
    match.step();
    return match.hash();
  };
  EXPECT_EQ(hash_with(1), hash_with(1));
  EXPECT_NE(hash_with(1), hash_with(2));
}

TEST(Registry, ATaskSteersAndItsNonsenseIsDropped) {
  Match match(
      parse("{x: {do: [lunge, babble], transitions: [{to: y, when: arrived}]}, y: {}}").scenario.value());
  match.step();
  EXPECT_EQ(match.decision(0).move, (Vec2{0, 1}));
  EXPECT_EQ(match.decision(0).yaw, 90);
  EXPECT_EQ(match.decision(0).displacement, Vec2{});
  EXPECT_TRUE(match.action(0, 0).running);
  match.step();
  EXPECT_EQ(match.combatant(0).state, "y");
}

TEST(Registry, OneThatIsNotUsedChangesNothing) {
  const Registry registry = sample();
  EXPECT_EQ(Match(load_scenario("duel", {.registry = &registry}).scenario.value()).run().hash,
            Match(load("duel")).run().hash);
}

}  // namespace
}  // namespace infinity::test

#include <random>

#include <gmock/gmock.h>

#include "infinity/registry.hpp"
#include "support/action_scenario.hpp"
#include "support/fight.hpp"
#include "support/kit_scenario.hpp"
#include "support/nested_scenario.hpp"
#include "support/objective_scenario.hpp"
#include "support/sense_scenario.hpp"

namespace infinity::test {
namespace {

using Overrides = std::vector<std::string>;

std::string with_text_before(std::string text, const std::string& mark, const std::string& addition) {
  return text.insert(text.find(mark), addition);
}

/// These take no part in a fight, but come first in every list of names.
const Overrides unused_names{"effects.a0={for: 1s, tags: a0}", "arena.zones.a0={at: [0, 0], radius: 1m}",
                             "characters.a0={stats: {a00: 1}, pools: {a0: {max: 1}}, actions: {a0: {kind: "
                             "hitscan, damage: 1, type: a0}}}"};

/// Reloading back and forth between two numberings of one fight must not show in it.
void expect_no_trace_of_reloads(const char* text, const std::string& renumbered_text,
                                const std::string& character) {
  const std::string limit = "match.time_limit=6s";
  Overrides overrides = unused_names;
  overrides.insert(overrides.end(), {limit, "characters." + character + ".actions.a0={kind: dash}"});
  const std::array scenarios{load(text, {limit}), load(renumbered_text, overrides)};
  const Fight plain = play(scenarios[0]);
  Match match(scenarios[0]);
  std::vector<Event> events;
  match.on_event([&](const Event& event) { events.push_back(event); });
  for (std::size_t turn = 1; !match.over(); ++turn) {
    for (int tick = 0; tick < 7; ++tick) match.step();
    ASSERT_EQ(match.reload(scenarios[turn % 2]).error, "");
  }
  for (std::size_t i = 0; i < std::min(events.size(), plain.events.size()); ++i)
    ASSERT_EQ(to_text(events[i]), to_text(plain.events[i]));
  EXPECT_EQ(events.size(), plain.events.size());
  ASSERT_TRUE(match.reload(scenarios[0]));
  const MatchResult result = match.result();
  ASSERT_EQ(result.combatants.size(), plain.result.combatants.size());
  for (const CombatantResult& each : result.combatants) {
    const CombatantResult& other = plain[each.name];
    EXPECT_EQ(std::tie(each.at, each.health, each.hits), std::tie(other.at, other.health, other.hits));
    ASSERT_EQ(each.uptime.size(), other.uptime.size());
    for (std::size_t i = 0; i < each.uptime.size(); ++i)
      EXPECT_EQ(each.uptime[i].seconds, other.uptime[i].seconds);
  }
}

/// It never enters, but takes the first slot.
const std::string late_member = ", {character: dummy, name: a0, at: [0, 0, 0], enters: 1000s}";

TEST(Reload, RenumberingLeavesKitsAlone) {
  const std::string text = with_text_before(kit_scenario, "      flee:", "      a0: {}\n");
  expect_no_trace_of_reloads(kit_scenario, with_text_before(text, "shield: {max: 30", "a0: {max: 1}, "),
                             "hero");
}

TEST(Reload, RenumberingLeavesShotsAreasAndBarriersAlone) {
  expect_no_trace_of_reloads(action_scenario, with_text_before(action_scenario, "]}\n  blue:", late_member),
                             "hero");
}

TEST(Reload, RenumberingLeavesObjectivesAndSummonsAlone) {
  const std::string text =
      with_text_before(objective_scenario, "      - {character: archer",
                       "      - {character: dummy, name: a0, at: [-11m, 4m], enters: 1000s}\n");
  expect_no_trace_of_reloads(objective_scenario, text, "imp");
}

TEST(Reload, RenumberingLeavesPerceptionAlone) {
  expect_no_trace_of_reloads(sense_scenario,
                             with_text_before(sense_scenario, "      look:", "      a0: {}\n"), "scout");
}

TEST(Reload, RenumberingLeavesNestedStatesAndTokensAlone) {
  const std::string text = with_text_before(nested_scenario, "      down: {}", "      a0: {token: a0}\n");
  const std::string nested = with_text_before(text, "          prowl:", "          a1: {when: time < 0}\n");
  expect_no_trace_of_reloads(nested_scenario, with_text_before(nested, "bite: 1}", "a0: 1, "), "wolf");
}

// Reading a snapshot checks every index, size and range of a state against its scenario.
TEST(Reload, AnyChangeLeavesAValidState) {
  const std::vector<Scenario> scenarios{
      load(kit_scenario),
      load(kit_scenario, {"effects.burning={every: 0.1, stacks: 1, per_source: false}", "match.mode=endless",
                          "characters.hero.actions.fire={kind: projectile, speed: 5m/s, magazine: 2}",
                          "effects.warded.add.move_speed=power", "characters.hero.perception={memory: 1s}"}),
      load(action_scenario),
      load(action_scenario, {"characters.hero.actions={bolt: {charges: 1, pierce: 0}, rifle: {burst: null}, "
                             "bomb: null, wall: null}",
                             "characters.hero.actions={wall: {kind: cast}, back: {kind: rewind}}",
                             "characters.hero.radius=80", "characters.hero.reaction_time=0.2"}),
      load(sense_scenario),
      load(nested_scenario)};
  std::mt19937 random(1);
  Match match(scenarios[0]);
  for (int turn = 0; turn < 24; ++turn) {
    if (turn % 6 == 0) {
      ASSERT_TRUE(match.reset(turn));
    }
    for (int tick = 0; tick < 40; ++tick) match.step();
    ASSERT_EQ(match.reload(scenarios[random() % (turn < 18 ? 4 : scenarios.size())]).error, "");
    ASSERT_EQ(read_snapshot(write_snapshot(match.save())).error, "") << turn;
  }
}

constexpr const char* workshop = R"(
match: {mode: endless}
arena: {floor: [40m, 40m], boxes: [{name: door, center: [0, 9m, 150], size: [300, 50, 300]}]}
effects: {slow: {multiply: {move_speed: 0.5}}}
brains:
  guard:
    any: [{to: flinch, when: time > 0.1, once: true}]
    states: {idle: {}, flinch: {transitions: [{to: watch, when: state_time > 0.1}]}, watch: {}}
characters:
  guard: {brain: guard, health: 100, move_speed: 400, effects: slow, pools: {mana: {max: 10, start: 5}}}
teams:
  blue: {members: [{character: guard, name: guard, at: [0, 0, 0]}]}
  red: {members: [{character: dummy, name: post, at: [900, 0, 0]}]}
)";

class Workshop : public testing::Test {
 protected:
  Workshop() {
    match.damage("guard", "", 25);
    for (int tick = 0; tick < 30; ++tick) match.step();
    match.on_event([this](const Event& event) { heard.push_back(event.who + ':' + event.to); });
  }

  CombatantView view(std::string_view who) const { return match.combatant(match.find(who).value()); }

  void reload(const Overrides& overrides) {
    ASSERT_EQ(match.reload(load(workshop, overrides)).error, "");
    match.step();
  }

  Match match{load(workshop), {.rollback_ticks = 5}};
  std::vector<std::string> heard;
};

TEST_F(Workshop, NewNumbersApplyAtOnceAndHealthAndPoolsKeepTheirShare) {
  reload({"characters.guard.health=200", "characters.guard.pools.mana.max=30",
          "effects.slow.multiply.move_speed=0.25"});
  EXPECT_EQ(view("guard").health, 150);
  EXPECT_EQ(view("guard").move_speed, 100);
  std::vector<KitView> kit;
  match.kit(0, kit);
  EXPECT_EQ(kit.at(0).amount, 15);
  EXPECT_EQ(match.ticks(), 31);
}

TEST_F(Workshop, ABrainKeepsItsStateAndItsSpentRules) {
  reload(
      {"brains.guard.any=[{to: idle, when: health < 1, once: true}, {to: flinch, when: time > 0.2, once: "
       "true}]"});
  EXPECT_EQ(view("guard").state, "watch");
  EXPECT_THAT(heard, testing::IsEmpty());
}

TEST_F(Workshop, ABrainWhoseStateIsGoneStartsAgain) {
  reload({"brains.guard.any=[]", "brains.guard.states={watch: null, flinch: null}"});
  EXPECT_THAT(heard, testing::ElementsAre("guard:idle", "guard:"));  // and it picks its target anew
}

TEST_F(Workshop, MembersComeAndGoAndTheHostsChangesStay) {
  match.add("guest", "guard", "red", {-500, 0, 0});
  match.remove("guard");
  match.set_solid("door", false);
  match.step();
  heard.clear();
  const Scenario changed =
      load(workshop, {"teams.red.members=[{character: dummy, name: pole, at: [500, 0, 0]}]"});
  ASSERT_TRUE(match.reload(changed));
  const Snapshot after = match.save();
  match.step();
  ASSERT_TRUE(match.roll_back(after));
  match.step();
  ASSERT_EQ(match.combatant_count(), 2);
  EXPECT_EQ(view("guest").position.x, -500);
  EXPECT_EQ(view("pole").position.x, 500);
  EXPECT_EQ(std::count(heard.begin(), heard.end(), "pole:"), 1);
  EXPECT_FALSE(match.trace({0, 0, 100}, {0, 1500, 100}));
}

TEST_F(Workshop, ABodyLeavesANewWall) {
  reload({"arena.boxes=[{center: [0, 0, 500], size: [100, 100, 1000]}]"});
  const Vec3 at = view("guard").position;
  EXPECT_GE(std::max(std::abs(at.x), std::abs(at.y)), 50);
}

TEST_F(Workshop, ARefusedReloadChangesNothing) {
  match.add("guest", "guard", "red", {-500, 0, 0});
  match.step();
  const std::uint64_t hash = match.hash();
  EXPECT_EQ(match.reload(load(workshop, {"tick_rate=30"})).error,
            "the tick rate cannot change within a match, from 60 to 30");
  EXPECT_EQ(match.reload(load("duel")).error,
            "the new scenario lacks the character 'guard' of 'guest', whom the host added");
  EXPECT_EQ(match.reload(load(workshop, {"teams.red.members=[{character: dummy, name: guest}]"})).error,
            "the new member 'guest' has the name of one whom the host added");
  EXPECT_EQ(match.hash(), hash);
}

TEST(Reload, AHostsTaskKeepsItsMemory) {
  Registry registry;
  registry.tasks.push_back(
      {.name = "count",
       .run = [](const Situation&, auto, auto state) { return Steering{.yaw = ++state[0]}; },
       .state_size = 1});
  const auto with_tasks = [&](const std::string& tasks) {
    return parse_scenario(workshop, "workshop.yaml",
                          {{"brains.guard.any=[]", "brains.guard.states.idle.do=" + tasks}, &registry})
        .scenario.value();
  };
  Match match(with_tasks("[count]"));
  for (int tick = 0; tick < 5; ++tick) match.step();
  ASSERT_TRUE(match.reload(with_tasks("[strafe, count]")));
  match.step();
  EXPECT_EQ(match.decision(0).yaw, 6);
}

}  // namespace
}  // namespace infinity::test

#include <cmath>
#include <cstring>
#include <sstream>
#include <stdexcept>

#include <gtest/gtest.h>

#include "infinity/infinity.h"
#include "support/fight.hpp"

namespace infinity::test {
namespace {

constexpr const char* yard = R"(
match: {mode: endless}
teams:
  blue: {members: [{character: dummy, name: post, at: [500, 0, 0]}]}
  red: {members: [{character: weaver, name: player, at: [0, 0, 0], control: host}]}
)";

template <class Struct>
Struct sized(Struct value = {}) {
  value.size = sizeof value;
  return value;
}

class CInterface : public testing::Test {
 protected:
  CInterface() { inf_context_create(&context); }
  ~CInterface() override { inf_context_destroy(&context); }

  void start(const char* yaml, inf_match_def options = {}) {
    const auto source = sized<inf_scenario_def>({.yaml = yaml});
    options = sized(options);
    ASSERT_EQ(inf_scenario_load(context, &source, &scenario), INF_OK) << message();
    ASSERT_EQ(inf_match_create(context, scenario, &options, &match), INF_OK) << message();
  }

  void step(int ticks = 1) {
    for (int i = 0; i < ticks; ++i) ASSERT_EQ(inf_match_step(context, match), INF_OK) << message();
  }

  inf_match_info info() {
    auto info = sized<inf_match_info>();
    EXPECT_EQ(inf_match_get(context, match, &info), INF_OK) << message();
    return info;
  }

  inf_combatant combatant(const char* who) {
    std::uint32_t index = 0;
    auto found = sized<inf_combatant>();
    EXPECT_EQ(inf_combatant_find(context, match, who, &index), INF_OK) << message();
    EXPECT_EQ(inf_combatant_get(context, match, index, &found), INF_OK) << message();
    return found;
  }

  std::uint64_t hash() {
    std::uint64_t hash = 0;
    EXPECT_EQ(inf_match_hash(context, match, &hash), INF_OK) << message();
    return hash;
  }

  std::string message() const { return inf_context_message(context); }

  void expect_refusal(inf_status status, inf_status expected, std::string_view words) const {
    EXPECT_EQ(status, expected) << words;
    EXPECT_NE(message().find(words), std::string::npos) << message();
  }

  inf_context* context = nullptr;
  inf_scenario scenario = 0;
  inf_match match = 0;
};

TEST_F(CInterface, GivesTheResultAndEveryEventThatCppGives) {
  start("{seed: 3, teams: {red: {members: [ironclad]}, blue: {members: [weaver]}}}",
        {.has_seed = 1, .seed = 9, .swapped = 1});
  const Fight fight = play(load("teams: {red: {members: [ironclad]}, blue: {members: [weaver]}}"),
                           {.seed = 9, .swapped = true});
  ASSERT_EQ(inf_match_run(context, match), INF_OK);
  EXPECT_EQ(hash(), fight.result.hash);
  EXPECT_EQ(info().seed, 9);
  EXPECT_EQ(info().winner, fight.result.winner);
  EXPECT_STREQ(info().reason, "elimination");
  ASSERT_EQ(info().event_count, fight.events.size());
  for (std::size_t i = 0; i < fight.events.size(); ++i) {
    auto e = sized<inf_event>();
    ASSERT_EQ(inf_event_get(context, match, i, &e), INF_OK);
    const auto v = [](inf_vec3 p) { return Vec3{p.x, p.y, p.z}; };
    Event copy{static_cast<EventKind>(e.kind),
               e.tick,
               e.time,
               e.who,
               e.team,
               e.character,
               e.from,
               e.to,
               e.because,
               e.target,
               e.pattern,
               e.action,
               e.ally,
               e.by,
               e.by_team,
               e.winner,
               e.reason,
               v(e.at),
               v(e.origin),
               v(e.direction),
               e.amount,
               e.health,
               e.by_kills,
               e.by_deaths,
               e.found != 0,
               e.headshot != 0,
               e.crit != 0,
               e.raw,
               e.absorbed,
               e.type,
               e.effect,
               e.stacks};
    std::istringstream path(e.path);
    for (std::string state; std::getline(path, state, '/');) copy.path.push_back(state);
    ASSERT_EQ(to_text(copy), to_text(fight.events[i]));
  }
}

TEST_F(CInterface, APlayerRunsAndShoots) {
  start(yard);
  const char* fire = "fire";
  const auto intent = sized<inf_intent>({.move = {0, 1}, .aim = {1, 0, 0}, .press = &fire, .press_count = 1});
  for (int tick = 0; tick < 18; ++tick) {
    ASSERT_EQ(inf_intent_set(context, match, "player", &intent), INF_OK);
    step();
  }
  EXPECT_NEAR(combatant("player").velocity.y, 600, 1e-9);
  EXPECT_LE(combatant("post").health, 50);
  auto action = sized<inf_action>();
  ASSERT_EQ(inf_action_get(context, match, 0, 1, &action), INF_OK);
  EXPECT_STREQ(action.name, "fire");
  EXPECT_TRUE(action.pressed);
  EXPECT_EQ(action.ammo, 19);
}

TEST_F(CInterface, AddsHurtsAndRemovesCombatants) {
  start(yard);
  const auto grunt =
      sized<inf_combatant_def>({.name = "g", .character = "grunt", .team = "blue", .position = {0, 900, 0}});
  ASSERT_EQ(inf_combatant_add(context, match, &grunt), INF_OK);
  expect_refusal(inf_combatant_add(context, match, &grunt), INF_BAD_NAME, "'g' is taken");
  step();
  EXPECT_STREQ(combatant("g").target, "player");
  ASSERT_EQ(inf_combatant_damage(context, match, "g", "player", 100), INF_OK);
  step();
  EXPECT_EQ(combatant("player").kills, 1);
  expect_refusal(inf_combatant_damage(context, match, "g", nullptr, 1), INF_BAD_STATE, "'g' is dead");
  ASSERT_EQ(inf_combatant_remove(context, match, "g"), INF_OK);
  step();
  EXPECT_EQ(info().combatant_count, 2);
}

TEST_F(CInterface, RollsBackAndLoadsASavedGameInAnotherContext) {
  start("teams: {red: {members: [ironclad]}, blue: {members: [mystic]}}");
  step(100);
  inf_snapshot snapshot = 0;
  ASSERT_EQ(inf_snapshot_create(context, match, &snapshot), INF_OK);
  ASSERT_EQ(inf_match_run(context, match), INF_OK);
  const std::uint64_t end = hash();
  ASSERT_EQ(inf_match_restore(context, match, snapshot), INF_OK);
  EXPECT_EQ(info().ticks, 100);
  EXPECT_STREQ(info().reason, "");
  ASSERT_EQ(inf_match_run(context, match), INF_OK);
  EXPECT_EQ(hash(), end);

  const void* data = nullptr;
  std::size_t size = 0;
  ASSERT_EQ(inf_snapshot_save(context, snapshot, &data, &size), INF_OK);
  const std::string bytes(static_cast<const char*>(data), size);
  start(yard);
  expect_refusal(inf_match_restore(context, match, snapshot), INF_BAD_DATA, "the snapshot is of");

  inf_context_destroy(&context);
  inf_context_create(&context);
  EXPECT_EQ(inf_snapshot_load(context, bytes.data(), size / 2, &snapshot, &scenario), INF_BAD_DATA);
  ASSERT_EQ(inf_snapshot_load(context, bytes.data(), size, &snapshot, &scenario), INF_OK) << message();
  ASSERT_EQ(inf_match_create(context, scenario, nullptr, &match), INF_OK);
  ASSERT_EQ(inf_match_restore(context, match, snapshot), INF_OK);
  ASSERT_EQ(inf_match_run(context, match), INF_OK);
  EXPECT_EQ(hash(), end);
}

TEST_F(CInterface, RefusesNullStaleAndForeignHandles) {
  start(yard);
  expect_refusal(inf_match_step(context, 0), INF_BAD_HANDLE, "the match handle is 0");
  expect_refusal(inf_match_step(context, scenario), INF_BAD_HANDLE, "another kind");
  EXPECT_EQ(inf_match_step(nullptr, match), INF_BAD_HANDLE);

  inf_context* other = nullptr;
  inf_scenario shared = 0;
  inf_match theirs = 0;
  inf_context_create(&other);
  ASSERT_EQ(inf_scenario_share(context, scenario, other, &shared), INF_OK);
  ASSERT_EQ(inf_match_create(other, shared, nullptr, &theirs), INF_OK);
  EXPECT_EQ(inf_match_step(context, theirs), INF_BAD_HANDLE);
  EXPECT_EQ(inf_context_destroy(&other), INF_OK);
  EXPECT_EQ(inf_context_destroy(&other), INF_BAD_HANDLE);

  ASSERT_EQ(inf_scenario_destroy(context, scenario), INF_OK);
  step();
  const inf_match stale = match;
  ASSERT_EQ(inf_match_destroy(context, match), INF_OK);
  start(yard);
  expect_refusal(inf_match_step(context, stale), INF_BAD_HANDLE, "destroyed");
  EXPECT_EQ(inf_match_destroy(context, stale), INF_BAD_HANDLE);
}

TEST_F(CInterface, NamesWhatIsWrongWithAnInputAndChangesNothing) {
  start(yard);
  const char* press = "fier";
  auto intent = sized<inf_intent>({.move = {1, 0}, .press = &press, .press_count = 1});
  expect_refusal(inf_intent_set(context, match, "player", &intent), INF_BAD_NAME, "did you mean 'fire'?");
  expect_refusal(inf_intent_set(context, match, "plyer", &intent), INF_BAD_NAME, "did you mean 'player'?");
  expect_refusal(inf_intent_set(context, match, nullptr, &intent), INF_BAD_ARGUMENT, "'who' is NULL");
  expect_refusal(inf_intent_set(context, match, "player", nullptr), INF_BAD_ARGUMENT, "'intent' is NULL");
  intent.aim.z = NAN;
  expect_refusal(inf_intent_set(context, match, "player", &intent), INF_BAD_ARGUMENT, "'aim'");
  auto grunt = sized<inf_combatant_def>({.name = "g", .character = "grunt", .team = "bleu"});
  expect_refusal(inf_combatant_add(context, match, &grunt), INF_BAD_NAME, "unknown team 'bleu'");
  grunt.position.x = 200'001;
  expect_refusal(inf_combatant_add(context, match, &grunt), INF_BAD_ARGUMENT, "outside the world");
  const auto body = sized<inf_body>();
  expect_refusal(inf_body_report(context, match, "player", &body), INF_BAD_STATE, "'trace'");
  auto found = sized<inf_combatant>();
  expect_refusal(inf_combatant_get(context, match, 2, &found), INF_BAD_ARGUMENT, "the count is 2");
  step();

  Match untouched(load(yard));
  untouched.step();
  EXPECT_EQ(hash(), untouched.result().hash);
}

TEST_F(CInterface, GivesTheLoadersErrorsAndWarnings) {
  const char* change = "characters.grunt.helth=1";
  auto source = sized<inf_scenario_def>({.override_count = 1, .overrides = &change, .path = "monster"});
  expect_refusal(inf_scenario_load(context, &source, &scenario), INF_BAD_DATA, "did you mean 'health'?");
  start("teams: {a: {members: [{character: dummy, at: [9000, 0, 0]}]}}");
  const char* warnings = nullptr;
  ASSERT_EQ(inf_scenario_warnings(context, scenario, &warnings), INF_OK);
  EXPECT_NE(std::strstr(warnings, "no ground below"), nullptr) << warnings;
}

TEST_F(CInterface, AStructOfAnotherReleaseKeepsWorking) {
  start(yard);
  inf_combatant older;
  std::memset(&older, 0x55, sizeof older);
  older.size = offsetof(inf_combatant, velocity);
  const inf_vec3 beyond = older.velocity;
  ASSERT_EQ(inf_combatant_get(context, match, 1, &older), INF_OK);
  EXPECT_EQ(older.position.x, 500);
  EXPECT_EQ(older.velocity.x, beyond.x);
  EXPECT_EQ(older.size, offsetof(inf_combatant, velocity));

  const inf_intent short_intent{.size = offsetof(inf_intent, aim), .move = {1, 0}, .press_count = 99};
  EXPECT_EQ(inf_intent_set(context, match, "player", &short_intent), INF_OK);

  struct {
    inf_intent known;
    double added;
  } newer{{.size = sizeof newer}, 0};
  EXPECT_EQ(inf_intent_set(context, match, "player", &newer.known), INF_OK);
  newer.added = 1;
  expect_refusal(inf_intent_set(context, match, "player", &newer.known), INF_BAD_ARGUMENT, "later release");
  newer.known.size = 0;
  expect_refusal(inf_intent_set(context, match, "player", &newer.known), INF_BAD_ARGUMENT, "sizeof");
}

constexpr const char* lookout = R"(
match: {mode: endless}
brains:
  lookout: {states: {watch: {transitions: [{to: fight, when: [target_visible, ready.strike]}]},
                     fight: {do: [face, approach, {press: strike}]}}}
teams:
  a: {members: [{character: grunt, brain: lookout, name: guard}]}
  b: {members: []}
)";

TEST_F(CInterface, RunsOnlyTheBrains) {
  bool wall = true;
  const auto trace = [](void* user, const inf_vec3*, const inf_vec3*, inf_hit*) -> std::int32_t {
    return *static_cast<bool*>(user);
  };
  start(lookout, {.user = &wall, .trace = trace});
  const auto thief = sized<inf_combatant_def>({.name = "thief", .character = "dummy", .team = "b"});
  const auto here = sized<inf_body>({.position = {1e7, 0, 0}, .health = 40});
  const auto there = sized<inf_body>({.position = {1e7, -900, 0}, .health = 100});
  auto strike = sized<inf_action_state>();
  ASSERT_EQ(inf_combatant_add(context, match, &thief), INF_OK);
  ASSERT_EQ(inf_body_report(context, match, "thief", &there), INF_OK);
  ASSERT_EQ(inf_body_report(context, match, "guard", &here), INF_OK);
  step();
  EXPECT_STREQ(combatant("guard").state, "watch");
  wall = false;
  ASSERT_EQ(inf_action_report(context, match, "guard", "strike", &strike), INF_OK);
  expect_refusal(inf_action_report(context, match, "guard", "strik", &strike), INF_BAD_NAME, "'strike'?");
  EXPECT_EQ(inf_noise_report(context, match, nullptr, {}, 1), INF_OK);
  expect_refusal(inf_noise_report(context, match, "thif", {}, 1), INF_BAD_NAME, "'thief'?");
  expect_refusal(inf_noise_report(context, match, "thief", {}, -1), INF_BAD_ARGUMENT, "loudness");
  step();
  EXPECT_STREQ(combatant("guard").state, "watch");
  strike.ready = 1;
  ASSERT_EQ(inf_action_report(context, match, "guard", "strike", &strike), INF_OK);
  step();

  auto decision = sized<inf_decision>();
  auto action = sized<inf_action>();
  ASSERT_EQ(inf_decision_get(context, match, 0, &decision), INF_OK);
  ASSERT_EQ(inf_action_get(context, match, 0, 0, &action), INF_OK);
  EXPECT_EQ(decision.yaw, -90);
  EXPECT_EQ(decision.move.y, -1);
  EXPECT_STREQ(action.target, "thief");
  EXPECT_EQ(combatant("guard").health, 40);
}

TEST_F(CInterface, AsksTheHostForARoute) {
  const auto trace = [](void*, const inf_vec3*, const inf_vec3*, inf_hit*) -> std::int32_t { return 1; };
  const auto route = [](void*, const inf_vec3* from, const inf_vec3* to, double, inf_vec3* corners,
                        std::uint32_t) {
    corners[0] = {from->x, 700, 0};
    corners[1] = *to;
    return 2U;
  };
  start("teams: {a: {members: [{character: grunt, at: [0, 0]}]}, b: {members: [dummy]}}",
        {.trace = trace, .route = route});
  step();
  auto decision = sized<inf_decision>();
  ASSERT_EQ(inf_decision_get(context, match, 0, &decision), INF_OK);
  EXPECT_EQ(decision.move.y, 1);
}

TEST_F(CInterface, ACallbackCanNeitherReenterNorThrowThroughIt) {
  struct Culprit {
    inf_context* context;
    inf_match* match;
    inf_status destroy_match = INF_OK;
    inf_status destroy_context = INF_OK;
  } culprit{context, &match};
  const auto trace = [](void* user, const inf_vec3*, const inf_vec3*, inf_hit*) -> std::int32_t {
    auto& self = *static_cast<Culprit*>(user);
    self.destroy_match = inf_match_destroy(self.context, *self.match);
    self.destroy_context = inf_context_destroy(&self.context);
    throw std::runtime_error("the host slipped");
  };
  start(lookout, {.user = &culprit, .trace = trace});
  inf_snapshot before = 0;
  ASSERT_EQ(inf_snapshot_create(context, match, &before), INF_OK);
  const auto thief = sized<inf_combatant_def>({.name = "thief", .character = "dummy", .team = "b"});
  ASSERT_EQ(inf_combatant_add(context, match, &thief), INF_OK);
  expect_refusal(inf_match_step(context, match), INF_FAILED, "the host slipped");
  EXPECT_EQ(culprit.destroy_match, INF_BAD_STATE);
  EXPECT_EQ(culprit.destroy_context, INF_BAD_STATE);
  expect_refusal(inf_match_step(context, match), INF_BAD_STATE, "restore");
  ASSERT_EQ(inf_match_restore(context, match, before), INF_OK);
  step();
}

TEST_F(CInterface, RegistersAFactAndATask) {
  const std::array subjects{"day", "night"};
  const auto read = [](void*, const inf_situation* situation, std::uint32_t subject) -> double {
    return subject == *static_cast<std::uint32_t*>(situation->match_user);
  };
  const auto fact = sized<inf_fact_def>(
      {.is_flag = 1, .name = "time", .subjects = subjects.data(), .subject_count = 2, .read = read});
  const std::array parameters{sized<inf_parameter_def>({.name = "unused"}),
                              sized<inf_parameter_def>({.unit = INF_UNIT_LENGTH, .name = "stride"})};
  const auto run = [](void*, const inf_situation*, const double* values, void* state,
                      inf_steering* steering) {
    steering->displacement.x = values[1] * ++*static_cast<int*>(state);
  };
  const auto task = sized<inf_task_def>({.state_size = sizeof(int),
                                         .name = "creep",
                                         .parameters = parameters.data(),
                                         .parameter_count = 2,
                                         .run = run});
  ASSERT_EQ(inf_fact_register(context, &fact), INF_OK) << message();
  expect_refusal(inf_fact_register(context, &fact), INF_BAD_DATA, "'time' is taken");
  ASSERT_EQ(inf_task_register(context, &task), INF_OK) << message();

  std::uint32_t now = 0;
  start(R"(
brains: {owl: {states: {sleep: {transitions: [{to: hunt, when: time.night}]}, hunt: {do: [{creep: {stride: 0.1m}}]}}}}
teams: {a: {members: [{character: dummy, brain: owl, name: owl, at: [0, 0, 0]}]}})",
        {.user = &now});
  step(5);
  now = 1;
  step(3);
  EXPECT_NEAR(combatant("owl").position.x, 10 + 20 + 30, 1e-9);

  inf_snapshot snapshot = 0;
  const void* bytes = nullptr;
  std::size_t size = 0;
  ASSERT_EQ(inf_snapshot_create(context, match, &snapshot), INF_OK);
  ASSERT_EQ(inf_snapshot_save(context, snapshot, &bytes, &size), INF_OK);
  ASSERT_EQ(inf_snapshot_load(context, bytes, size, &snapshot, nullptr), INF_OK) << message();
  step(7);
  ASSERT_EQ(inf_match_restore(context, match, snapshot), INF_OK) << message();
  step();
  EXPECT_NEAR(combatant("owl").position.x, 10 + 20 + 30 + 40, 1e-9);
}

}  // namespace
}  // namespace infinity::test

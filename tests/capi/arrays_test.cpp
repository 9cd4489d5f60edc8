#include <array>
#include <tuple>
#include <vector>

#include <gmock/gmock.h>

#include "infinity/infinity.h"
#include "infinity/recording.hpp"

namespace infinity::test {
namespace {

constexpr const char* corridor = R"(
match: {mode: endless}
arena: {floor: [40m, 6m], boxes: [{name: door, center: [10m, 0, 150], size: [50, 6m, 300]}]}
characters:
  mage:
    tags: living
    pools: {mana: {max: 80}}
    actions: {bolt: {kind: projectile, damage: 130, speed: 600, radius: 0}}
teams:
  blue: {members: [{character: dummy, name: post, health: 100, at: [100, 0, 0]}]}
  red: {members: [{character: mage, name: player, at: [0, 0, 0], yaw: 0, control: host}]}
)";

class CArrays : public testing::Test {
 protected:
  CArrays() { inf_context_create(&context); }
  ~CArrays() override { inf_context_destroy(&context); }

  inf_scenario load_with(const char* assignment) {
    const inf_scenario_def def{
        .size = sizeof def, .override_count = 1, .overrides = &assignment, .yaml = corridor};
    inf_scenario scenario = 0;
    EXPECT_EQ(inf_scenario_load(context, &def, &scenario), INF_OK) << inf_context_message(context);
    return scenario;
  }

  void start(inf_match_def def) {
    def.size = sizeof def;
    ASSERT_EQ(inf_match_create(context, load_with("seed=1"), &def, &match), INF_OK);
  }

  /// The events of one tick.
  std::vector<inf_event> step() {
    inf_match_info info{.size = sizeof info};
    EXPECT_EQ(inf_match_step(context, match), INF_OK);
    inf_match_get(context, match, &info);
    std::vector<inf_event> events(info.event_count, {.size = sizeof(inf_event)});
    for (std::size_t i = 0; i < events.size(); ++i) inf_event_get(context, match, i, &events[i]);
    return events;
  }

  inf_combatant named(const char* name) {
    std::uint32_t index = 0;
    inf_combatant combatant{.size = sizeof combatant};
    EXPECT_EQ(inf_handle_find(context, match, inf_handle_of(name), &index), INF_OK);
    inf_combatant_get(context, match, index, &combatant);
    return combatant;
  }

  inf_context* context = nullptr;
  inf_match match = 0;
  std::uint32_t count = 0;
};

TEST_F(CArrays, ARecordingIsEmptyUntilItIsStarted) {
  start({});
  const void* bytes = nullptr;
  std::size_t size = 1;
  ASSERT_EQ(inf_recording_save(context, match, &bytes, &size), INF_OK);
  EXPECT_EQ(size, 0);
  ASSERT_EQ(inf_recording_start(context, match), INF_OK);
  step();
  ASSERT_EQ(inf_recording_save(context, match, &bytes, &size), INF_OK);
  EXPECT_EQ(parse_recording({static_cast<const char*>(bytes), size}).value.value().frames.size(), 2);
}

TEST_F(CArrays, AnArrayIsFilledToItsCapacityAtItsOwnStride) {
  start({});
  ASSERT_EQ(inf_combatants_get(context, match, nullptr, 0, &count), INF_OK);
  EXPECT_EQ(count, 2);
  std::array<inf_combatant, 2> whole{{{.size = sizeof(inf_combatant)}}};
  ASSERT_EQ(inf_combatants_get(context, match, whole.data(), 1, &count), INF_OK);
  EXPECT_EQ(whole[0].handle, inf_handle_of("player"));
  EXPECT_EQ(whole[1].name, nullptr);
  struct Early {
    std::uint32_t size;
    std::int32_t alive;
    const char* name;
  };
  std::array<Early, 3> early{{{sizeof(Early)}}};
  ASSERT_EQ(inf_combatants_get(context, match, reinterpret_cast<inf_combatant*>(early.data()), 3, &count),
            INF_OK);
  EXPECT_STREQ(early[1].name, "post");
  EXPECT_EQ(early[2].size, 0);
  whole[0].size = 0;
  EXPECT_EQ(inf_combatants_get(context, match, whole.data(), 2, &count), INF_BAD_ARGUMENT);
  EXPECT_EQ(inf_combatants_get(context, match, nullptr, 2, &count), INF_BAD_ARGUMENT);
  EXPECT_EQ(inf_kit_get(context, match, 2, nullptr, 0, &count), INF_BAD_ARGUMENT);
  EXPECT_EQ(inf_handle_find(context, match, 5, &count), INF_BAD_NAME);
}

TEST_F(CArrays, AShotIsSeenLandsAndIsRetracted) {
  start({.impacts = 1, .rollback_ticks = 10});
  inf_snapshot before = 0;
  inf_snapshot_create(context, match, &before);
  const inf_agent_intent intent{.size = sizeof intent, .who = inf_handle_of("player"), .press = 1};
  ASSERT_EQ(inf_intents_set(context, match, &intent, 1), INF_OK);
  step();
  std::array<inf_object, 2> objects{{{.size = sizeof(inf_object)}}};
  ASSERT_EQ(inf_objects_get(context, match, objects.data(), 2, &count), INF_OK);
  EXPECT_EQ(std::tuple(objects[0].kind, objects[0].edges.y, objects[0].active),
            std::tuple(INF_OBJECT_BOX, 600, 1));
  EXPECT_EQ(std::tuple(objects[1].kind, objects[1].owner), std::tuple(INF_OBJECT_SHOT, intent.who));
  EXPECT_NEAR(objects[1].position.x, 10, 1e-9);
  inf_press press{.size = sizeof press};
  ASSERT_EQ(inf_presses_get(context, match, &press, 1, &count), INF_OK);
  EXPECT_STREQ(press.action, "bolt");
  const auto kinds_in_nine_ticks = [&](std::int32_t retracted) {
    std::vector<std::int32_t> kinds;
    for (int tick = 0; tick < 9; ++tick) {
      for (const inf_event& event : step()) {
        if (event.retracted == retracted) kinds.push_back(event.kind);
        EXPECT_EQ(event.normal.x < 0, event.kind == INF_EVENT_IMPACT);
      }
    }
    return kinds;
  };
  EXPECT_THAT(kinds_in_nine_ticks(0), testing::IsSupersetOf({INF_EVENT_IMPACT, INF_EVENT_KILL}));
  EXPECT_EQ(named("player").overkill, 30);
  ASSERT_EQ(inf_match_roll_back(context, match, before), INF_OK);
  EXPECT_THAT(kinds_in_nine_ticks(1),
              testing::IsSupersetOf({INF_EVENT_ACTION, INF_EVENT_IMPACT, INF_EVENT_KILL}));
}

TEST_F(CArrays, ADoorOpensAndAMatchIsReloadedAndReset) {
  start({});
  const inf_vec3 from{0, 0, 10};
  const inf_vec3 to{1500, 0, 10};
  inf_trace_hit hit{.size = sizeof hit};
  ASSERT_EQ(inf_level_trace(context, match, &from, &to, &hit), INF_OK);
  EXPECT_EQ(hit.distance, 975);
  EXPECT_STREQ(hit.box, "door");
  EXPECT_EQ(inf_box_set_solid(context, match, "door", 3), INF_BAD_ARGUMENT);
  EXPECT_EQ(inf_box_set_solid(context, match, "gate", INF_SOLID_OPEN), INF_BAD_NAME);
  ASSERT_EQ(inf_box_set_solid(context, match, "door", INF_SOLID_OPEN), INF_OK);
  step();
  ASSERT_EQ(inf_match_reload(context, match, load_with("characters.mage.health=7")), INF_OK);
  EXPECT_EQ(named("player").health, 7);
  EXPECT_EQ(inf_match_reload(context, match, load_with("tick_rate=30")), INF_BAD_DATA);
  std::array<inf_vec3, 2> points{};
  ASSERT_EQ(inf_level_route(context, match, "mage", &from, &to, points.data(), 2, &count), INF_OK);
  EXPECT_EQ(std::tuple(count, points[1].x), std::tuple(2, 1500));
  EXPECT_EQ(inf_level_route(context, match, "nobody", &from, &to, nullptr, 0, &count), INF_BAD_NAME);
  const std::uint64_t seed = 9;
  ASSERT_EQ(inf_match_reset(context, match, &seed, 0), INF_OK);
  inf_match_info info{.size = sizeof info};
  inf_match_get(context, match, &info);
  EXPECT_EQ(std::tuple(info.ticks, info.seed), std::tuple(0, 9));
  inf_level_trace(context, match, &from, &to, &hit);
  EXPECT_EQ(hit.found, 1);
}

TEST_F(CArrays, AStateEventHasItsPath) {
  const inf_scenario nested = load_with("brains.dummy.states.idle={states: {inner: {}}}");
  ASSERT_EQ(inf_match_create(context, nested, nullptr, &match), INF_OK);
  std::vector<std::string> paths;
  for (const inf_event& event : step()) {
    if (event.kind == INF_EVENT_STATE) paths.emplace_back(event.path);
  }
  EXPECT_THAT(paths, testing::ElementsAre("idle/inner"));
}

TEST_F(CArrays, ReportsReachTheKit) {
  start({.trace = [](void*, const inf_vec3*, const inf_vec3*, inf_hit*) { return 0; }});
  const double mana = 12;
  inf_agent_report report{
      .size = sizeof report, .who = inf_handle_of("player"), .health = 5, .pool_count = 1};
  EXPECT_EQ(inf_agents_report(context, match, &report, 1), INF_BAD_ARGUMENT);
  report.pools = &mana;
  ASSERT_EQ(inf_agents_report(context, match, &report, 1), INF_OK);
  ASSERT_EQ(inf_tag_report(context, match, "post", "living", 1), INF_OK);
  EXPECT_EQ(inf_pool_report(context, match, "post", "mana", 1), INF_BAD_NAME);
  step();
  inf_kit_entry entry{.size = sizeof entry};
  ASSERT_EQ(inf_kit_get(context, match, 0, &entry, 1, &count), INF_OK);
  EXPECT_EQ(std::tuple(count, entry.kind, entry.amount, entry.capacity), std::tuple(2, INF_KIT_POOL, 12, 80));
  ASSERT_EQ(inf_kit_get(context, match, 1, &entry, 1, &count), INF_OK);
  EXPECT_STREQ(entry.name, "living");
  EXPECT_EQ(named("player").health, 5);
  const inf_vec3 point{};
  inf_trace_hit hit{.size = sizeof hit};
  EXPECT_EQ(inf_level_trace(context, match, &point, &point, &hit), INF_BAD_STATE);
}

}  // namespace
}  // namespace infinity::test

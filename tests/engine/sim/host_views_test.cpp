#include <array>
#include <cmath>
#include <limits>
#include <set>

#include <gmock/gmock.h>

#include "engine/core/vector.hpp"
#include "infinity/run.hpp"
#include "support/action_scenario.hpp"
#include "support/fight.hpp"

namespace infinity::test {
namespace {

using testing::HasSubstr;

constexpr double endless = std::numeric_limits<double>::infinity();

/// The player's eye is at (0, 0, 100), the post's axis at x = 600, and the door's near face at x = 975.
constexpr const char* gallery = R"(
match: {mode: endless}
arena:
  floor: [40m, 6m]
  boxes: [{name: door, center: [10m, 0, 150], size: [50, 6m, 300]}]
effects: {chill: {for: 2s, stacks: 3, tags: cold}}
characters:
  post: {health: 30, radius: 40, half_height: 100, brain: dummy, actions: {wall: {kind: barrier, size: [20, 200, 300], health: 50, duration: 3}}}
  mage:
    eye_height: 100
    tags: living
    pools: {mana: {max: 80, start: 30}}
    actions:
      bolt: {kind: projectile, damage: 10, speed: 600, radius: 5, pellets: 2}
      gun: {kind: hitscan, damage: 50, range: 30m}
      hex: {kind: cast, on_use: [{apply: chill}, {apply: chill}]}
      ray: {kind: beam, damage: 1, range: 30m, radius: 10, duration: 1}
      ring: {kind: area, radius: 2m, arc: 45, damage: 1, windup: 0.5, duration: 2, every: 1}
teams:
  blue: {members: [{character: post, name: post, at: [600, 0, 0], yaw: 180, control: host}]}
  red: {members: [{character: mage, name: player, at: [0, 0, 0], yaw: 0, control: host}]}
)";

class Gallery : public testing::Test {
 protected:
  Gallery() {
    match.on_event([this](const Event& event) {
      if (event.kind == EventKind::Impact) impacts.push_back(event);
    });
  }

  void use(std::string_view who, const std::string& action, int ticks = 1) {
    ASSERT_TRUE(match.set_intent(who, {.press = {action}}));
    wait(ticks);
  }

  void wait(int ticks) {
    for (int i = 0; i < ticks; ++i) match.step();
  }

  std::vector<ObjectView> all(ObjectKind kind) const {
    std::vector<ObjectView> views;
    match.objects(views);
    std::erase_if(views, [&](const ObjectView& view) { return view.kind != kind; });
    return views;
  }

  Match match{load(gallery), {.impacts = true}};
  std::vector<Event> impacts;
};

MATCHER_P(is_at, place, "") {
  return length(arg - place) < 1e-6;
}

TEST_F(Gallery, AHandleFollowsItsCombatantThroughAddsRemovalsAndRollback) {
  const Handle post = match.combatant(1).handle;
  EXPECT_EQ(post, handle_of("post"));
  wait(1);
  const Snapshot before = match.save();
  match.add("abe", "post", "blue", {-500, 0, 0});
  wait(1);
  EXPECT_EQ(match.find(post), 2);
  EXPECT_EQ(match.find(handle_of("abe")), 0);
  // The count stays, and the newcomer takes the slot.
  match.remove("abe");
  match.add("zed", "post", "blue", {-500, 0, 0});
  wait(1);
  EXPECT_EQ(match.find(post), 1);
  EXPECT_EQ(match.find(handle_of("abe")), std::nullopt);
  EXPECT_EQ(match.find(handle_of("zed")), 2);
  ASSERT_TRUE(match.restore(before));
  EXPECT_EQ(match.find(post), 1);
  EXPECT_EQ(match.find(handle_of("zed")), std::nullopt);
  EXPECT_EQ(match.find(Handle::None), std::nullopt);
}

TEST_F(Gallery, IntentsByHandleEqualThoseByNameAndAreTakenWholeOrNotAtAll) {
  Match named = match.fork();
  named.add("late", "mage", "red", {-500, 0, 0});
  named.set_intent("player", {.move = {0, 1}, .yaw = 400, .press = {"bolt", "hex"}});
  named.set_intent("late", {.aim = {0, 1, 0}, .press = {"gun"}});
  named.step();
  match.add("late", "mage", "red", {-500, 0, 0});
  const std::vector<AgentIntent> bad{{.who = handle_of("post"), .move = {1, 0}},
                                     {.who = handle_of("post"), .press = 2}};
  EXPECT_FALSE(match.set_intents(bad));
  EXPECT_EQ(match.input_error().message,
            "entry 1: 'press' can have a bit for each of the actions of 'post', which has 1");
  EXPECT_FALSE(match.set_intents(std::vector<AgentIntent>{{.who = Handle{7}}}));
  EXPECT_EQ(match.input_error().message, "entry 0: no combatant has the handle 7");
  const std::vector<AgentIntent> intents{
      {.who = handle_of("player"), .move = {0, 1}, .yaw = 400, .press = 0b101},
      {.who = handle_of("late"), .aim = {0, 1, 0}, .press = 0b10}};
  ASSERT_TRUE(match.set_intents(intents));
  wait(1);
  EXPECT_EQ(match.hash(), named.hash());
}

TEST_F(Gallery, ShotsFlyAtTheirSpeedAndKeepTheirIds) {
  use("player", "bolt");
  const std::vector<ObjectView> first = all(ObjectKind::Shot);
  wait(29);
  const std::vector<ObjectView> later = all(ObjectKind::Shot);
  ASSERT_EQ(later.size(), 2);
  EXPECT_NE(later[0].id, later[1].id);
  EXPECT_EQ(later[1].id, first[1].id);
  EXPECT_THAT(later[0].position, is_at(Vec3{300, 0, 100}));
  EXPECT_THAT(later[0].velocity, is_at(Vec3{600, 0, 0}));
  EXPECT_EQ(later[0].owner, handle_of("player"));
  EXPECT_EQ(later[0].name, "bolt");
  EXPECT_EQ(later[0].radius, 5);
  wait(30);
  ASSERT_EQ(impacts.size(), 2);
  EXPECT_EQ(impacts[0].target, "post");
  EXPECT_THAT(impacts[0].at, is_at(Vec3{560, 0, 100}));
  EXPECT_THAT(impacts[0].normal, is_at(Vec3{-1, 0, 0}));
}

TEST_F(Gallery, ABeamEndsAtTheLevelOrAtABarrier) {
  use("player", "ray");
  EXPECT_NEAR(all(ObjectKind::Beam).at(0).length, 975, 1e-6);
  EXPECT_THAT(impacts.at(0).at, is_at(Vec3{560, 0, 100}));
  use("post", "wall");
  const ObjectView wall = all(ObjectKind::Barrier).at(0);
  EXPECT_THAT(wall.position, is_at(Vec3{500, 0, 150}));
  EXPECT_EQ(wall.size, (Vec3{20, 200, 300}));
  EXPECT_EQ(wall.health, 49);
  EXPECT_NEAR(wall.remaining, 3 - 1.0 / 60, 1e-9);
  EXPECT_NEAR(all(ObjectKind::Beam).at(0).length, 490, 1e-6);
  use("player", "gun");
  EXPECT_THAT(impacts.back().at, is_at(Vec3{490, 0, 100}));
  EXPECT_THAT(impacts.back().normal, is_at(Vec3{-1, 0, 0}));
  EXPECT_EQ(impacts.back().target, "");
}

TEST_F(Gallery, AnAreaWarnsBeforeItIsActive) {
  use("player", "ring", 15);
  const ObjectView warning = all(ObjectKind::Area).at(0);
  EXPECT_FALSE(warning.active);
  EXPECT_EQ(warning.remaining, 0.25);
  wait(45);
  const ObjectView area = all(ObjectKind::Area).at(0);
  EXPECT_TRUE(area.active);
  EXPECT_EQ(area.id, warning.id);
  EXPECT_EQ(area.position, warning.position);
  EXPECT_EQ(std::tuple(area.radius, area.arc, area.remaining), std::tuple(200, 45, 1.5));
}

TEST_F(Gallery, AKitHasPoolsTagsAndEffectsAndACombatantItsOverkill) {
  use("player", "hex", 30);
  std::vector<KitView> kit;
  match.kit(0, kit);
  std::vector<std::tuple<KitKind, std::string_view, double, double, double>> rows;
  rows.reserve(kit.size());
  for (const KitView& view : kit)
    rows.emplace_back(view.kind, view.name, view.amount, view.capacity, view.remaining);
  EXPECT_EQ(rows, (decltype(rows){{KitKind::Pool, "mana", 30, 80, endless},
                                  {KitKind::Tag, "cold", 1, 1, endless},
                                  {KitKind::Tag, "living", 1, 1, endless},
                                  {KitKind::Effect, "chill", 2, 3, 1.5}}));
  EXPECT_EQ(kit.back().source, handle_of("player"));
  use("player", "gun");
  EXPECT_EQ(match.combatant(0).overkill, 50 - 30);
}

TEST_F(Gallery, TracesAndRoutesFollowADoorThroughRollbackAndRecordings) {
  const auto is_open = [&] {
    const bool has_route = !match.route("mage", {0, 0, 0}, {1500, 0, 0}).empty();
    EXPECT_EQ(has_route, !match.trace({0, 0, 100}, {1500, 0, 100}));
    EXPECT_EQ(has_route, !all(ObjectKind::Box).at(0).active);
    return has_route;
  };
  match.start_recording();
  const TraceHit hit = match.trace({0, 0, 100}, {1500, 0, 100}).value();
  EXPECT_THAT(hit.at, is_at(Vec3{975, 0, 100}));
  EXPECT_EQ(std::tuple(hit.distance, hit.normal.x, hit.box), std::tuple(975, -1, "door"));
  use("player", "gun");
  const Snapshot shut = match.save();
  ASSERT_TRUE(match.set_solid("door", false));
  EXPECT_FALSE(is_open());
  wait(1);
  EXPECT_TRUE(is_open());
  ASSERT_TRUE(match.restore(shut));
  wait(2);
  EXPECT_FALSE(is_open());
  match.set_solid("door", false);
  wait(2);
  EXPECT_TRUE(is_open());
  match.set_solid("door", std::nullopt);
  wait(1);
  EXPECT_FALSE(is_open());
  const ReplayReport replayed = replay(parse_recording(match.recording()).value.value()).value.value();
  EXPECT_TRUE(replayed.simulated);
  EXPECT_FALSE(replayed.difference);
}

TEST_F(Gallery, ABadQuerySaysWhy) {
  EXPECT_FALSE(match.set_solid("dor", true));
  EXPECT_THAT(match.input_error().message, HasSubstr("did you mean 'door'"));
  EXPECT_FALSE(match.trace({0, 0, 100}, {std::nan(""), 0, 0}));
  EXPECT_EQ(match.input_error().message, "'to' must be within 100 km of the origin");
  EXPECT_TRUE(match.route("maje", {}, {100, 0, 0}).empty());
  EXPECT_THAT(match.input_error().message, HasSubstr("did you mean 'mage'"));
  const Match open(load("duel"));
  EXPECT_EQ(open.route("weaver", {}, {300, 400, 0}).size(), 2);
}

TEST(HostViews, ReadingAndImpactsChangeNoFightAndArraysEqualSingleReadings) {
  const Scenario scenario = load(action_scenario, {"match.time_limit=3s"});
  const Fight plain = play(scenario);
  EXPECT_TRUE(plain.all(EventKind::Impact).empty());
  Match match(scenario, {.impacts = true});
  std::set<std::string> struck_with;
  match.on_event([&](const Event& event) {
    if (event.kind == EventKind::Impact) struck_with.insert(event.action);
  });
  std::vector<ObjectView> objects;
  std::vector<Decision> decisions;
  std::vector<PressView> presses;
  while (!match.over()) {
    match.step();
    match.objects(objects);
    std::set<std::uint64_t> ids;
    for (const ObjectView& object : objects) ASSERT_TRUE(ids.insert(object.id).second) << object.name;
    match.decisions(decisions);
    match.presses(presses);
    std::size_t pressed = 0;
    for (std::size_t i = 0; i < match.combatant_count(); ++i) {
      const Decision one = match.decision(i);
      ASSERT_EQ(std::tie(one.who, one.move, one.yaw, one.aim),
                std::tie(decisions[i].who, decisions[i].move, decisions[i].yaw, decisions[i].aim));
      for (std::size_t a = 0; a < match.combatant(i).action_count; ++a)
        pressed += match.action(i, a).pressed ? 1 : 0;
    }
    ASSERT_EQ(presses.size(), pressed);
    for (const PressView& press : presses) {
      const ActionView one = match.action(match.find(press.who).value(), press.action_index);
      ASSERT_EQ(std::tuple(one.name, handle_of(one.target), one.aim),
                std::tuple(press.action, press.target, press.aim));
    }
  }
  EXPECT_EQ(match.hash(), plain.result.hash);
  EXPECT_THAT(struck_with, testing::IsSupersetOf({"rifle", "bolt", "bomb", "ray", "pool"}));
}

constexpr const char* reported_kits = R"(
match: {mode: endless}
effects: {stun: {tags: stunned}}
brains:
  caster:
    any: [{to: dazed, when: tag.stunned}, {to: dry, when: mana < 10}, {to: fine, when: mana >= 10}]
    states: {fine: {do: [{press: zap}]}, dazed: {}, dry: {}}
characters:
  mage: {brain: caster, pools: {mana: {max: 50}}, actions: {hop: {kind: jump}, zap: {kind: hitscan, damage: 1, magazine: 9}}}
teams: {red: {members: [{character: mage, name: mage}]}, blue: {members: [dummy]}}
)";

const MatchOptions no_level{.host = {.trace = [](Vec3, Vec3) { return std::nullopt; }}};

TEST(HostReports, BrainsReadThePoolsAndTagsThatTheHostReports) {
  Match match(load(reported_kits), no_level);
  const auto next_state = [&] {
    match.step();
    return match.combatant(match.find("mage").value()).state;
  };
  EXPECT_EQ(next_state(), "fine");
  ASSERT_TRUE(match.report_pool("mage", "mana", 9));
  EXPECT_EQ(next_state(), "dry");
  ASSERT_TRUE(match.report_tag("mage", "stunned", true));
  EXPECT_EQ(next_state(), "dazed");
  const Snapshot dazed = read_snapshot(write_snapshot(match.save())).snapshot.value();
  match.report_tag("mage", "stunned", false);
  EXPECT_EQ(next_state(), "dry");
  ASSERT_TRUE(match.restore(dazed));
  EXPECT_EQ(next_state(), "dazed");
  match.report("mage", {.health = 0});
  match.step();
  match.report("mage", {.health = 1});
  EXPECT_EQ(next_state(), "fine");

  EXPECT_FALSE(match.report_pool("mage", "mama", 1));
  EXPECT_THAT(match.input_error().message, HasSubstr("did you mean 'mana'"));
  EXPECT_FALSE(match.report_pool("mage", "mana", -1));
  EXPECT_FALSE(match.report_tag("mage", "stuned", true));
  EXPECT_THAT(match.input_error().message, HasSubstr("did you mean 'stunned'"));
  EXPECT_FALSE(match.trace({}, {1, 1, 1}));
  EXPECT_EQ(match.input_error().fault, InputFault::State);
}

TEST(HostReports, AnArrayEqualsSingleReportsAndIsTakenWholeOrNotAtAll) {
  Match single(load(reported_kits), no_level);
  single.add("late", "mage", "red", {});
  Match whole = single.fork();
  const BodyReport body{{1, 2, 3}, {4, 5, 6}, 70, 8, false};
  for (const char* who : {"mage", "late"}) {
    single.report(who, body);
    single.report(who, "hop", {.running = true, .ready = false, .ammo = endless});
    single.report(who, "zap", {.ammo = 3});
    single.report_pool(who, "mana", 12);
  }
  const std::array ammo{endless, 3.0};
  const std::array pools{12.0};
  const std::vector<AgentReport> bad{{.who = whole.combatant(0).handle, .body = body},
                                     {.who = handle_of("mage"), .ammo = pools}};
  EXPECT_FALSE(whole.report(bad));
  EXPECT_EQ(whole.input_error().message,
            "entry 1: 'ammo' needs a number for each of the actions of 'mage', which has 2");
  const std::vector<AgentReport> agents{{handle_of("mage"), body, 0b01, 0b10, ammo, pools},
                                        {handle_of("late"), body, 0b01, 0b10, ammo, pools}};
  ASSERT_TRUE(whole.report(agents));
  single.step();
  whole.step();
  EXPECT_EQ(whole.hash(), single.hash());
  EXPECT_EQ(whole.action(whole.find("late").value(), 1).ammo, 3);
}

}  // namespace
}  // namespace infinity::test

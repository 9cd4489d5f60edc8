// A game's own recording, as the plain command line sees it.

#include <gmock/gmock.h>

#include "infinity/diagnose.hpp"
#include "infinity/registry.hpp"
#include "infinity/run.hpp"
#include "infinity/version.hpp"
#include "support/fight.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/program.hpp"
#include "tools/replay/recording_file.hpp"

namespace infinity::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* dark_yard = R"(
match: {mode: endless}
effects: {stun: {tags: stunned}}
brains:
  hunter:
    any: [{to: dazed, when: tag.stunned}]
    states:
      dark:
        choose: first
        transitions: [{to: hunt, when: time >= 0.5 and light > 40%}]
        states: {night: {when: light < 1%}, dusk: {do: [{shuffle: {stride: 2}}]}}
      hunt: {do: [face, approach, {press: {action: zap, when: mana > 5 and target_visible}}]}
      dazed: {transitions: [{to: hunt, when: not tag.stunned}]}
characters:
  hunter:
    brain: hunter
    pools: {mana: {max: 50}}
    actions: {zap: {kind: hitscan, damage: 1, magazine: 9}}
teams: {monsters: {members: [{character: hunter, name: hunter, at: [0, 0, 0]}]}, players: {members: []}}
)";

/// A wall from y = -200 to 200 stands at x = 300, and the light grows by 1% a tick from 20%.
struct YardGame {
  explicit YardGame(bool knows_routes = true) : match(scenario(), {.host = world(knows_routes)}) {
    match.start_recording();
    match.add("player", "dummy", "players", {900, 0, 0});
  }

  static Scenario scenario() {
    const auto light = [](const Situation& now, std::size_t) {
      return 0.2 + static_cast<double>(now.tick) / 100;
    };
    const auto shuffle = [](const Situation&, std::span<const double> stride, std::span<std::uint8_t> steps) {
      return Steering{.move = Vec2{0, ++steps[0] % static_cast<int>(stride[0]) == 0 ? 1.0 : -1.0}};
    };
    const Registry registry{{{.name = "light", .read = light, .unit = Unit::Share}},
                            {{"shuffle", shuffle, {{"stride", Unit::Count, 1}}, 1}}};
    const LoadResult loaded = parse_scenario(dark_yard, "yard.yaml", {.registry = &registry});
    return loaded.scenario.value();
  }

  static std::optional<HostHit> wall(Vec3 from, Vec3 to) {
    const double fraction = (300 - from.x) / (to.x - from.x);
    if (!(fraction >= 0 && fraction <= 1) || std::abs(from.y + fraction * (to.y - from.y)) > 200) return {};
    return HostHit{fraction, {-1, 0, 0}};
  }

  static HostWorld world(bool knows_routes) {
    if (!knows_routes) return {wall};
    return {wall, [](Vec3, Vec3 to, double, std::span<Vec3> corners) {
              corners[0] = {300, 300, 0};
              corners[1] = to;
              return std::size_t{2};
            }};
  }

  void play(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      match.report("hunter", {.position = at, .health = 100});
      match.report("hunter", "zap", {.ready = match.ticks() % 20 == 0, .ammo = 4});
      match.report("player", {.position = {900, 0, 0}, .health = 100});
      match.report_pool("hunter", "mana", 30);
      match.report_tag("hunter", "stunned", match.ticks() == 40);
      match.report_noise("", {0, 0, 0});
      match.step();
      const Vec2 move = match.decision(0).move;
      const Vec3 next = at + Vec3{10 * move.x, 10 * move.y, 0};
      if (!wall(at, next)) at = next;
    }
  }

  Vec3 at;
  Match match;
};

TEST(HostRecording, IsVerifiedAndExplainedWithoutItsGame) {
  YardGame game;
  game.play(200);
  const Shell shell;
  shell.write("game.rec", game.match.recording());
  EXPECT_TRUE(Json(shell.output({"replay", "game.rec", "--json", "--html", "game.html"}))["verified"].flag());
  EXPECT_THAT(shell.read("game.html"), HasSubstr(R"(data-kind="fight">)"));
  const auto why = [&](const std::string& tick) {
    return shell.output({"why", "game.rec", "--who", "hunter", "--tick", tick});
  };
  // The plain tick stops at `time`, and never reads the light.
  EXPECT_THAT(why("10"), HasSubstr("light is 0.3"));
  const auto tick = [&](const std::string& number) {
    return Json(shell.output({"why", "game.rec", "--who", "hunter", "--tick", number, "--json"}));
  };
  EXPECT_EQ(tick("10")["state"].text(), "dusk");
  EXPECT_EQ(tick("40")["state"].text(), "dazed");
  EXPECT_THAT(why("35"), HasSubstr("deg, hidden"));
  EXPECT_THAT(why("180"), HasSubstr("deg, visible"));
  EXPECT_TRUE(tick("180")["presses"][0]["started"].flag());
}

TEST(HostRecording, FollowsARollbackAndMayBeginInMidMatch) {
  YardGame game;
  game.play(20);
  game.match.start_recording();
  game.play(30);
  const Snapshot saved = game.match.save();
  game.play(9);
  ASSERT_TRUE(game.match.restore(saved));
  game.play(30);
  const Recording recording = parse_recording(game.match.recording()).value.value();
  EXPECT_EQ(recording.first_tick, 20);
  EXPECT_EQ(recording.frames.size(), 61);
  const ReplayReport report = replay(recording).value.value();
  EXPECT_TRUE(report.simulated && !report.difference);
  const Diagnosis diagnosis = diagnose(recording).value.value();
  EXPECT_EQ(diagnosis.brains.back().states.at(0).usage.times, 1);
}

TEST(HostRecording, ADiagnosisFindsWhoWalksAgainstTheGamesWall) {
  const Shell shell;
  for (const bool knows_routes : {true, false}) {
    YardGame game(knows_routes);
    game.play(600);
    shell.write("game.rec", game.match.recording());
    const Outcome outcome = shell.run({"diagnose", "game.rec", "--html", "page.html"});
    EXPECT_EQ(outcome.status, knows_routes ? 0 : 1) << outcome.out << outcome.err;
    if (knows_routes) {
      EXPECT_THAT(outcome.out, Not(HasSubstr("unused_action")));
      continue;
    }
    EXPECT_THAT(outcome.out, HasSubstr("walks against the level in `hunt`"));
    EXPECT_THAT(outcome.out, HasSubstr("infinity why game.rec --who hunter --over"));
    EXPECT_THAT(shell.read("page.html"), HasSubstr(R"(data-kind="fight">)"));
  }
  EXPECT_THAT(shell.run({"diagnose", "game.rec", "--matches", "5"}).err, HasSubstr("one match"));
  EXPECT_THAT(shell.run({"diagnose", "game.rec", "--shrink", "x.yaml"}).err, HasSubstr("cannot be shrunk"));
}

TEST(HostRecording, ChangesNoDecisionAndNoEvent) {
  YardGame recorded;
  YardGame plain;
  plain.match = Match(YardGame::scenario(), {.host = YardGame::world(true)});
  plain.match.add("player", "dummy", "players", {900, 0, 0});
  std::vector<std::string> heard[2];
  recorded.match.on_event([&](const Event& event) { heard[0].push_back(to_text(event)); });
  plain.match.on_event([&](const Event& event) { heard[1].push_back(to_text(event)); });
  recorded.play(200);
  plain.play(200);
  EXPECT_EQ(recorded.match.hash(), plain.match.hash());
  EXPECT_EQ(heard[0], heard[1]);
}

TEST(HostRecording, DamagedAnswersAreRefusedOrShowAsADifference) {
  YardGame game;
  game.play(2);
  const Recording whole = parse_recording(game.match.recording()).value.value();
  int noticed = 0;
  for (std::size_t i = 0; i < whole.frames[1].answers.size(); i += 3) {
    Recording damaged = whole;
    damaged.frames[1].answers[i] ^= 0x7E;
    const StudyResult<ReplayReport> report = replay(damaged);
    noticed += !report || report->difference ? 1 : 0;
  }
  EXPECT_GT(noticed, 50);
}

// `YardGame().play(200)` made it. It never changes.
TEST(HostRecording, TheFirstWithAnswersStillOpens) {
  const Recording recording = read_recording(read_file(source_dir() / "tests/tools/replay/samples/host.rec"));
  EXPECT_EQ(recording.frames.at(41).poses.at(0).state, 4);
  const ReplayReport report = replay(recording).value.value();
  EXPECT_EQ(report.simulated, recording.simulation_version == simulation_version());
  EXPECT_FALSE(report.difference);
}

}  // namespace
}  // namespace infinity::test

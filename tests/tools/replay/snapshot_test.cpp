#include <cstdlib>

#include <gmock/gmock.h>

#include "engine/sim/simulation.hpp"
#include "engine/state/state_hash.hpp"
#include "support/fight.hpp"
#include "support/files.hpp"
#include "tools/replay/fights.hpp"
#include "tools/replay/named_values.hpp"
#include "tools/replay/stored_scenario.hpp"
#include "tools/replay/stored_state.hpp"

namespace infinity::test {
namespace {

using testing::HasSubstr;

Match stepped(const Scenario& scenario, int ticks, const MatchOptions& options = {}) {
  Match match(scenario, options);
  while (match.ticks() < ticks) match.step();
  return match;
}

std::uint64_t final_hash(const Snapshot& snapshot) {
  Match match(snapshot.scenario(), {.seed = 999});
  EXPECT_TRUE(match.restore(snapshot));
  return match.run().hash;
}

TEST(Snapshot, TakesAMatchBackAndForward) {
  Match match = stepped(load("coop"), 100);
  const Snapshot early = match.save();
  Snapshot late = Match(load("duel")).save();
  const std::uint64_t hash = match.run().hash;
  match.save(late);
  ASSERT_TRUE(match.restore(early));
  EXPECT_EQ(match.ticks(), 100);
  EXPECT_EQ(match.run().hash, hash);
  ASSERT_TRUE(match.restore(early));
  ASSERT_TRUE(match.restore(late));
  EXPECT_TRUE(match.over());
  EXPECT_EQ(match.result().hash, hash);
}

TEST(Snapshot, AForkGoesItsOwnWayWithTheQueuedInputs) {
  Match match = stepped(load("duel"), 50);
  ASSERT_TRUE(match.add("third", "grunt", "red", {}));
  Match twin = match.fork();
  Match other = match.fork();
  ASSERT_TRUE(other.remove("third"));
  EXPECT_EQ(other.run().hash, Match(load("duel")).run().hash);
  EXPECT_EQ(twin.run().hash, match.run().hash);
  EXPECT_EQ(twin.result().combatants.size(), 3);
}

TEST(Snapshot, MutedRepeatsAreNotHeardTwice) {
  const Scenario scenario = load("duel");
  std::vector<std::string> expected;
  for (const Event& event : play(scenario).events) expected.push_back(to_text(event));
  std::vector<std::string> heard;
  Match match(scenario);
  match.on_event([&](const Event& event) { heard.push_back(to_text(event)); });
  while (!match.over()) {
    const Snapshot before = match.save();
    match.step();
    ASSERT_TRUE(match.restore(before));
    match.mute(true);
    match.step();
    match.mute(false);
  }
  EXPECT_EQ(heard, expected);

  heard.clear();
  ASSERT_TRUE(match.restore(Match(scenario).save()));
  match.run();
  EXPECT_EQ(heard, expected);
}

TEST(Snapshot, IsRefusedByAnotherScenarioAndInsideASubscriber) {
  const Snapshot snapshot = stepped(load("duel"), 10).save();
  Match other = stepped(load("coop"), 3);
  EXPECT_THAT(other.restore(snapshot).error, HasSubstr("'duel', not of 'coop'"));
  EXPECT_EQ(other.ticks(), 3);
  EXPECT_THAT(Match(load("duel", {"match.gravity=979"})).restore(snapshot).error,
              HasSubstr("other settings"));
  Match renamed(load("duel", {"name=rematch", "seed=5", "seeds=3"}));
  std::string error;
  renamed.on_event([&](const Event& /*event*/) { error = renamed.restore(snapshot).error; });
  renamed.step();
  EXPECT_THAT(error, HasSubstr("inside"));
  EXPECT_TRUE(renamed.restore(snapshot));
}

TEST(Snapshot, CarriesItsLevelButNotItsPath) {
  const ScratchFolder folder;
  const auto on_floor = [&](const std::string& file, const std::string& height) {
    const auto path = folder.write(file, "v -9 0 -9\nv 9 0 -9\nv 0 " + height + " 9\nf 1 2 3\n");
    return load("arena: {level: {file: '" + path.string() + "'}}\nexpect: [{golden: '" + path.string() +
                ".log'}]\n" +
                "teams: {a: {members: [{character: grunt, at: [0, 0]}]}, b: {members: [{character: dummy, "
                "at: [300, -300]}]}}");
  };
  Match match = stepped(on_floor("floor.obj", "1"), 20);
  const Snapshot snapshot = match.save();
  const std::string bytes = write_snapshot(snapshot);
  EXPECT_EQ(write_snapshot(stepped(on_floor("else/where.obj", "1"), 20).save()), bytes);
  EXPECT_FALSE(Match(on_floor("floor.obj", "1.5")).restore(snapshot));
  std::filesystem::remove(folder.path() / "floor.obj");
  EXPECT_EQ(final_hash(read_snapshot(bytes).snapshot.value()), match.run().hash);
}

TEST(Snapshot, InMidJumpBeamAndReloadPlaysOnInAnotherProcess) {
  const Scenario scenario = load(busy_yaml);
  if (const char* path = std::getenv("INFINITY_TEST_SNAPSHOT")) {
    EXPECT_EQ(final_hash(read_snapshot(read_file(path)).snapshot.value()), Match(scenario).run().hash);
    std::filesystem::remove(path);
    return;
  }
  const Snapshot snapshot = stepped(scenario, 6).save();
  const Combatant& hero = snapshot.state().roster[0];
  ASSERT_FALSE(hero.body.grounded);
  ASSERT_EQ(hero.actions[0].phase, Phase::Active);
  ASSERT_GT(hero.actions[1].reloaded_at, time_of(6));
  ASSERT_NE(hero.actions[1].reloaded_at, never);
  const ScratchFolder folder;
  const std::string path = folder.write("busy.snapshot", write_snapshot(snapshot));
  const std::string command = "INFINITY_TEST_SNAPSHOT='" + path + "' '" +
                              std::filesystem::read_symlink("/proc/self/exe").string() +
                              "' --gtest_brief=1 --gtest_filter='*InAnotherProcess'";
  EXPECT_EQ(std::system(command.c_str()), 0);  // NOLINT(bugprone-command-processor)
  EXPECT_FALSE(std::filesystem::exists(path));
}

TEST(Isolation, AMatchIsTheSameAfterAnyOther) {
  const Scenario scenario = load("showdown", {"match.time_limit=20"});
  const std::uint64_t alone = Match(scenario, {.seed = 2}).run().hash;
  Match(load("horde")).run();
  Simulation reused(scenario.model());
  for (const std::uint64_t seed : {1, 2}) {
    reused.start(seed, seed == 1);
    reused.run();
  }
  EXPECT_EQ(reused.result().hash, alone);
  EXPECT_EQ(Match(scenario, {.seed = 2}).run().hash, alone);
}

TEST(SnapshotBytes, AnyChangedByteOrCutIsRefused) {
  const std::string bytes = write_snapshot(stepped(load(busy_yaml), 6).save());
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    std::string changed = bytes;
    changed[i] = static_cast<char>(changed[i] ^ 1 << i % 8);
    ASSERT_THAT(read_snapshot(changed).error, HasSubstr("damaged")) << i;
    ASSERT_THAT(read_snapshot(bytes.substr(0, i)).error, HasSubstr(i == 0 ? "empty" : "cut short")) << i;
  }
  Match match(load(busy_yaml));
  match.start_recording();
  EXPECT_THAT(read_snapshot(match.recording()).error, HasSubstr("a recording, not a snapshot"));
}

/// Calls `visit` with each number and list in a state.
struct EachPart {
  std::function<void(const std::function<void(double)>&)> visit;

  template <class T>
  void operator()(std::string_view name, T& field) const {
    const T original = field;
    if constexpr (std::is_same_v<T, double>) {
      visit([&](double value) { field = value; });
    } else if constexpr (std::is_scalar_v<T>) {
      visit([&](double value) {
        field = static_cast<T>(std::isfinite(value) ? std::llround(value) : 1LL << 62);
      });
    } else if constexpr (shape_of<T>() == Shape::Record) {
      for_each_field(field, *this);
    } else if constexpr (shape_of<T>() == Shape::List) {
      // Of a long list, the first few stand for the rest.
      for (std::size_t i = 0; i < std::min<std::size_t>(field.size(), 3); ++i) (*this)(name, field[i]);
      if constexpr (requires { field.clear(); })
        visit([&](double value) { field.resize(value < 0 ? 0 : original.size() + 1); });
    }
    field = original;
  }
};

// A checksum stops damage. This is for bytes that were written wrongly, and relies on the sanitizers too.
TEST(SnapshotBytes, AStateWithAnyFieldWrongIsRefusedOrSafeToStep) {
  const Scenario scenario = load(
      busy_yaml, {"brains.dummy={start: walk, states: {walk: {every: 0.2, do: [{press: {action: fire, every: "
                  "0.01}}], patterns: "
                  "{round: [{patrol: {points: [[0, 400], [0, 800]]}}], rest: [take_cover]}}}}",
                  "teams.blue.members=[{character: mystic, brain: dummy, at: [500, 0]}]",
                  "characters.mystic.actions.skill1.seconds=0.1", "characters.mystic.actions.dash=null"});
  const StoredScenario stored = store_scenario(*scenario.model());
  Simulation simulation(scenario.model());
  State state = stepped(scenario, 6).save().state();
  int refused = 0;
  int stepped_on = 0;
  EachPart{[&](const std::function<void(double)>& set) {
    for (const double value : {-2e18, -2.0, 2.0, 99.0, 2147483647.0, 2e18, std::nan("")}) {
      set(value);
      try {
        simulation.restore(decode_state(encode_state(state), stored.characters, *scenario.model()));
        for (int tick = 0; tick < 8; ++tick) simulation.step();
        for (const CombatantResult& combatant : simulation.result().combatants)
          EXPECT_TRUE(std::isfinite(length(combatant.at) + combatant.yaw));
        ++stepped_on;
      } catch (const BadBytes&) {
        ++refused;
      }
    }
  }}("state", state);
  EXPECT_GT(refused, 500);
  EXPECT_GT(stepped_on, 500);
}

TEST(SnapshotBytes, AFieldThatIsMissingTakesItsDefaultAndAnUnknownOneIsSkipped) {
  const Scenario scenario = load("showdown");
  const State state = stepped(scenario, 300).save().state();
  std::string bytes = encode_state(state);
  for (std::size_t at = 0; (at = bytes.find("\7history")) != std::string::npos;) bytes[at + 1] = 'H';
  State expected = state;
  for (Combatant& self : expected.roster) self.history.assign(self.history.size(), {});
  ASSERT_NE(hash_of(expected), hash_of(state));
  EXPECT_EQ(hash_of(decode_state(bytes, store_scenario(*scenario.model()).characters, *scenario.model())),
            hash_of(expected));
}

TEST(SnapshotBytes, CharactersAreFoundAgainInAReleaseWithMoreOfThem) {
  const std::string teams =
      "teams: {a: {members: [{character: weaver, health: 77}]}, b: {members: [mystic]}}";
  const Scenario old = load(teams);
  Match match = stepped(old, 30);
  Simulation later(load(teams + "\ncharacters: {aardvark: {health: 1}}").model());
  later.restore(decode_state(encode_state(match.save().state()), store_scenario(*old.model()).characters,
                             later.model()));
  later.run();
  EXPECT_EQ(later.result().hash, match.run().hash);
}

}  // namespace
}  // namespace infinity::test

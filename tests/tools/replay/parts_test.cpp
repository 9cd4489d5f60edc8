// Recordings that are written and read part by part.

#include <numeric>

#include <gmock/gmock.h>

#include "infinity/run.hpp"
#include "support/fight.hpp"
#include "support/program.hpp"
#include "tools/replay/fights.hpp"
#include "tools/replay/recorder.hpp"
#include "tools/replay/recording_file.hpp"

namespace infinity::test {
namespace {

/// A match's file, cut every so many ticks. After tick `nudged`, the first combatant has a hit point less.
std::vector<std::string> parts_of(const Scenario& scenario, Ticks every, Ticks nudged = -1) {
  Simulation simulation(scenario.model());
  simulation.listen(true);
  simulation.start(scenario.seed());
  Recorder recorder(simulation, CollisionBackend::Native);
  std::vector<std::string> parts;
  while (!simulation.over()) {
    if (simulation.state().tick % every == 0)
      parts.push_back(write_part(recorder.take_part(simulation), Part::Continued));
    simulation.step_to_limit();
    if (simulation.state().tick == nudged + 1) {
      State state = simulation.state();
      state.roster[0].health -= 1;
      simulation.restore(state);
    }
    recorder.add_tick(simulation);
  }
  parts.push_back(write_part(recorder.recording(simulation), Part::Last));
  return parts;
}

std::string file_of(const std::vector<std::string>& parts) {
  return std::accumulate(parts.begin(), parts.end(), std::string());
}

TEST(Parts, ReadAndReplayAsTheWholeDoes) {
  // In the raid, summons and their characters arrive in later parts.
  for (const Scenario& scenario : {load(busy_yaml), load("raid"), load("duel")}) {
    const Recording whole = record(scenario);
    const Shell shell;
    const std::string file = file_of(parts_of(scenario, 1 + whole.result.ticks / 7));
    ASSERT_TRUE(write_recording(read_recording(file)) == write_recording(whole)) << scenario.name();

    std::size_t events = 0;
    const auto streamed =
        replay_file(shell.write("a.rec", file).string(), {.on_event = [&](const Event&) { ++events; }});
    ASSERT_EQ(streamed.error, "");
    EXPECT_TRUE(streamed->simulated && !streamed->difference);
    EXPECT_EQ(events, whole.events.size());
    EXPECT_EQ(to_text(*streamed), to_text(*replay(whole)));
  }
}

TEST(Parts, ADifferenceIsNamedOnEitherSideOfACut) {
  const Shell shell;
  for (const Ticks tick : {8, 9, 10}) {
    const auto report =
        replay_file(shell.write("a.rec", file_of(parts_of(load(busy_yaml), 5, tick))).string());
    const Difference difference = report->difference.value();
    EXPECT_EQ(difference.tick, tick);
    EXPECT_THAT(difference.fields, testing::ElementsAre(DifferingField{"hero", "health"}));
    EXPECT_EQ(difference.values, std::pair(std::string("99"), std::string("100")));
    EXPECT_EQ(report->recording.result.ticks, 20);
  }
}

TEST(Parts, AnyChangedByteOrCutOrMissingPartIsRefused) {
  using testing::HasSubstr;
  std::vector<std::string> parts = parts_of(load(busy_yaml), 10);
  const std::string file = file_of(parts);
  for (std::size_t i = parts[0].size(); i < file.size();
       i += i % 64 < 24 || i < parts[0].size() + 24 ? 1 : 40) {
    std::string changed = file;
    changed[i] = static_cast<char>(changed[i] ^ 1 << i % 8);
    ASSERT_THAT(parse_recording(changed).error, HasSubstr("damaged")) << i;
    ASSERT_THAT(parse_recording(file.substr(0, i)).error, HasSubstr("cut short")) << i;
  }
  EXPECT_THAT(parse_recording(parts[0] + parts[2]).error, HasSubstr("do not follow each other"));
  EXPECT_THAT(parse_recording(parts[1] + parts[2]).error, HasSubstr("SCEN is missing"));
  const Shell shell;
  const std::string cut = shell.write("cut.rec", parts[0] + parts[1]).string();
  EXPECT_EQ(replay_file(cut).error, "cannot read " + cut + ": it is cut short");
}

TEST(Parts, OfALongerMatchAreMoreAndNoLarger) {
  const auto pieces_of = [](const char* seconds) {
    const Scenario crowd = load(R"(
match: {mode: endless}
arena: {floor: [8000, 8000]}
teams: {red: {members: [{character: dummy, count: 500}]}}
)",
                                {std::string("match.time_limit=") + seconds});
    std::vector<std::size_t> sizes;
    const auto keep = [&](std::string_view bytes) { sizes.push_back(bytes.size()); };
    EXPECT_FALSE(run_match(crowd, {.on_recording = keep})->recording);
    return sizes;
  };
  const std::vector<std::size_t> brief = pieces_of("6");
  const std::vector<std::size_t> longer = pieces_of("18");
  EXPECT_EQ(brief.size(), 2);  // 300 ticks of 500 fill a part
  EXPECT_EQ(longer.size(), 4);
  EXPECT_THAT(longer, testing::Each(testing::Le(brief[0] + 100)));  // the first has the scenario's text
}

}  // namespace
}  // namespace infinity::test

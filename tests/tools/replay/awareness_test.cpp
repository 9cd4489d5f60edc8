#include <functional>

#include <gmock/gmock.h>

#include "engine/state/state.hpp"
#include "support/fight.hpp"
#include "support/sense_scenario.hpp"

namespace infinity::test {
namespace {

TEST(Awareness, SurvivesRollbackAndAFile) {
  const Scenario scenario = load(sense_scenario);
  const MatchResult whole = Match(scenario).run();
  ASSERT_GT(whole.combatants[0].shots, 0);
  Match match(scenario);
  while (!match.over()) {
    const Snapshot before = match.save();
    for (int i = 0; i < 20; ++i) match.step();
    const SnapshotResult read = read_snapshot(write_snapshot(before));
    ASSERT_TRUE(read.snapshot) << read.error;
    ASSERT_TRUE(match.restore(*read.snapshot));
    for (int i = 0; i < 97; ++i) match.step();
  }
  EXPECT_EQ(match.hash(), whole.hash);
}

TEST(Awareness, OneThatNoMatchCouldReachIsRefused) {
  const Scenario scenario = load(sense_scenario);
  Match match(scenario);
  while (match.save().state().roster[0].aware.beliefs.empty() && !match.over()) match.step();
  ASSERT_FALSE(match.over());
  const auto error_after = [&](const std::function<void(Awareness&)>& change) {
    State state = match.save().state();
    change(state.roster[0].aware);
    return read_snapshot(write_snapshot({scenario, state})).error;
  };
  using testing::HasSubstr;
  EXPECT_EQ(error_after([](Awareness&) {}), "");
  EXPECT_THAT(error_after([](Awareness& it) { it.beliefs[0].state = 9; }), HasSubstr("beliefs"));
  EXPECT_THAT(error_after([](Awareness& it) { it.beliefs[0].who = {}; }), HasSubstr("beliefs"));
  EXPECT_THAT(error_after([](Awareness& it) { it.beliefs[0].sensed = -5; }), HasSubstr("beliefs"));
  EXPECT_THAT(error_after([](Awareness& it) { it.beliefs.resize(17, it.beliefs[0]); }), HasSubstr("beliefs"));
  EXPECT_THAT(error_after([](Awareness& it) { it.trail.pop_back(); }), HasSubstr("trail"));
  EXPECT_THAT(error_after([](Awareness& it) { it.acquired = 1 << 20; }), HasSubstr("acquired"));
  EXPECT_THAT(error_after([](Awareness& it) { it.heard = 1 << 20; }), HasSubstr("heard"));
}

}  // namespace
}  // namespace infinity::test

#include <gmock/gmock.h>

#include "support/fight.hpp"
#include "support/objective_scenario.hpp"
#include "tools/study/match_row.hpp"
#include "tools/study/matrix.hpp"

namespace infinity::test {
namespace {

TEST(StudiesOfObjectives, ARowCountsWhatSummonsDealUnderTheirOwner) {
  const Scenario scenario = load(
      objective_scenario, {"arena.boxes=[]", "match.time_limit=4s", "characters.imp.actions.claw.range=30m",
                           "brains.charge.states.fight.do=[face, {press: claw}]"});
  double by_summons = 0;
  double by_caller = 0;
  for (const Event& event : play(scenario).all(EventKind::Damage)) {
    if (event.by.starts_with("caller")) (event.by == "caller" ? by_caller : by_summons) += event.amount;
  }
  ASSERT_GT(by_summons, 0);

  const RowRecorder recorder(*scenario.model());
  MatchRow row = recorder.blank();
  Simulation simulation(scenario.model());
  simulation.listen(true);
  for (simulation.start(scenario.seed()); !simulation.over(); recorder.add_tick(simulation, row))
    simulation.step();
  recorder.add_end(simulation, row);
  // The archer's gun has the first column.
  EXPECT_THAT(layout_of(*scenario.model()).roles[1].weapons, testing::ElementsAre("claw", "imp/claw"));
  EXPECT_EQ(row.weapon_damage[1], by_caller);
  EXPECT_EQ(row.weapon_damage[2], by_summons);
  EXPECT_EQ(row.tallies[1].damage_dealt, by_caller + by_summons);
}

TEST(StudiesOfObjectives, ADuelKeepsOnlyTheWaysToWinThatNeedNoMember) {
  const std::string second_way = "match.win.guards=held.yard.guards > 1s";
  std::vector<std::string> overrides =
      duel_overrides(*load(objective_scenario, {second_way}).model(), "imp", "imp");
  overrides.insert(overrides.begin(), second_way);
  const auto model = load(objective_scenario, overrides).model();
  EXPECT_FALSE(model->objectives.win[0].is_constant());
  EXPECT_TRUE(model->objectives.win[1].is(0));
}

}  // namespace
}  // namespace infinity::test

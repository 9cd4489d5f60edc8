#include <set>

#include <gtest/gtest.h>

#include "engine/sim/simulation.hpp"
#include "support/fight.hpp"
#include "support/files.hpp"

namespace infinity::test {
namespace {

TEST(Showdown, EveryStatePatternAndTheTeamworkOccur) {
  const Scenario scenario = load("showdown");
  const std::set<std::string> all{"idle",    "move",          "attack",       "damage", "die",
                                  "chaotic", "strafing_jump", "cover_attack", "weaver"};
  std::set<std::string> seen;
  for (std::uint64_t seed = 1; seed <= 1000 && seen != all; ++seed) {
    Match match(scenario, {.seed = seed});
    match.on_event([&](const Event& event) {
      if (event.kind == EventKind::State) seen.insert(event.to);
      if (event.kind == EventKind::Pattern) seen.insert(event.pattern);
      if (event.kind == EventKind::Reaction) seen.insert(event.ally);
    });
    match.run();
  }
  EXPECT_EQ(seen, all);
}

TEST(Duel, NoPairingOfHeroesIsAForegoneConclusion) {
  constexpr int matches = 300;
  const std::vector<std::string> heroes{"ironclad", "weaver", "mystic"};
  for (std::size_t red = 0; red < heroes.size(); ++red) {
    for (std::size_t blue = red; blue < heroes.size(); ++blue) {
      Simulation simulation(load("duel", {"teams.red.members=[" + heroes[red] + "]",
                                          "teams.blue.members=[" + heroes[blue] + "]"})
                                .model());
      std::map<TeamIndex, int> outcomes;
      for (int seed = 1; seed <= matches; ++seed) {
        simulation.start(seed);
        simulation.run();
        ++outcomes[simulation.state().winner];
      }
      for (const auto& [winner, count] : outcomes) {
        EXPECT_LE(count, 0.8 * matches)
            << heroes[red] << " against " << heroes[blue] << ", outcome " << winner;
      }
    }
  }
}

TEST(Evasion, APerfectLeadAlwaysHitsAStraightRunnerAndTheRunnersKeepTheirRange) {
  const Fight fight = play("evasion");
  for (const auto& [range, name] : {std::pair{500, "05m"}, {1000, "10m"}, {2000, "20m"}}) {
    const CombatantResult& shooter = fight[std::string("vs_straight_") + name];
    EXPECT_EQ(shooter.shots, 17 * 4);
    EXPECT_EQ(shooter.hits, shooter.shots);
    for (const std::string way : {"straight_", "slow_", "fast_", "chaotic_"}) {
      const auto runner = fight.track(way + name);
      const auto gunner = fight.track("vs_" + way + name);
      double mean = 0;
      for (std::size_t i = 0; i < runner.size(); ++i)
        mean += length(runner[i].body.position - gunner[i].body.position);
      EXPECT_NEAR(mean / static_cast<double>(runner.size()), range, 0.15 * range) << way << name;
    }
  }
}

TEST(Examples, TheyRunUnchanged) {
  SKIP_WITHOUT(shared_path("examples"));
  for (const std::string name : {"smallest", "showdown", "custom_brain", "giant_turns_first"}) {
    EXPECT_FALSE(play(shared_path("examples/" + name + ".yaml").string()).all(EventKind::Damage).empty())
        << name;
  }
}

}  // namespace
}  // namespace infinity::test

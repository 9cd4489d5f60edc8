#include <cmath>

#include <gtest/gtest.h>

#include "support/fight.hpp"

namespace infinity::test {
namespace {

/// The stochastic square law: the next to fall is a blue with probability red / (red + blue).
double chance_of_red(int red, int blue) {
  std::vector<double> row(static_cast<std::size_t>(blue) + 1);
  row[0] = 1;
  for (int r = 1; r <= red; ++r) {
    for (int b = 1; b <= blue; ++b) row[b] = (r * row[b - 1] + b * row[b]) / (r + b);
  }
  return row.back();
}

TEST(Lanchester, DuelsFollowTheSquareLaw) {
  constexpr int matches = 1500;
  for (const auto& [red, blue, published] : {std::tuple{2, 1, 0.833}, {6, 5, 0.697}, {12, 10, 0.769}}) {
    const double expected = chance_of_red(red, blue);
    EXPECT_NEAR(expected, published, 0.0005);
    // Each tick it fires with a chance of 0.5%, so that two seldom fire at once.
    const Scenario duel =
        load(R"(
characters:
  unit: {health: 1, brain: random_fire, actions: {fire: {kind: hitscan, damage: 1}}}
brains:
  random_fire: {states: {s: {do: [{press: {action: fire, when: roll < 0.005}}], transitions: [{to: s}]}}}
teams:
  red: {spawn: {at: [-10m, 0, 0], radius: 8m}, members: [unit]}
  blue: {spawn: {at: [10m, 0, 0], radius: 8m}, members: [unit]}
)",
             {"teams.red.members=[{character: unit, count: " + std::to_string(red) + "}]",
              "teams.blue.members=[{character: unit, count: " + std::to_string(blue) + "}]"});
    double wins = 0;
    for (std::uint64_t seed = 1; seed <= matches; ++seed)
      wins += Match(duel, {.seed = seed}).run().winner == "red" ? 1 : 0;
    EXPECT_NEAR(wins / matches, expected, 3.5 * std::sqrt(expected * (1 - expected) / matches)) << red;
  }
}

}  // namespace
}  // namespace infinity::test

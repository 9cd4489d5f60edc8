#include <gmock/gmock.h>

#include "infinity/why.hpp"
#include "support/loading.hpp"

namespace infinity::test {
namespace {

TEST(WhyKit, ShowsAStatWithTheEffectsBehindIt) {
  const Scenario scenario(load_text(R"(
effects:
  chilled: {for: 3s, stacks: 2, multiply: {move_speed: 0.5}}
  boots: {add: {move_speed: 200, max_shield: 5}}
characters:
  a:
    move_speed: 600
    effects: boots
    pools: {shield: {max: 20, absorbs: true}}
    triggers: [{event: spawn, apply: chilled}, {event: spawn, apply: chilled}]
teams: {red: {members: [a]}, blue: {members: [dummy]}}
)"));
  const auto moment = explain_tick(scenario, {.who = "red1", .tick = 60});
  ASSERT_EQ(moment.error, "");
  const std::string text = to_text(*moment);
  for (const char* line : {"shield 20 of 25\n", "chilled, 2 stacks, from red1, for another 2",
                           "move_speed 200 cm/s, from 600 cm/s; boots +200 cm/s; chilled x0.5, 2 times\n",
                           "max_shield 25, from 20; boots +5\n"})
    EXPECT_THAT(text, testing::HasSubstr(line));
}

}  // namespace
}  // namespace infinity::test

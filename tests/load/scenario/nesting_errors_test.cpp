#include <gtest/gtest.h>

#include "support/loading.hpp"

namespace infinity::test {
namespace {

void expect_of_brain(const std::string& brain, const std::string& message,
                     Severity severity = Severity::Error) {
  expect_marked(
      "teams: {red: {members: [{character: dummy, brain: b}]}, blue: {members: [dummy]}}\nbrains:\n  b: " +
          brain,
      message.empty() ? std::vector<std::string>{} : std::vector{message}, severity);
}

TEST(NestingErrors, EachSlipIsNamedAtItsPlace) {
  expect_of_brain("{states: {a: {states: {@a: {}}}}}", "there is another state 'a'");
  expect_of_brain("{states: {p: {start: @z, states: {a: {}}}, z: {}}}", "'z' is no child of 'p'");
  expect_of_brain("{states: {p: {start: @shot, states: {shoot: {}}}}}", "did you mean 'shoot'");
  expect_of_brain("{states: {p: {start: a, choose: @best, states: {a: {}}}}}", "'start' fixes that");
  expect_of_brain("{states: {p: {choose: @bets, states: {a: {}}}}}", "best");
  expect_of_brain("{states: {p: {rethink: @0, states: {a: {}}}}}", "rethink");
  expect_of_brain("{states: {a: {rethink: @1}}}", "'states' of its own");
  expect_of_brain("{states: {p: {states: @[a]}}}", "map");
  expect_of_brain("{states: {p: {patterns: {x: []}, states: {a: {patterns: @{y: []}}}}}}",
                  "has 'patterns' already");
  expect_of_brain("{states: {a: {when: in.@bb}, b: {}}}", "unknown state 'bb'");
  expect_of_brain("{states: {p: {choose: best, states: {a: {score: '@random(0, 1)'}}}}}", "random");
  expect_of_brain("{states: {a: {on_enter: [{set: {@mises: 1}}]}}, stats: {misses: 0}}",
                  "did you mean 'misses'");
  expect_of_brain("{states: {a: {}}, stats: {@health: 1}}", "built-in stat");
  expect_of_brain("{states: {a: {}, b: {token: @x}}}", "the brain has no 'tokens'");
  expect_of_brain("{tokens: {melee: 1}, states: {a: {}, b: {token: @mele}}}", "did you mean 'melee'");
  expect_of_brain("{tokens: {melee: @1.5}, states: {a: {}}}", "melee");
  expect_of_brain("{tokens: {melee: 1}, states: {@a: {token: melee}}}", "a life cannot start in 'a'");
  expect_of_brain("{states: {a: {stats: {targeting: {@scor: 1}}}}}", "did you mean 'score'");
  expect_of_brain("{states: {a: {stats: {targeting: {among: @201}}}}}", "among");
  expect_of_brain("{states: {a: {stats: {targeting: {otherwise: @neerest}}}}}", "nearest");
}

TEST(NestingErrors, KeysAndGuardsThatDoNothingAreWarnedOf) {
  constexpr Severity warning = Severity::Warning;
  expect_of_brain("{states: {p: {states: {a: {score: @1}}}}}", "'score' does nothing", warning);
  expect_of_brain("{states: {p: {choose: best, stickiness: @1, states: {a: {}}}}}",
                  "'stickiness' does nothing", warning);
  expect_of_brain("{states: {p: {states: {a: {when: @angle > 200}, b: {}}}}}", "can never hold", warning);
  const std::string rules = "p: {transitions: [{to: z, when: hit}], states: {a: {transitions: [";
  expect_of_brain("{states: {" + rules + "@{to: a, when: hit}]}}}, z: {}}}", "can never fire", warning);
  expect_of_brain("{states: {" + rules + "{to: a, when: hit}]}}}, z: {when: grounded}}}", "", warning);
}

TEST(NestingErrors, DepthAndBreadthHaveLimits) {
  const auto levels = [](int count) {
    std::string text;
    for (int level = 1; level <= count; ++level)
      text += std::string("{states: {") + (level == 17 ? "@s" : "s") + std::to_string(level) + ": ";
    return text + "{}" + repeated("}}", static_cast<std::size_t>(count));
  };
  expect_of_brain(levels(16), "", Severity::Warning);
  expect_of_brain(levels(20), "over the limit of 16 levels of states");
  std::string children;
  for (int child = 0; child < 65; ++child) children += "c" + std::to_string(child) + ": {}, ";
  expect_of_brain("{states: {p: {states: @{" + children + "}}}}", "over the limit of 64 children");
}

}  // namespace
}  // namespace infinity::test

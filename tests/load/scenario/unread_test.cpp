#include <gtest/gtest.h>

#include "support/loading.hpp"

namespace infinity::test {
namespace {

TEST(Unread, EachNameThatChangesNothingIsWarnedOfOnce) {
  expect_marked(two_teams + R"(
effects:
  @cursed: {tags: [@evil], add: {luck: 1}}
characters:
  a:
    stats: {@luck: 1, @fire: 2}
    pools: {@mana: {max: 5}}
    actions: {fire: {kind: hitscan}}
    triggers: [{event: hurt, when: ready.fire, set: {luck: 3}}]
  b: {extends: a, stats: {luck: 2}}
)",
                {"the effect 'cursed' changes nothing", "the tag 'evil' changes nothing",
                 "the stat 'luck' changes nothing", "the stat 'fire' changes nothing",
                 "the pool 'mana' changes nothing"},
                Severity::Warning);
}

TEST(Unread, EveryWayOfReadingOneCounts) {
  EXPECT_EQ(report(parse_scenario(two_teams + R"(
effects:
  base: {tags: [on-fire, control, curse]}
  child: {extends: base}
  innate: {}
characters:
  a:
    stats: {power: 1, bulk: 2, price: 3}
    immune: control
    effects: innate
    pools: {shield: {max: bulk, absorbs: true}, rage: {max: 1}, heat: {max: 1}, health: {regen: 1}}
    mitigation: amount * source.power * tag.on-fire + rage_fraction + max_heat
    triggers: [{event: hurt, apply: child}, {event: kill, remove: curse}]
  b: {extends: a, pools: {shield: {max: 9}}}
)",
                                  "t.yaml", {.read_elsewhere = {"sum(red, price)"}})),
            "");
}

}  // namespace
}  // namespace infinity::test

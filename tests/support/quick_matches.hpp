#pragma once

#include <string_view>

namespace infinity::test {

/// The places of the teams below in a result, which lists them by name.
inline constexpr std::size_t blue = 0;
inline constexpr std::size_t red = 1;

/// A match of a tick or two with a known win rate. Red shoots at once if `roll < chance`, which is 0.3;
/// otherwise blue shoots first. One shot of red's 100 damage kills.
inline constexpr std::string_view coin_yaml = R"(
name: coin
tick_rate: 10
match: {time_limit: 1}
arena: {floor: [1000, 1000], fence: false}
characters:
  gambler:
    brain: gambler
    stats: {chance: 0.3, unused: 1}
    actions: {shoot: {kind: hitscan, damage: 100, range: 1000, cooldown: 10}}
  sentry:
    brain: sentry
    actions: {shoot: {kind: hitscan, damage: 100, range: 1000, cooldown: 10}}
brains:
  gambler:
    start: wait
    states:
      wait: {transitions: [{to: fire, when: roll < chance}]}
      fire: {do: [{press: shoot}]}
  sentry:
    start: wait
    states:
      wait: {do: [{press: {action: shoot, after: 0.1}}]}
teams:
  red: {members: [{character: gambler, at: [-200, 0, 0]}]}
  blue: {members: [{character: sentry, at: [200, 0, 0]}]}
)";

/// Two heroes who are alike, near each other and frail, so that a real fight takes a second or two.
inline constexpr std::string_view mirror_yaml = R"(
name: mirror
tick_rate: 30
match: {time_limit: 10}
arena: {floor: [2000, 2000]}
characters:
  hero: {extends: weaver, health: 50, aim_error: 5}
teams:
  red: {spawn: {at: [-400, 0, 0], radius: 150}, members: [hero]}
  blue: {spawn: {at: [400, 0, 0], radius: 150}, members: [hero]}
)";

}  // namespace infinity::test

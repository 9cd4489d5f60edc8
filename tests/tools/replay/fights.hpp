#pragma once

#include <string_view>

namespace infinity::test {

/// A scripted second at 20 Hz. At tick 6 the hero is in the air, its beam burns, its gun reloads and the shot
/// flies. The beam hurts the post in tick 4.
inline constexpr std::string_view busy_yaml = R"(
name: busy
tick_rate: 20
match: {time_limit: 1}
arena: {floor: [2000, 2000]}
characters:
  acrobat:
    actions:
      jump: {kind: jump}
      beam: {kind: beam, damage: 10, duration: 0.5, range: 5000}
      gun: {kind: projectile, damage: 20, speed: 1000, magazine: 1, reload: 0.5}
teams:
  red:
    members:
      - character: acrobat
        name: hero
        at: [0, 0, 0]
        script: [{time: 0.1, press: gun}, {time: 0.2, press: [beam, jump]}, {time: 0.7, press: gun}]
  blue: {members: [{character: dummy, name: post, at: [500, 0, 0]}]}
)";

}  // namespace infinity::test

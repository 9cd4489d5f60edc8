#pragma once

namespace infinity::test {

/// A deathmatch that uses nesting, choices, tokens, a state's outcomes and a map of `targeting`.
inline constexpr const char* nested_scenario = R"(
match: {mode: deathmatch, time_limit: 10s, respawn: 0.5}
effects: {rushing: {for: 1s, multiply: {move_speed: 1.5}}}
brains:
  pack:
    stats: {bites: 0}
    tokens: {bite: 1}
    any: [{to: down, when: dead}]
    states:
      hunt:
        choose: best
        rethink: 0.3
        stickiness: 0.1
        do: [face]
        states:
          attack:
            token: bite
            score: 2
            when: since.attack > 0.5
            on_enter: [{set: {bites: bites + 1}}, {apply: rushing}]
            on_exit: [{heal: state_time}]
            do: [approach, {press: bite}]
            transitions: [{to: prowl, when: state_time > 2}]
          prowl:
            choose: random
            rethink: 1
            every: 0.7
            patterns: {quiet: [], loud: [{press: {action: bark, every: 0.4}}]}
            states:
              left: {score: 1 + bites, do: [circle]}
              back: {stats: {targeting: {score: -distance}}, do: [{strafe: {amplitude: 1 + state_time}}]}
      down: {}
characters:
  wolf:
    brain: pack
    targeting: {where: target_visible, score: -target.health, stickiness: 10, otherwise: nearest}
    actions: {bite: {kind: melee, damage: 30, cooldown: 0.4}, bark: {kind: hitscan, damage: 1}}
teams:
  red: {spawn: {at: [-3m, 0], radius: 2m}, members: [{character: wolf, count: 3}]}
  blue: {spawn: {at: [3m, 0], radius: 2m}, members: [{character: wolf, count: 3}]}
)";

}  // namespace infinity::test

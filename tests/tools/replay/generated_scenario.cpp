#include "tools/replay/generated_scenario.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <rapidcheck.h>

namespace infinity::test {

int pick(int low, int high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

namespace {

using Texts = std::vector<std::string>;

constexpr int states = 3;
constexpr int actions = 4;
constexpr int characters = 3;
constexpr int effects = 3;

std::string one_of(const Texts& choices) {
  return choices[pick(0, static_cast<int>(choices.size()) - 1)];
}

/// Replaces each `<A|B|C>` by one of its choices and each `<LOW:HIGH>` by a whole number, from left to right.
/// Unlike a function's arguments, that order is the same with every compiler.
std::string fill(std::string text) {
  for (std::size_t open = text.find('<'); open != std::string::npos; open = text.find('<', open)) {
    const std::size_t size = text.find('>', open) + 1 - open;
    Texts choices(1);
    for (const char c : text.substr(open + 1, size - 2))
      c == '|' ? void(choices.emplace_back()) : choices.back().push_back(c);
    const std::string& range = choices[0];
    const std::string choice =
        choices.size() > 1
            ? one_of(choices)
            : std::to_string(pick(std::stoi(range), std::stoi(range.substr(range.find(':') + 1))));
    text.replace(open, size, choice);
  }
  return text;
}

std::string several(int low, int high, std::string (*make)()) {
  Texts items(pick(low, high));
  for (std::string& item : items) item = make();
  return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string outcome() {
  return fill(one_of({"apply: e<0:2>", "apply: e<0:2>", "remove: <e0|control>", "damage: \"random(1, 9)\"",
                      "damage: <1:9>, type: fire", "heal: 4 * power", "gain: {<shield|mana|health>: <-9:9>}",
                      "set: {power: <0:2> + power / 2}", "push: <-600:900>", "reset: a<0:3>"}) +
              "<||, chance: 50%|, when: tag.control|, to: target|, to: self>");
}

std::string outcomes() {
  return several(1, 2, [] { return "{" + outcome() + "}"; });
}

std::string effect() {
  std::string text = fill("{for: <30:900>ms, stacks: <1:3>, per_source: <false|true>, ");
  text += fill(one_of({"every: <20:300>ms, <damage|heal>: 3 * source.power", "blocks: <move|turn|act>",
                       "<add|multiply|override>: {<power|move_speed|max_shield|max_health>: <1:3>}",
                       "increase: {move_speed: <-90:90>%}", "every: <50:200>ms"}));
  text += fill(", <on_start|on_end>: ");
  return text + outcomes();
}

std::string kit() {
  std::string text = fill(
      "stats: {power: 1}, pools: {shield: {max: <1:40>, regen: <0|30>, delay: <0|0.2>, absorbs: true}, "
      "mana: {max: 20, regen: <-9:40>}, health: {regen: <0|0|9|-30>}}, "
      "<|mitigation: amount * (1 - type.fire / 2), ><|immune: control, ><|effects: e0, >triggers: ");
  return text +
         several(0, 3,
                 [] {
                   const std::string event = fill("{event: <spawn|dealt|hurt|kill|death>, ");
                   return event + outcome() + "}";
                 }) +
         ", ";
}

std::string action() {
  std::string weapon = fill("<damage|damage|damage|heal>: <5:70><|| * power>, range: <300:3000>, ");
  weapon +=
      fill(one_of({"", "", "magazine: <1:3>, reserve: <0:9>, reload: <0:400>ms, ", "cost: {mana: 8}, "}));
  if (pick(0, 1) == 1) weapon += "on_hit: " + outcomes() + ", ";
  return fill(
      one_of({
          "{kind: hitscan, " + weapon + "pellets: <1:3>, spread: <0:8>, falloff: <0|0.5>",
          "{kind: projectile, " + weapon +
              "speed: <400:9000>, radius: <0|20>, gravity: <0|980>, splash: <0|200>",
          "{kind: projectile, " + weapon + "speed: <900:3000>, return_after: <50:600>ms",
          "{kind: hitscan, " + weapon +
              "pierce: <0:2>, burst: {count: <1:3>, every: <0:90>ms}, crit: {chance: 30%}, falloff: "
              "{to: <1:900>}",
          "{kind: projectile, " + weapon +
              "pierce: <0:2>, homing: <0|200>, gravity: <0|980>, splash: 200, fuse: <0|0.2>, "
              "max_targets: <1:3>",
          "{kind: area, " + weapon +
              "at: <self|target>, arc: <30:180>, affects: <enemies|allies|all>, follows: "
              "<false|true><|, duration: 0.4, every: 0.13>",
          "{kind: barrier, health: <1:90>, duration: <0:200>ms",
          "{kind: cast, cost: {health: <0:9>}, charges: <1:3>, requires: <has_target|not hit>",
          "{kind: cast, on_use: [{summon: {character: c<0:2>, count: <1:2>, for: <0|0.2|9>, limit: <1:2>}}]",
          "{kind: melee, " + weapon + "arc: <30:180>",
          "{kind: beam, " + weapon +
              "duration: <0:500>ms, radius: <0|80>, push: <0|900|8000>, recoil: <0|1500>",
          "{kind: pull, " + weapon + "speed: <600:6000>, stop: <0|150>",
          "{kind: rewind, seconds: <0:200>ms",
          "{kind: dash, speed: <500:9000>, duration: <0:300>ms",
          "{kind: jump, speed: <0|900>",
      }) +
      ", cooldown: <0|7ms|110ms|300ms|1>, windup: <0|0|150ms>}");
}

std::string guard() {
  const std::string fact =
      fill(one_of({"target_visible", "not facing", "hit", "arrived", "in_cover", "not grounded",
                   "ready.a<0:3>", "running.a<0:3>", "ally_running.<pull|beam|melee>", "threatened", "heard",
                   "effect.e<0:2>", "target.tag.control", "clear_shot.a<0:3>"}));
  return '"' +
         one_of({fact, fact, "distance < 500", "gap > 300", "angle > 20", "health_fraction < 0.5",
                 "roll < 0.3", "state_time > 0.15", "state_time > 0.6", "since.s0 > 0.4", "enemies < 2",
                 "ammo.a0 < 1"}) +
         '"';
}

std::string task() {
  return fill(one_of({"face", "chaotic", "strafe", "circle", "approach", "retreat", "knockback", "take_cover",
                      "use", "evade", "hold_range", "{go_to: <last_known|noise|home|z>}",
                      "{take_cover: {search: hidden, range: 500}}",
                      "{patrol: {points: [[<-900:900>, <-900:900>], [<-900:900>, <-900:900>]]}}",
                      "{press: a<0:3>}", "{press: a<0:3>}", "{press: {action: a<0:3>, after: <0:200>ms}}",
                      "{press: {action: a<0:3>, every: <5:400>ms, when: has_target}}"}));
}

std::string rule() {
  const std::string head = fill("{to: s<0:2>, once: <false|false|true>, when: ");
  return head + guard() + "}";
}

std::string state(const std::string& name) {
  std::string text = fill("{clock: <reset|keep>, stats: {move_speed: <200:1500>}, do: ");
  text += several(1, 4, task);
  if (name == "s2" && pick(0, 1) == 1) {
    text += fill(
        ", choose: <first|best|random>, rethink: <20:400>ms, states: {left: {<|token: turn, >score: shield, "
        "do: ");
    text += several(1, 2, task) + ", on_enter: ";
    text += outcomes() + "}, right: {score: 9, do: ";
    text += several(1, 2, task) + "}}";
  } else if (pick(0, 2) == 0) {
    text += fill(", every: <30:700>ms, patterns: {p: ");
    text += several(1, 2, task) + ", q: ";
    text += several(1, 2, task) + "}";
  }
  return text + ", transitions: " + several(1, 2, rule) + "}";
}

std::string brain() {
  std::string text = fill("{tokens: {turn: 1}, reactions: [{press: a<0:3>, when: ");
  text += guard() + "}], any: ";
  text += several(0, 1, rule) + ", states: {";
  for (int i = 0; i < states; ++i) text += fmt::format("s{}: {}, ", i, state(fmt::format("s{}", i)));
  return text + "}}";
}

std::string character() {
  std::string text = fill(
      "{brain: b<0:1>, health: <20:200>, radius: <34|34|12|70>, half_height: <88|88|160>, aim_error: <0:4>, "
      "lead: <0|1>, sight_angle: <360|360|120>, retarget: <50:1000>ms, "
      "targeting: <nearest|nearest|weakest|attacker|weakest_ally|{score: -target.shield, otherwise: "
      "nearest}>, "
      "<||reaction_time: 100ms, ><||perception: {memory: 0.5, hearing: 9m, share: 5m}, >");
  text += kit() + "actions: {";
  for (int i = 0; i < actions; ++i) text += fmt::format("a{}: {}, ", i, action());
  return text + "}}";
}

std::string match_guard() {
  return one_of({"time > 0.3", "time < 0.4 or time > 1", "inside.z.team_a > 0", "held.z.team_a > 0.2",
                 "alive.team_a < 2", "kills.team_a > 0"});
}

std::string box() {
  std::string text = fill(one_of({
      "{center: [<-700:700>, <-700:700>, 100], size: [<1:400>, <1:400>, <20:400>], yaw: <0:90>}",
      "{center: [<-700:700>, <-700:700>, 0], size: [<300:800>, <200:500>, 60], yaw: <0:359>, pitch: <5:60>}",
      "{center: [<-700:700>, <-700:700>, 0], size: [<100:500>, <100:500>, <20:110>]}",
  }));
  const std::string door = ", solid: " + match_guard();
  return text.insert(text.size() - 1, one_of({"", "", "", door, ", health: 30"}));
}

std::string member(const std::string& name) {
  const std::string late = ", enters: " + match_guard();
  const std::string enters = one_of({"", "", "", "", "", ", enters: 0.25", late});
  return fill("{name: " + name + ", character: <c0|c1|c2|c0|c1|c2|ironclad|weaver|mystic|grunt>" +
              one_of({"", "", ", at: [<-800:800>, <-800:800>]", ", at: [0, 0, <0:600>]"})) +
         enters + "}";
}

}  // namespace

std::string GeneratedScenario::yaml() const {
  std::string text = head + "teams:\n";
  for (const Team& team : teams)
    text += fmt::format("  {}: {{{}members: [{}]}}\n", team.name, team.spawn, fmt::join(team.members, ", "));
  return text;
}

GeneratedScenario generate_scenario() {
  GeneratedScenario scenario;
  std::string& head = scenario.head;
  const int tick_rate = std::stoi(fill("<60|10|30|144|1000>"));
  head = fmt::format("tick_rate: {}\nmatch: {{time_limit: {}, ", tick_rate,
                     tick_rate < 1000 ? 240.0 / tick_rate : 0.6);
  head += one_of({"", "", "win: {team_a: held.z.team_a >= 1}, ", "on_time_limit: team_a, "});
  head += fill(
      "mode: <deathmatch|elimination|endless>, respawn: <0:400>ms, spawn_protection: <0:200>ms, "
      "friendly_fire: <false|true>, gravity: <980|980|0|4000>}\nseed: <1:100000>\n"
      "arena: {floor: [2000, 2000], fence: <true|true|false>, zones: {z: {at: [0, 0], radius: 500}}, "
      "boxes: ");
  head += several(0, 6, box) + "}\neffects:\n";
  for (int i = 0; i < effects; ++i)
    head += fmt::format("  e{}: {}{}}}\n", i, effect(), i == 0 ? ", tags: control" : "");
  head += "  burning: {every: 1, damage: 1, type: fire}\n";
  head += "brains:\n";
  for (const char* name : {"b0", "b1"}) head += fmt::format("  {}: {}\n", name, brain());
  head += "characters:\n";
  for (int i = 0; i < characters; ++i) head += fmt::format("  c{}: {}\n", i, character());

  scenario.teams.resize(pick(1, 3));
  char letter = 'a';
  for (GeneratedScenario::Team& team : scenario.teams) {
    team.name = fmt::format("team_{}", letter++);
    team.spawn =
        fill(one_of({"", "spawn: anywhere, ", "spawn: {at: [<-700:700>, <-700:700>], radius: <0:250>}, "}));
    // Beyond 16 bodies, the simulation finds neighbours in a grid.
    team.members.resize(pick(0, 7) == 7 ? 9 : pick(1, 3));
    // The first digit mixes the teams in the order of names.
    int number = 0;
    for (std::string& text : team.members)
      text = member(fmt::format("m<0:9>{}{}", team.name.back(), ++number));
  }
  return scenario;
}

}  // namespace infinity::test

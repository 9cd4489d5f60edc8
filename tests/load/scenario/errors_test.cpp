#include <gtest/gtest.h>

#include "support/loading.hpp"

namespace infinity::test {
namespace {

struct Case {
  std::string marked;
  std::string message;
};

/// Puts each case between `before` and `after`.
void expect_each(const std::string& before, const std::string& after, const std::vector<Case>& cases,
                 Severity severity = Severity::Error) {
  for (const Case& each : cases) {
    expect_marked(std::string{before}.append(each.marked).append(after), {each.message}, severity);
  }
}

TEST(Errors, InSyntax) {
  expect_each(two_teams, "\n",
              {
                  {"seed: 1\n@seed: 2", "repeated key 'seed' on line 3; it is first given on line 2"},
                  {"match: {respawn: 1, @\"respawn\": 2}", "repeated key 'respawn'"},
                  {"match:\n@\tmode: endless", "a tab cannot indent"},
                  {"name: @\"duel", "never closed"},
                  {"arena: {floor: [1, 2@}", "does not match"},
                  {"seeds: [[1] @2]", "the ']' that closes the bracket at line 2, column 8"},
                  {"match:\n    mode: endless\n  @respawn: 1", "check the indentation"},
                  {"@```", "Markdown fence"},
                  {"seed:@\u00A02", "no-break space"},
                  {"match: @*nowhere", "anchor is not defined"},
                  {"match: &m {mode: @*m}", "inside its own anchor"},
                  {"match: {@<<: 5}", "'<<' takes a map"},
                  {"name: @!secret x", "as a tag"},
                  {"@[a]: 1", "a key must be a name, not a list"},
                  {"---\n@seed: 2", "a second YAML document"},
                  {"name: caf@\xE9", "0xe9 is not UTF-8"},
                  {"name: a@\x1B[2J", "control character 0x1b"},
              });
  expect_marked("@- red", {"a scenario is a map"});
  expect_marked("@,", {"invalid YAML"});
  expect_marked("@", {"a scenario needs 'teams'"});
  expect_marked("@team: {red: {members: [grunt]}}", {"did you mean 'teams'?"});
}

TEST(Errors, InSettings) {
  expect_each(two_teams, "\n",
              {
                  {"format: @2", "reads 'format' 1"},
                  {"@tickrate: 30", "did you mean 'tick_rate'?"},
                  {"tick_rate: @9", "from 10 to 1000"},
                  {"tick_rate: @60.5", "a whole number"},
                  {"seed: @-1", "a whole number from 0"},
                  {"seed: @18446744073709551616", "a whole number from 0"},
                  {"seeds: [1, @1]", "listed twice"},
                  {"seeds: @0", "from 1"},
                  {"match: @deathmatch", "must be a map"},
                  {"match: {mode: @deadmatch}", "did you mean 'deathmatch'?"},
                  {"match: {time_limit: @2m}", "must be a time"},
                  {"match: {time_limit: @.nan}", "must be a time"},
                  {"match: {time_limit: @.inf}", "must be a time"},
                  {"match: {time_limit: @0}", "from 0.001"},
                  {"match: {gravity: @1e999}", "from 0 to"},
                  {"match: {respawn: @0x10}", "must be a time"},
                  {"match: {respawn: @'4'}", "remove the quotes"},
                  {"match: {respawn: 1,@5}", "write 1.5"},
                  {"match:\n  respawn: @1,5", "write a decimal point"},
                  {"match: {@respawn:5}", "put a space"},
                  {"match: {friendly_fire: @no}", "true or false"},
                  {"name: @\"a\\nb\"", "control characters"},
                  {"tables: [{file: @a.csv}]", "no such file"},
                  {"arena: {floor: @[1, 2, 3]}", "must be [x, y], not a list of 3"},
                  {"arena: {floor: false, fence: @true}", "has none"},
                  {"arena: {boxes: [@{center: [0, 0, 0]}]}", "a box needs 'size'"},
                  {"arena: {boxes: [{@centre: [0, 0, 0], size: [1, 1, 1]}]}", "did you mean 'center'?"},
                  {"arena: {boxes: [{center: [@3km, 0, 0], size: [1, 1, 1]}]}", "from -200000 to 200000 cm"},
                  {"arena: {boxes: [{center: [0, 0, 0], size: [1, @0, 1]}]}", "'size' must be from"},
                  {"arena: {level: {file: @a.glb}}", "no such file"},
                  {"arena: {level: {file: @a.fbx}}", "must be an .obj, .gltf, .glb or .map file"},
                  {"arena: {level: {file: @nowhere.obj}}", "no such file"},
                  {"arena: {level: {file: a.obj, up: @x}}", "expected one of y, z"},
              });
}

TEST(Errors, InCharacters) {
  expect_each(two_teams + "characters:\n  ", "\n",
              {
                  {"ironclad: {@helth: 1}", "unknown stat 'helth'; did you mean 'health'?"},
                  {"저격수: {health: 1, @Lead: 1}", "did you mean 'lead'?"},
                  {"grunt: {health: @-5}", "'health' must be from"},
                  {"grunt: {health: @50%}", "without a unit"},
                  {"grunt: {health: @[1]}", "not a list"},
                  {"grunt: {move_speed: @6m}", "must be a speed"},
                  {"a: {radius: @100}", "cannot be more than 'half_height'"},
                  {"a: {eye_height: @2m}", "cannot be more than the height"},
                  {"a: {eye_height: @1cm}", "from 2"},
                  {"a: {sight_range: @unlimted}", "did you mean 'unlimited'?"},
                  {"a: {targeting: @weekest}", "did you mean 'weakest'?"},
                  {"a: {brain: @figther}", "did you mean 'fighter'?"},
                  {"a: {extends: @irnoclad, half_height: 10}\n  b: {extends: a}", "did you mean 'ironclad'?"},
                  {"a: {extends: b}\n  b: {extends: @a}", "cycle: a -> b -> a"},
                  {"a: @5", "must be a map"},
                  {"a: {stats: {@health: 5}}", "built-in stat"},
                  {"a: {stats: {@two words: 5}}", "letters, digits"},
                  {"a: {actions: {x: @{damage: 5}}}", "action 'x' needs 'kind'"},
                  {"a: {actions: {x: {kind: @hitscna, damage: 5}}}", "did you mean 'hitscan'?"},
                  {"a: {actions: {x: {kind: hitscan, @speed: 5}}}", "unknown hitscan key 'speed'"},
                  {"a: {actions: {x: {kind: hitscan, reload: @5}}}", "needs a 'magazine'"},
                  {"a: {actions: {x: {kind: hitscan, reserve: @5}}}", "needs a 'magazine'"},
                  {"a: {actions: {x: {kind: jump, cooldown: @0.1ms}}}", "0 or at least"},
                  {"weaver: {actions: {fire: {heal: @5}}}", "'damage' or 'heal'"},
              });
}

TEST(Errors, InBrains) {
  expect_each(
      two_teams + "brains:\n  ", "\n",
      {
          {"b: @{start: s}", "a brain needs 'states'"},
          {"b: {start: @idel, states: {idle: {}}}", "did you mean 'idle'?"},
          {"b: {extends: @b}", "cycle"},
          {"fighter: {states: {@damage: null}}", "null removes the state 'damage'"},
          {"b: {states: {s: {}}, reactions: [@{when: hit}]}", "a reaction needs 'press'"},
          {"b: {states: {s: @{patterns: {x: [face], y: [face]}}}}", "needs 'every'"},
          {"b: {states: {s: {stats: {@radius: 5}}}}", "cannot change 'radius'"},
          {"b: {states: {s: {stats: {@move_sped: 5}}}}", "did you mean 'move_speed'?"},
          {"b: {states: {s: {}}, any: [" + repeated("{to: s, once: true}, ", 64) + "@{to: s, once: true}]}",
           "limit of 64"},
      });
  const std::string brain =
      two_teams + "characters: {a: {brain: b}}\nbrains:\n  b:\n    states:\n      idle:\n        ";
  expect_each(brain + "do:\n        - ", "\n",
              {
                  {"@chaotik", "did you mean 'chaotic'?"},
                  {"chaotic: {@phaze: 0}", "did you mean 'phase'?"},
                  {"chaotic: {phase: @randon}", "did you mean 'random'?"},
                  {"take_cover: {search: @1}", "'behind' or 'hidden'"},
                  {"approach: {stop: @-1 * radius}", "'stop' must be from 0"},
                  {"approach: {stop: @attack_delay}", "expected a length"},
                  {"@patrol", "needs 'points'"},
                  {"patrol: {points: @[]}", "at least one point"},
                  {"press: {action: x, every: @0}", "from 0.001"},
                  {"@{press: x, every: 1}", "one name"},
              });
  expect_each(brain + "transitions:\n        - to: idle\n          when: ", "\n",
              {
                  {"@distanse < 5", "did you mean 'distance'?"},
                  {"@distance", "compare it"},
                  {"distance @=< 5", "unknown comparison '=<'"},
                  {"distance @<", "a value must follow"},
                  {"distance < @5s", "expected a length"},
                  {"distance < @atack_range", "did you mean 'attack_range'?"},
                  {"distance < @comfort", "needs it under 'stats'"},
                  {"distance < radius + @5s", "another kind of unit"},
                  {"distance < @0 * sight_range", "no finite value"},
                  {"facing @== true", "true or false"},
                  {"facing @&& hit", "write 'and' or 'or'"},
                  {"[hit, since.@idel > 1]", "did you mean 'idle'?"},
                  {"@since > 1", "'since.STATE'"},
                  {"not ally_running.@pul", "did you mean 'pull'?"},
              });
}

TEST(Errors, InTeams) {
  expect_marked("teams: @{}", {"at least one team"});
  expect_each("teams:\n  red: ", "\n",
              {
                  {"@[grunt]", "must be a map"},
                  {"@{}", "team 'red' needs 'members'"},
                  {"{members: @[]}", "at least one member"},
                  {"{members: @grunt}", "must be a list"},
                  {"{members: [@gurnt]}", "did you mean 'grunt'?"},
                  {"{members: [@{name: g}]}", "a member needs 'character'"},
                  {"{members: [{character: grunt, count: @-1}]}", "from 0"},
                  {"{members: [{character: grunt, @helth: 5}]}", "did you mean 'health'?"},
                  {"{members: [{character: grunt, count: 3, health: @0}]}", "'health' must be"},
                  {"{members: [grunt, {character: grunt, name: @red1}]}",
                   "two combatants are named 'red1'; the other is at t.yaml:2:19"},
                  {"{members: [{character: grunt, at: @[1]}]}", "[x, y] or [x, y, z]"},
                  {"{members: [{character: grunt, at: @[90m, 0]}]}", "no ground at [9000, 0]"},
                  {"{members: [{character: grunt, control: @host, script: []}]}", "not both"},
                  {"{members: [{character: grunt, script: [{press: @strik}]}]}", "did you mean 'strike'?"},
                  {"{members: [{character: grunt, script: [{aim: @red2}]}]}", "did you mean 'red1'?"},
                  {"{members: [grunt], spawn: @anywere}", "anywhere"},
                  {"{members: [grunt], spawn: @{radius: 5}}", "needs 'at'"},
              });
}

TEST(Errors, InExpectations) {
  expect_each(
      "teams: {red: {members: [ironclad]}, blue: {members: [grunt]}}\nexpect:\n  - ", "\n",
      {
          {"{@winer: red}", "did you mean 'winner'?"},
          {"@{rate: 0.5}", "needs one of"},
          {"{winner: @rde}", "did you mean 'red'?"},
          {"{winner: red, @within: 5}", "unknown 'winner' option"},
          {"{winner: red, rate: @90}", "from 0 to 1"},
          {"{happens: {event: @kil}}", "did you mean 'kill'?"},
          {"{happens: {event: kill, @amount: 5}}", "unknown kill field 'amount'"},
          {"{happens: {event: kill, who: @blue2}}", "unknown combatant"},
          {"{happens: {event: kill, by: blue1, action: @fire}}", "unknown action 'fire'; expected strike"},
          {"{happens: {event: state, who: red1, to: @rotate}}", "unknown state 'rotate'"},
          {"{happens: {event: pattern, pattern: @chaos}}", "unknown pattern"},
          {"{happens: {event: end, reason: @timelimit}}", "did you mean 'time_limit'?"},
          {"{happens: {event: damage, headshot: @1}}", "true or false"},
          {"{happens: @{to: move, amount: 5}}", "no kind of event"},
          {"{happens: {event: kill}, count: @{min: 3, max: 2}}", "more than 'max'"},
          {"{never: {who: blue1, state: @idle, when: hit}}", "unknown state"},
          {"{never: {event: state, who: blue1, to: @damge}}", "unknown state 'damge'"},
          {"{never: {when: since.@rotat > 1}}", "unknown state 'rotat'"},
          {"{never: {who: blue1, when: ready.@fire}}", "unknown action"},
          {"{sequence: @[]}", "at least one"},
          {"@{whenever: {event: kill}}", "needs 'holds'"},
          {"{whenever: {event: kill}, holds: hit, of: @team}", "expected one of who, by"},
          {"{whenever: {event: kill}, holds: @facin}", "did you mean 'facing'?"},
          {"@{win_rate: red}", "needs 'min' or 'max'"},
          {"{golden: @[a]}", "must be a path"},
      });
}

TEST(Errors, AllComeInOneGoWithoutRepeatsOrCascades) {
  expect_marked(R"(tick_rate: @5
characters:
  a: {extends: grunt, @helth: 5, radius: @big, stats: {fear: @lots}, brain: b}
  heir: {extends: a}
  orphan: {extends: @nobody, lead: @2}
brains:
  b:
    any: [{to: @nowhere, when: distance < fear}]
    states: {one: {}, two: {}}
teams:
  red: {members: [heir, orphan, {character: a, health: 5}, @ghost]}
expect: [{happens: {event: state, who: red2, to: anything}}, {winner: @green}]
)",
                {"'tick_rate'", "'helth'", "'radius'", "'fear'", "'nobody'", "'lead'", "'nowhere'", "'ghost'",
                 "'green'"});
}

TEST(Errors, TextCannotSteerTheTerminal) {
  const LoadResult result = parse_scenario(two_teams + R"("\e[2J\n": 1)", "t.yaml");
  expect_refused(result, "t.yaml:2:1", R"(unknown key '\x1b[2J\x0a')");
}

TEST(Warnings, DoNotStopTheLoad) {
  expect_each(
      "", "\n",
      {
          {"teams: {a: {members: [{character: grunt, at: @[0, 0, -50]}]}}",
           "starts inside geometry, and is moved to [0, 0, 0"},
          {"teams: {a: {members: [{character: grunt, count: 3, at: @[90m, 0, 0]}]}}", "no ground below"},
          {"teams: {a: {members: [grunt], spawn: {at: @[0, 0, -50]}}}", "inside geometry"},
          {"characters: {c: {brain: @monster}}\nteams: {a: {members: [c, c]}}",
           "uses the action 'strike', which 'c' lacks"},
          {two_teams + "brains: {fighter: {states: {idle: {do: [press: @fier]}}, any: [], extends: null}, "
                       "wingman: {states: {idle: {do: []}}}}",
           "did you mean 'fire'?"},
          {two_teams + "characters: {weaver: {actions: {@dahs: null}}}", "did you mean 'dash'?"},
          {two_teams + "characters:\n  weaver:\n    @health:\n    lead: 1", "'health' has no value"},
          {two_teams + "brains: {spare: {states: {s: {do: [approach: {stop: @comfort}]}}}}",
           "unknown stat 'comfort'"},
      },
      Severity::Warning);
}

TEST(Warnings, TellOfAnEventThatIsRuledOutAndCannotHappen) {
  expect_each("teams: {red: {members: [giant]}, blue: {members: [dummy]}}\nexpect:\n  - ", "\n",
              {
                  {"{never: {event: state, to: @damage, who: red1}}", "'damage' does not apply to 'red1'"},
                  {"{never: {event: damage, by: blue1, action: @strike}}", "does not apply to 'blue1'"},
                  {"{never: {event: pattern, pattern: @chaotic}}", "does not apply to anyone on a team"},
              },
              Severity::Warning);
}

TEST(Warnings, AreNotGivenForIdleOrBuiltInCharacters) {
  expect_marked(two_teams + "characters: {idle: {brain: fighter}, weaver: {actions: {jump: null}}}", {},
                Severity::Warning);
}

}  // namespace
}  // namespace infinity::test

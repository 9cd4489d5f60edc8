#include <algorithm>
#include <map>
#include <tuple>

#include <gmock/gmock.h>

#include "support/json.hpp"
#include "support/program.hpp"
#include "support/quick_matches.hpp"

namespace infinity::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(Run, ReportsTheKnownFightAsJson) {
  const Shell shell;
  shell.write("coin.yaml", coin_yaml);
  const Json match(shell.output(
      {"run", "coin.yaml", "--json", "--seed", "7", "--set", "characters.gambler.stats.chance=1"}));
  EXPECT_EQ(match["format"].number(), 1);
  EXPECT_EQ(match["scenario"].text(), "coin");
  EXPECT_EQ(match["seed"].number(), 7);
  EXPECT_EQ(match["ticks"].number(), 1);
  EXPECT_EQ(match["time"].number(), 0.1);
  EXPECT_EQ(match["winner"].text(), "red");
  EXPECT_EQ(match["reason"].text(), "elimination");
  EXPECT_THAT(match["hash"].text(), testing::MatchesRegex("[0-9a-f]{16}"));
  const Json red = match["combatants"][1];
  EXPECT_EQ(red["name"].text(), "red1");
  EXPECT_EQ(red["at"][0].number(), -200);
  EXPECT_EQ(red["kills"].number(), 1);
  EXPECT_EQ(red["damage_dealt"].number(), 100);
  EXPECT_EQ(red["time_in_state"].dump(), R"({"fire":0.1})");
}

TEST(Run, AnEndlessMatchIsADrawAtItsTimeLimit) {
  const Json match(Shell().output(
      {"run", "duel", "--json", "--set", "match.mode=endless", "--set", "match.time_limit=2"}));
  EXPECT_EQ(match["ticks"].number(), 120);
  EXPECT_TRUE(match["winner"].is_null());
  EXPECT_EQ(match["reason"].text(), "time_limit");
}

TEST(Run, TheEventLogAddsUpToTheResultAndDoesNotChangeIt) {
  const Shell shell;
  const std::string result = shell.output({"run", "showdown", "--json", "--events", "events.jsonl"});
  EXPECT_EQ(result, shell.output({"run", "showdown", "--json"}));
  const Words log = lines_of(shell.read("events.jsonl"));
  std::map<std::string, double> dealt;
  for (const std::string& line : log) {
    const Json event(line);
    EXPECT_EQ(event["time"].number(), event["tick"].number() / 60);
    if (event["event"].text() == "damage") dealt[event["by"].text()] += event["amount"].number();
  }
  for (const Json& combatant : Json(result)["combatants"].items())
    EXPECT_EQ(dealt[combatant["name"].text()], combatant["damage_dealt"].number());
  EXPECT_EQ(Json(log.front())["event"].text(), "spawn");
  EXPECT_EQ(Json(log.back())["winner"].dump(), Json(result)["winner"].dump());
}

TEST(Run, TheTraceHasWhereEachStoodBeforeTheTickAndWhatItDid) {
  const Shell shell;
  shell.write("walk.yaml", R"(
tick_rate: 10
match: {time_limit: 0.2}
teams:
  red: {members: [{character: dummy, name: 'a,"b"', at: [0, 0, 0], yaw: 0, script: [{time: 0, for: 1, move: [1, 0]}]}]}
)");
  const Words rows = lines_of(shell.output({"run", "walk.yaml", "--trace", "-"}));
  ASSERT_EQ(rows.size(), 3U);
  EXPECT_EQ(rows[0], "tick,time,who,x,y,z,yaw,health,state,move_x,move_y");
  EXPECT_THAT(rows[1], StartsWith(R"(0,0,"a,""b""",0,0,)"));
  EXPECT_THAT(rows[1], testing::EndsWith(",0,100,script,1,0"));
  EXPECT_THAT(rows[2],
              StartsWith(R"(1,0.1,"a,""b""",20.48)"));  // 2048 cm/s^2 for 0.1 s, then 0.1 s at that speed
}

TEST(Run, SwappedTeamsStartInEachOthersPlaces) {
  const Shell shell;
  shell.write("coin.yaml", coin_yaml);
  EXPECT_EQ(
      Json(shell.output({"run", "coin.yaml", "--swapped", "--json"}))["combatants"][1]["at"][0].number(),
      200);
  EXPECT_EQ(shell.run({"run", "coin.yaml", "--swapped", "--set", "teams.blue=null"}).status, 2);
}

TEST(Run, TheScoreboardRanksByKillsThenFewerDeathsThenName) {
  const Shell shell;
  for (const char* seed : {"1", "2", "3"}) {
    const Words command{"run",    "showdown",
                        "--seed", seed,
                        "--set",  "teams.red.members=[{character: mystic, count: 5}]",
                        "--set",  "match.time_limit=40"};
    std::vector<std::tuple<double, double, std::string>> expected;
    for (const Json& one : Json(shell.output(command + Words{"--json"}))["combatants"].items())
      expected.emplace_back(-one["kills"].number(), one["deaths"].number(), one["name"].text());
    std::sort(expected.begin(), expected.end());
    const std::string text = shell.output(command);
    const Words board = lines_of(text.substr(text.find("  name ")));
    for (std::size_t place = 0; place < expected.size(); ++place)
      EXPECT_THAT(board.at(place + 1), StartsWith("  " + std::get<2>(expected[place]) + " "));
  }
}

TEST(Run, TheTimelineOfALongOrCrowdedFightFitsAFewScreens) {
  const Shell shell;
  const Words crowd{"run",   "duel",
                    "--set", "teams.red={spawn: {radius: 6m}, members: [{character: grunt, count: 100}]}",
                    "--set", "teams.blue={spawn: {radius: 6m}, members: [{character: grunt, count: 100}]}",
                    "--set", "tick_rate=20",
                    "--set", "match.time_limit=30"};
  for (const Words& command : {Words{"run", "showdown"}, crowd}) {
    const std::string text = shell.output(command);
    EXPECT_LT(lines_of(text).size(), 130U);
    EXPECT_THAT(text, HasSubstr(" kills "));
    EXPECT_THAT(text, HasSubstr(" -> attack"));
    EXPECT_THAT(text, HasSubstr("--full"));
  }
}

TEST(Run, TheFullTimelineHasEveryChangeAndKill) {
  const Shell shell;
  const Words text = lines_of(shell.output({"run", "showdown", "--full", "--events", "events.jsonl"}));
  const auto shown = std::count_if(text.begin(), text.end(), [](const std::string& line) {
    return line.find(" s  ") != std::string::npos;
  });
  long expected = 0;
  for (const std::string& line : lines_of(shell.read("events.jsonl"))) {
    const Json event(line);
    if (event["event"].text() == "kill" || (event["event"].text() == "state" && !event["from"].is_null()))
      ++expected;
  }
  EXPECT_EQ(shown, expected);
}

TEST(Run, ColourAppearsOnlyOnATerminalAndNotWithNoColor) {
  const Shell shell;
  EXPECT_THAT(shell.run({"run", "duel"}).out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(shell.run({"run", "duel"}, {.terminal = true}).out, HasSubstr("\x1b[31mred1"));
  EXPECT_THAT(shell.run({"run", "duel"}, {.terminal = true, .environment = {"NO_COLOR=1"}}).out,
              Not(HasSubstr("\x1b")));
}

TEST(Run, ControlCharactersInNamesNeverReachTheTerminal) {
  const Shell shell;
  shell.write("\x1b[2J.yaml", "teams: {red: {members: [ironclad]}, blue: {members: [weaver]}}");
  shell.write("names.yaml", R"(teams: {"r\e[2J": {members: [ironclad]}, blue: {members: [weaver]}})");
  for (const char* file : {"\x1b[2J.yaml", "names.yaml", "missing\x1b[2J"}) {
    for (const Words& command : {Words{"run"}, Words{"run", "--json"}, Words{"batch", "--matches", "2"},
                                 Words{"validate"}, Words{"show"}}) {
      const Outcome outcome = shell.run(command + Words{file});
      EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr("\x1b"))) << command[0];
    }
  }
}

TEST(Probe, TracesOneRayOrAFileOfThemHoweverItWasSaved) {
  const Shell shell;
  shell.write(
      "wall.yaml",
      "arena: {boxes: [{center: [0, 0, 150], size: [100, 400, 300]}]}\nteams: {red: {members: [dummy]}}");
  const std::string hit = R"({"hit": true, "distance": 450, "at": [-50, 0, 100], "normal": [-1, 0, 0]})";
  EXPECT_EQ(shell.output({"probe", "wall.yaml", "--ray", "-500,0,100:500,0,100", "--json"}), hit + "\n");

  const std::string rays = "# two rays\r\n-500, 0, 100 : 500, 0, 100\r\n\r\n-500,0,400:500,0,400";
  std::string wide = "\xFF\xFE";
  for (const char c : rays) wide += {c, '\0'};
  for (const std::string& bytes : {rays, "\xEF\xBB\xBF" + rays, wide}) {
    shell.write("rays.txt", bytes);
    EXPECT_THAT(lines_of(shell.output({"probe", "wall.yaml", "--rays", "rays.txt", "--json"})),
                ElementsAre(hit, R"({"hit": false})"));
  }
}

TEST(Probe, FindsARouteOnlyBetweenConnectedPlaces) {
  const Shell shell;
  shell.write(
      "wall.yaml",
      "arena: {boxes: [{center: [0, 0, 150], size: [200, 400, 300]}]}\nteams: {red: {members: [dummy]}}");
  shell.write("paths.txt", "-900,0,0:-600,400,0\n-900,0,0:0,0,300\n");
  EXPECT_THAT(lines_of(shell.output({"probe", "wall.yaml", "--paths", "paths.txt", "--json"})),
              ElementsAre(R"({"found": true, "length": 500, "points": [[-900, 0, 0], [-600, 400, 0]]})",
                          R"({"found": false})"));
}

TEST(Probe, NamesTheLineThatIsNoRayAndPrintsNothing) {
  const Shell shell;
  for (const char* line : {"1,2,3", "1,2:3,4", "nan,0,0:1,1,1", "1e300,0,0:0,0,0", "0,0,0:1,1,1:2,2,2"}) {
    shell.write("rays.txt", std::string("0,0,1:0,0,2\n") + line);
    const Outcome outcome = shell.run({"probe", "duel", "--rays", "rays.txt"});
    EXPECT_EQ(outcome.status, 2) << line;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr("rays.txt:2: "));
  }
}

}  // namespace
}  // namespace infinity::test

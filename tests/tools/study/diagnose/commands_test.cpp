// test, diagnose, why, diff and show --graph, as a user runs them.

#include <cstdio>

#include <gtest/gtest.h>

#include "support/fight.hpp"
#include "support/json.hpp"
#include "support/program.hpp"
#include "support/quick_matches.hpp"
#include "tools/replay/recorder.hpp"
#include "tools/replay/recording_file.hpp"

namespace infinity::test {
namespace {

#define EXPECT_HAS(text, part) EXPECT_NE(std::string(text).find(part), std::string::npos) << (text)

/// Runs a command that a report printed, split into words by a real shell.
Outcome paste(const Shell& shell, const std::string& command) {
  const auto script = shell.write("paste.sh", "infinity() { printf '%s\\n' \"$@\"; }\n" + command + "\n");
  std::string words;
  // NOLINTNEXTLINE(bugprone-command-processor): how a shell reads the command is what is tested
  std::FILE* pipe = popen(("bash '" + script.string() + "'").c_str(), "r");
  if (pipe == nullptr) throw std::runtime_error("cannot run bash");
  for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) words += static_cast<char>(c);
  pclose(pipe);
  return shell.run(lines_of(words));
}

std::string after(const std::string& text, const std::string& start) {
  const std::size_t begin = text.find(start) + start.size();
  return text.substr(begin, text.find('\n', begin) - begin);
}

const std::string awkward = R"(
seeds: 1
match: {time_limit: 5}
teams:
  "r|`d": {members: [{character: grunt, name: "<g> & \"it's\"", at: [0, 0, 0], yaw: 180}]}
  blue: {members: [{character: dummy, name: 아이언맨, at: [120, 0, 0]}]}
expect:
  - {happens: {event: kill, who: 아이언맨}}
  - {never: {event: damage, who: 아이언맨, by: "<g> & \"it's\"", amount: 30}}
)";

TEST(TestCommand, AFailuresCommandsRepeatItAndShowIt) {
  const Shell shell;
  shell.write("my fight.yaml", std::string(coin_yaml) + "expect: [{never: {event: kill, who: red1}}]");
  const Words command{"test",        "my fight.yaml", "--set", "characters.gambler.stats={chance: 0.9}",
                      "--collision", "bullet"};
  const Outcome outcome = shell.run(command + Words{"--json"});
  EXPECT_EQ(outcome.status, 1);
  const Json failure = Json(outcome.out)["failures"][0];
  EXPECT_EQ(failure["who"].text(), "red1");
  EXPECT_HAS(failure["command"].text(), "--collision bullet");
  const Json again = Json(paste(shell, failure["command"].text() + " --json").out)["failures"][0];
  for (const std::string field : {"scenario", "expectation", "seed", "tick", "who", "command"})
    EXPECT_EQ(again[field].dump(), failure[field].dump());
  const Json look(paste(shell, after(shell.run(command).out, "look:") + " --json").out);
  EXPECT_GE(look["rules"][0]["clauses"][0]["value"].number(), 0.9);
}

TEST(TestCommand, JUnitKeepsNamesAsText) {
  const Shell shell;
  shell.write("suite/a&b.yaml", awkward);
  shell.write("suite/only_included.yaml", "characters: {}");
  EXPECT_EQ(shell.run({"test", "suite"}).status, 0);
  shell.write("suite/broken.yaml", "teems: {}");
  EXPECT_EQ(
      shell.run({"test", "suite", "--junit", "out.xml", "--set", "characters.grunt.actions.strike.damage=30"})
          .status,
      2);
  const std::string xml = shell.read("out.xml");
  EXPECT_HAS(xml, R"(<testsuites name="infinity" tests="3" failures="1" errors="1">)");
  EXPECT_HAS(xml, "suite/a&amp;b.yaml");
  EXPECT_HAS(xml, "by: &lt;g&gt; &amp; &quot;it's&quot;");
  EXPECT_EQ(xml.find("<g>"), std::string::npos);
}

TEST(TestCommand, NothingToTestIsNoPass) {
  const Shell shell;
  shell.write("coin.yaml", coin_yaml);
  EXPECT_EQ(shell.run({"test", "coin.yaml"}).status, 2);
}

TEST(TestCommand, AGoldenLogIsTheEventLogAndIsRenewedOnRequest) {
  const Shell shell;
  shell.write("a.yaml", std::string(mirror_yaml) + "expect: [{golden: logs/a.jsonl}]");
  EXPECT_HAS(shell.run({"test", "a.yaml"}).out, "--update");
  shell.output({"test", "a.yaml", "--update"});
  const std::string log = shell.read("logs/a.jsonl");
  EXPECT_EQ(log, shell.output({"run", "a.yaml", "--events", "-"}));
  std::string windows = "\xEF\xBB\xBF";
  for (const std::string& line : lines_of(log)) windows += line + "\r\n";
  shell.write("logs/a.jsonl", windows);
  EXPECT_EQ(shell.run({"test", "a.yaml"}).status, 0);
  EXPECT_EQ(shell.run({"test", "a.yaml", "--set", "characters.hero.idle_delay=0.6"}).status, 1);
  for (const std::string& other : {log + log, log.substr(0, log.find('\n'))}) {
    shell.write("logs/a.jsonl", other);
    EXPECT_EQ(shell.run({"test", "a.yaml"}).status, 1);
  }
  shell.write("b.yaml", std::string(mirror_yaml) + "expect: [{golden: b.yaml}]");
  EXPECT_EQ(shell.run({"test", "b.yaml", "--update"}).status, 2);
}

TEST(DiagnoseCommand, EachFindingsCommandShowsItsState) {
  const Shell shell;
  const Outcome outcome = shell.run({"diagnose", "prototype", "--matches", "5", "--json", "--set",
                                     "characters.colossus={half_height: 300}"});
  EXPECT_EQ(outcome.status, 1);
  int shown = 0;
  for (const Json& finding : Json(outcome.out)["findings"].items()) {
    if (finding["grade"].text() != "fault" || !finding.has("command")) continue;
    const std::string why = paste(shell, finding["command"].text()).out;
    EXPECT_HAS(why, finding["state"].text());
    if (finding["kind"].text() == "stall") {
      EXPECT_HAS(why, "angle_3d 42.7 deg");  // atan(212 / 230)
    }
    ++shown;
  }
  EXPECT_EQ(shown, 4);
}

TEST(DiagnoseCommand, NotesPassUnlessAskedToFail) {
  const Shell shell;
  const Words monster{"diagnose", "monster", "--matches", "2"};
  EXPECT_EQ(shell.run(monster).status, 0);
  EXPECT_EQ(shell.run(monster + Words{"--fail-on", "stall,unreached_state"}).status, 1);
  EXPECT_EQ(shell.run({"diagnose", "prototype", "--matches", "1", "--fail-on", "flapping"}).status, 0);
  EXPECT_HAS(shell.run(monster + Words{"--fail-on", "stal"}).err, "did you mean 'stall'");
}

TEST(Commands, GiveTheSameBytesOnAnyNumberOfThreads) {
  const Shell shell;
  for (const Words& command :
       {Words{"diagnose", "cover", "--json"}, Words{"test", "duel", "--set", "expect=[{winner: red}]"},
        Words{"diff", "duel", "duel", "--set-b", "characters.weaver.lead=1", "--json"}}) {
    const auto on = [&](const char* threads) {
      return shell.run(command + Words{"--matches", "40", "--threads", threads}).out;
    };
    const std::string alone = on("1");
    EXPECT_GT(alone.size(), 200U);
    EXPECT_EQ(on("2"), alone);
    EXPECT_EQ(on("7"), alone);
  }
}

TEST(WhyCommand, ShowsEachRuleOfAChainWithItsValues) {
  const Shell shell;
  const auto why = [&](const Words& when) {
    return Json(shell.output(Words{"why", "monster", "--who", "giant", "--json"} + when));
  };
  const Json turning = why({"--at", "0.2"});
  EXPECT_EQ(turning["state"].text(), "rotate");
  EXPECT_EQ(turning["rules"][1]["clauses"].dump(), R"([{"holds":false,"text":"facing","value":false}])");
  const Json turned = why({"--tick", "29"});
  EXPECT_EQ(turned["state"].text(), "attack");
  Words taken;
  for (const Json& rule : turned["rules"].items()) {
    if (rule["taken"].flag()) taken.push_back(rule["to"].text());
  }
  EXPECT_EQ(taken, (Words{"move", "attack"}));
  EXPECT_EQ(turned["rules"][4]["clauses"][0]["value"].number(), 250 - 150 - 34);
  EXPECT_TRUE(turned["presses"][0]["started"].flag());
  const Json turn = why({"--over", ":400ms"});
  EXPECT_EQ(turn["rules"][1]["clauses"].dump(), R"([{"held":0,"max":180,"min":36,"text":"facing"}])");
}

TEST(WhyCommand, SaysWhyEachPressDidNotStart) {
  const Shell shell;
  shell.write("a.yaml", R"(
characters:
  busy:
    brain: busy
    actions:
      a: {kind: hitscan, cooldown: 5}
      b: {kind: melee, windup: 5}
      c: {kind: hitscan, magazine: 1, reload: 5}
      d: {kind: hitscan, magazine: 1, reserve: 0}
      e: {kind: jump}
      f: {kind: dash}
brains:
  busy:
    reactions: [{when: state_time > 0.1, press: a}]
    states:
      s:
        do: [press: a, press: b, press: c, press: d, press: e, press: g,
             press: {action: f, when: hit}, press: {action: f, after: 5}]
teams: {red: {members: [busy]}}
)");
  Words reasons;
  for (const Json& press :
       Json(shell.output({"why", "a.yaml", "--who", "red1", "--at", "0.3", "--json"}))["presses"].items())
    reasons.push_back(press["action"].text() + (press["reaction"].flag() ? "! " : " ") +
                      press["reason"].text());
  EXPECT_EQ(reasons, (Words{"g lacking", "f when", "f not_due", "a! cooldown", "a cooldown", "b running",
                            "c reloading", "d empty", "e airborne"}));
}

TEST(WhyCommand, ARecordingGivesTheSameAnswerAsItsScenario) {
  const Shell shell;
  shell.write("duel.rec", write_recording(record(load("duel"), {.seed = 5, .swapped = true})));
  const Words question{"--who", "red1", "--at", "3"};
  EXPECT_EQ(shell.output(Words{"why", "duel.rec"} + question),
            shell.output(Words{"why", "duel", "--seed", "5", "--swapped"} + question));
  EXPECT_EQ(shell.run(Words{"why", "duel.rec", "--seed", "6"} + question).status, 2);
}

TEST(WhyCommand, RefusesWhatIsNotInTheMatch) {
  const Shell shell;
  const Words why{"why", "monster", "--who"};
  EXPECT_HAS(shell.run(why + Words{"gaint", "--at", "1"}).err, "did you mean 'giant'");
  EXPECT_HAS(shell.run(why + Words{"giant", "--at", "100"}).err, "its last tick is");
  for (const Words& when :
       {Words{}, {"--at", "1", "--tick", "2"}, {"--over", "3:2"}, {"--over", "3"}, {"--at", "-1"}})
    EXPECT_EQ(shell.run(why + Words{"giant"} + when).status, 2);
}

TEST(DiffCommand, ExitsWithOneOnADifferenceAndKeepsNamesAsTextInMarkdown) {
  const Shell shell;
  shell.write("a.yaml", awkward);
  const Words diff{"diff", "a.yaml", "a.yaml", "--matches", "30"};
  EXPECT_TRUE(Json(shell.output(diff + Words{"--json"}))["same"].flag());
  const Outcome changed = shell.run(diff + Words{"--set-b", "characters.grunt.turn_rate=30", "--markdown"});
  EXPECT_EQ(changed.status, 1);
  EXPECT_HAS(changed.out, "| `` r\\|`d `` wins | 100.0% | 0.0% | **-100.0** |");
  EXPECT_HAS(paste(shell, "infinity" + after(changed.out, "    infinity")).out, "<g> & \"it's\" (grunt");
}

TEST(ShowCommand, DrawsEveryRuleWithNamesAsText) {
  const Shell shell;
  const Words show{"show", "monster", "--graph", "--set", R"(brains.monster.states={'a"\<': {}})"};
  const std::string dot = shell.output(show);
  EXPECT_HAS(dot, R"(b0_s1 -> b0_s2 [label="gap <= attack_range\nfacing\ntarget_visible"];)");
  EXPECT_HAS(dot, R"([label="a\"\\<"];)");
  const std::string mermaid = shell.output(show + Words{"--mermaid"});
  EXPECT_HAS(mermaid, R"(b0_any -.->|"dead"| b0_s3)");
  EXPECT_HAS(mermaid, R"("a#34;#92;#60;")");
  EXPECT_HAS(shell.output({"show", "duel", "--graph", "--brain", "monster"}), "rotate");
}

}  // namespace
}  // namespace infinity::test

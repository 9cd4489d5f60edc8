#include <atomic>
#include <string>

#include <gmock/gmock.h>

#include "infinity/infinity.h"
#include "support/json.hpp"
#include "support/program.hpp"
#include "support/quick_matches.hpp"

namespace infinity::test {
namespace {

class CStudies : public testing::Test {
 protected:
  CStudies() { inf_context_create(&context); }
  ~CStudies() override { inf_context_destroy(&context); }

  /// The JSON, or the message.
  std::string study(const char* name, const char* options, inf_status expected = INF_OK) {
    def.name = name;
    def.options = options;
    const char* json = nullptr;
    const inf_status status = inf_study_run(context, &def, &json);
    EXPECT_EQ(status, expected) << inf_context_message(context);
    return status == INF_OK ? json : inf_context_message(context);
  }

  inf_context* context = nullptr;
  inf_scenario_def scenario{.size = sizeof scenario, .path = "duel"};
  inf_study_def def{.size = sizeof def, .scenario = &scenario};
};

TEST_F(CStudies, GiveWhatTheCommandsPrint) {
  EXPECT_EQ(study("batch", R"({"matches": 4, "seed": 9, "swap_sides": true})"),
            Shell().output({"batch", "duel", "--matches", "4", "--seed", "9", "--swap-sides", "--json"}));
  EXPECT_EQ(study("sweep", R"({"vary": "characters.weaver.health=100,900", "matches": 2})"),
            Shell().output(
                {"sweep", "duel", "--vary", "characters.weaver.health=100,900", "--matches", "2", "--json"}));
  EXPECT_EQ(study("matrix", R"({"characters": ["weaver", "mystic"], "matches": 2})"),
            Shell().output({"matrix", "duel", "--characters", "weaver,mystic", "--matches", "2", "--json"}));
  EXPECT_EQ(study("balance",
                  R"({"vary": "characters.weaver.health=1:2", "team": "red", "target": 0.4, "matches": 2})"),
            Shell().output({"balance", "duel", "--vary", "characters.weaver.health=1:2", "--team", "red",
                            "--target", "0.4", "--matches", "2", "--json"}));
  EXPECT_EQ(
      study("ttk", R"({"targets": "dummy", "ranges": ["5m", "900"], "matches": 2})"),
      Shell().output({"ttk", "duel", "--targets", "dummy", "--ranges", "5m,9m", "--matches", "2", "--json"}));
  EXPECT_EQ(study("exploit", R"({"who": "red1", "budget": 100, "matches": 2, "max_win_rate": 1})"),
            Shell().output({"exploit", "duel", "--who", "red1", "--budget", "100", "--matches", "2",
                            "--max-win-rate", "1", "--json"}));
  EXPECT_EQ(study("tune", R"({"characters": ["grunt", "giant"], "vary": "characters.*.health=10:20",
                              "band": [0.4, 0.6], "matches": 100})"),
            Shell().output({"tune", "duel", "--characters", "grunt,giant", "--vary",
                            "characters.*.health=10:20", "--band", "40%:60%", "--matches", "100", "--json"}));
  EXPECT_EQ(Json(study("bench", R"({"matches": 2})"))["matches"].number(), 2);
}

TEST_F(CStudies, OfTheAiGiveWhatTheCommandsPrint) {
  const auto printed = [](Words words) { return Shell().run(std::move(words) + Words{"--json"}).out; };
  EXPECT_EQ(study("test", R"({"matches": 2})"), printed({"test", "duel", "--matches", "2"}));
  EXPECT_EQ(study("diagnose", R"({"matches": 2, "fail_on": "all"})"),
            printed({"diagnose", "duel", "--matches", "2", "--fail-on", "all"}));
  EXPECT_EQ(study("diagnose", R"({"matches": 1, "fail_on": "unused_action", "shrink": true})"),
            printed({"diagnose", "duel", "--matches", "1", "--fail-on", "unused_action", "--shrink",
                     "small.yaml"}));
  EXPECT_EQ(study("why", R"({"who": "red1", "tick": 60, "last_tick": 120})"),
            printed({"why", "duel", "--who", "red1", "--over", "1:2"}));
  EXPECT_EQ(study("diff", R"({"set_b": "characters.weaver.health=9", "matches": 2})"),
            printed({"diff", "duel", "duel", "--set-b", "characters.weaver.health=9", "--matches", "2"}));
  EXPECT_EQ(study("probe", R"({"rays": "0,0,500:0,0,-500"})"),
            printed({"probe", "duel", "--ray", "0,0,500:0,0,-500"}));

  const Shell shell;
  const std::string file =
      shell.write("a.rec", shell.output({"run", "duel", "--record", "-"})).generic_string();
  const std::string recording = R"({"recording": ")" + file + '"';
  def.scenario = nullptr;
  EXPECT_EQ(study("replay", (recording + "}").c_str()), printed({"replay", file}));
  EXPECT_EQ(study("why", (recording + R"(, "who": "red1", "tick": 9})").c_str()),
            printed({"why", file, "--who", "red1", "--tick", "9"}));
  EXPECT_EQ(study("diff", (recording + R"(, "b": ")" + file + "\"}").c_str()), printed({"diff", file, file}));
  EXPECT_THAT(study("replay", R"({"recording": "absent.rec"})", INF_BAD_DATA),
              testing::HasSubstr("absent.rec"));
}

TEST_F(CStudies, GiveEachMatchItsUserAndFreeIt) {
  const inf_fact_def odd{.size = sizeof odd,
                         .is_flag = 1,
                         .name = "odd",
                         .read = [](void*, const inf_situation* now, std::uint32_t) {
                           return static_cast<double>(*static_cast<std::uint64_t*>(now->match_user) % 2);
                         }};
  ASSERT_EQ(inf_fact_register(context, &odd), INF_OK);
  const std::string yaml(coin_yaml);
  const char* rule = "brains.gambler.states.wait.transitions=[{to: fire, when: odd}]";
  scenario = {.size = sizeof scenario, .override_count = 1, .overrides = &rule, .yaml = yaml.c_str()};
  std::atomic<int> freed = 0;
  def.user = &freed;
  def.make_match_user = [](void*, std::uint64_t seed, std::int32_t) -> void* {
    return new std::uint64_t(seed);
  };
  def.free_match_user = [](void* user, void* seed) {
    delete static_cast<std::uint64_t*>(seed);
    ++*static_cast<std::atomic<int>*>(user);
  };
  EXPECT_EQ(Json(study("batch", R"({"matches": 9})"))["wins"]["red"].number(), 5);
  EXPECT_EQ(freed.load(), 9);

  def.progress = [](void*, std::uint64_t done, std::uint64_t) -> std::int32_t { return done >= 5 ? 1 : 0; };
  EXPECT_THAT(study("batch", R"({"matches": 1000000000})"), testing::HasSubstr(R"("interrupted": true)"));
}

TEST_F(CStudies, NameWhatIsWrong) {
  using testing::HasSubstr;
  EXPECT_THAT(study("bach", nullptr, INF_BAD_NAME), HasSubstr("did you mean 'batch'"));
  EXPECT_THAT(study("batch", "{", INF_BAD_ARGUMENT), HasSubstr("not JSON"));
  EXPECT_THAT(study("batch", R"({"matchs": 1})", INF_BAD_ARGUMENT), HasSubstr("did you mean 'matches'"));
  EXPECT_THAT(study("batch", R"({"matches": -1})", INF_BAD_ARGUMENT), HasSubstr("whole number"));
  EXPECT_THAT(study("sweep", nullptr, INF_BAD_ARGUMENT), HasSubstr("vary"));
  EXPECT_THAT(study("sweep", R"({"vary": "tick_rate=0,1"})", INF_BAD_DATA), HasSubstr("tick_rate"));
  def.scenario = nullptr;
  EXPECT_THAT(study("batch", nullptr, INF_BAD_ARGUMENT), HasSubstr("scenario"));
}

}  // namespace
}  // namespace infinity::test

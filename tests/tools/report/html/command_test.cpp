#include <sstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/json.hpp"
#include "support/program.hpp"
#include "support/quick_matches.hpp"

namespace infinity::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The page's data of one kind.
std::vector<Json> data_of(const std::string& page, const std::string& kind) {
  const Words lines = lines_of(page);
  std::vector<Json> data;
  for (std::size_t i = 0; i + 1 < lines.size(); ++i)
    if (lines[i].ends_with("data-kind=\"" + kind + "\">")) data.emplace_back(lines[i + 1]);
  return data;
}

Words words_of(const std::string& line) {
  std::istringstream text(line);
  Words words;
  for (std::string word; text >> word;) words.push_back(word);
  return words;
}

class EveryPage : public testing::TestWithParam<const char*> {};

TEST_P(EveryPage, IsMadeAgainByTheCommandThatItStatesOnAnyNumberOfThreads) {
  const Shell shell;
  shell.write("mirror.yaml", mirror_yaml);
  const Words words = words_of(GetParam());
  if (words[0] == "replay") shell.output({"run", "mirror.yaml", "--record", "mirror.rec"});
  shell.run(words + Words{"--threads", "1", "--json", "--html", "first.html"});
  const std::string page = shell.read("first.html");
  EXPECT_THAT(page, Not(HasSubstr(shell.path().string())));
  EXPECT_FALSE(data_of(page, "fight").empty());

  const Words stated = words_of(data_of(page, "heading").at(0)["command"].text());
  shell.run(Words(stated.begin() + 1, stated.end()) + Words{"--threads", "3"});
  EXPECT_TRUE(shell.read(stated.back()) == page);
}

INSTANTIATE_TEST_SUITE_P(
    Html, EveryPage,
    testing::Values(
        "run mirror.yaml --seed 5 --swapped --set characters.hero.health=120 --events log.jsonl",
        "batch mirror.yaml --matches 12 --seed 9 --swap-sides --shard 2/2 --out rows.csv",
        "replay mirror.rec", "diagnose mirror.yaml --matches 4 --fail-on all",
        "matrix mirror.yaml --characters hero,grunt --matches 4",
        "sweep mirror.yaml --vary characters.hero.health=50,100 --vary match.gravity=500,900 --matches 3",
        "tune mirror.yaml --characters hero,grunt --vary characters.hero.health=10:90 --matches 100",
        "balance mirror.yaml --vary characters.hero.aim_error=1:9 --team red --matches 4"),
    [](const auto& test) { return words_of(test.param)[0]; });

TEST(Html, NoNameCanLeaveItsElement) {
  const Shell shell;
  shell.write("names.yaml", R"(
name: "<!-- script -->"
match: {time_limit: 0.1}
teams: {"</script><b>": {members: [{character: dummy, name: "아이언맨 a\"b"}]}}
)");
  const std::string page = shell.output({"run", "names.yaml", "--html", "-"});
  EXPECT_THAT(page, Not(HasSubstr("<b>")));
  EXPECT_THAT(page, Not(HasSubstr("<!--")));
  EXPECT_EQ(data_of(page, "heading").at(0)["title"].text(), "<!-- script -->");
  const Json combatant = data_of(page, "fight").at(0)["combatants"][0];
  EXPECT_EQ(combatant["team"].text(), "</script><b>");
  EXPECT_EQ(combatant["name"].text(), "아이언맨 a\"b");
}

TEST(Html, ABatchOfTenTimesTheMatchesMakesNoLargerPage) {
  const Shell shell;
  shell.write("coin.yaml", coin_yaml);
  const auto size = [&](const char* matches) {
    return static_cast<double>(
        shell.output({"batch", "coin.yaml", "--matches", matches, "--html", "-"}).size());
  };
  EXPECT_NEAR(size("20000"), size("2000"), 200);
}

TEST(Html, NeverOverwritesTheScenario) {
  const Shell shell;
  shell.write("coin.yaml", coin_yaml);
  EXPECT_EQ(shell.run({"run", "coin.yaml", "--html", "coin.yaml"}).status, 2);
  EXPECT_EQ(shell.read("coin.yaml"), coin_yaml);
}

}  // namespace
}  // namespace infinity::test

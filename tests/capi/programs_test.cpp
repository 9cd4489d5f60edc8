// The shared library and its headers as a host meets them, and the examples that use them.

#include <algorithm>
#include <regex>
#include <set>
#include <span>

#include <gtest/gtest.h>

#include "support/program.hpp"

namespace infinity::test {
namespace {

std::string output_of(const std::string& program, const Words& arguments) {
  const Outcome outcome = Shell().run(arguments, {.program = program});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return outcome.out;
}

std::vector<std::filesystem::path> public_headers() {
  return {std::filesystem::directory_iterator(source_dir() / "libinfinity/include/infinity"), {}};
}

/// The identifier that ends at `end`.
std::string name_before(const std::string& line, std::size_t end) {
  const std::size_t start = line.find_last_of(" *&", end - 1) + 1;
  return line.substr(start, end - start);
}

/// The functions and classes that the headers declare outside any class, and do not define.
std::set<std::string> declared_names() {
  std::set<std::string> names;
  for (const auto& header : public_headers()) {
    const std::string text = read_file(header);
    std::size_t at = 0;
    for (const std::string& line : lines_of(text)) {
      at = text.find(line, at);
      const std::size_t open = line.find('(');
      const bool is_outermost = !line.empty() && std::isalpha(line[0]) != 0 && !line.starts_with("typedef") &&
                                !line.starts_with("using");
      if (line.starts_with("class ") && line.ends_with(" {")) {
        names.insert(name_before(line, line.size() - 2));
      } else if (is_outermost && open != std::string::npos && text.find(") {", at) > text.find(';', at)) {
        names.insert(name_before(line, open));
      }
    }
  }
  return names;
}

TEST(SharedLibrary, ExportsWhatTheHeadersDeclareAndNothingElse) {
  std::set<std::string> exported;
  for (const std::string& line :
       lines_of(output_of(INFINITY_NM, {"-DC", "--defined-only", INFINITY_SHARED}))) {
    std::string symbol = line.substr(line.find(' ') + 3);
    if (symbol.starts_with("infinity::")) symbol.erase(0, 10);
    const std::string path = symbol.substr(0, symbol.find_first_of("(["));
    EXPECT_LE(std::count(path.begin(), path.end(), ':'), 2) << "a nested class is private: " << line;
    exported.insert(path.substr(0, path.find(':')));
  }
  EXPECT_TRUE(exported.contains("inf_match_step") && exported.contains("Match"));
  EXPECT_EQ(exported, declared_names());
}

TEST(PublicHeaders, CompileAmongAnEnginesMacrosWithoutExceptionsOrRtti) {
  // The standard library goes first, because it would undefine min and max.
  std::string standard;
  std::string ours;
  for (const auto& header : public_headers()) {
    ours += "#include <infinity/" + header.filename().string() + ">\n";
    for (const std::string& line : lines_of(read_file(header))) {
      if (line.starts_with("#include <")) standard += line + "\n";
    }
  }
  // Any use of one of these is an error, even where an engine's own definition would compile.
  const std::string macros =
      "#define check(...) @\n#define PI @\n#define TEXT(...) @\n#define min(...) @\n#define max(...) @\n";
  const ScratchFolder folder;
  output_of(INFINITY_CXX, {"-std=c++20", "-fno-exceptions", "-fno-rtti", "-fsyntax-only", "-Wall", "-Wextra",
                           "-Wshadow", "-Werror", "-I" + (source_dir() / "libinfinity/include").string(),
                           folder.write("host.cpp", standard + macros + ours)});
}

TEST(Examples, CGivesTheHashOfTheCommandLine) {
  const std::string last = lines_of(output_of("example_play", {"showdown", "7"})).back();
  ASSERT_EQ(last.size(), 5 + 16) << last;
  EXPECT_NE(Shell().output({"run", "showdown", "--seed", "7", "--json"}).find(last.substr(5)),
            std::string::npos);
}

void expect_in_order(const std::string& log, const Words& lines) {
  std::size_t at = 0;
  for (const std::string& line : lines) {
    at = log.find(line, at);
    ASSERT_NE(at, std::string::npos) << line << " is missing from\n" << log;
  }
}

TEST(Examples, InBulletAMonsterTurnsApproachesAndStrikes) {
  // From 180 degrees at 6 a tick, it is within 10 after 29 ticks.
  expect_in_order(output_of("example_bullet_host", {"monster"}),
                  {"0.00 s  monster enters rotate", "0.48 s  monster enters move", "monster enters attack",
                   "player is struck by monster", "player is killed by monster", "monster ends 1."});
}

TEST(Examples, InBulletAFighterHidesBehindAWallThatOnlyTheHostKnows) {
  expect_in_order(output_of("example_bullet_host", {"cover"}), {"fighter finds cover", "hidden"});
  expect_in_order(output_of("example_bullet_host", {"open"}), {"fighter finds no cover", "in sight"});
}

TEST(Examples, AGameDrawsOpensADoorReloadsAndRollsBack) {
  const std::string log = output_of("example_game", {});
  // The door is 50 cm thick at x = 2 m.
  expect_in_order(log,
                  {"*", "+", "mana 9", "has no way out", "a bolt strikes at x = 175, facing -1", "burning 1",
                   "the door opens", "/", "has a way out", "brain is reloaded", "the ogre hits bob"});
  EXPECT_GT(log.find("the ogre hits"), log.find("brain is reloaded"));
  std::set<std::string> hashes;
  const std::regex summary(
      R"(player .: hash (\w+), ([1-9]\d*) deaths, \2 kills announced, [1-9]\d* events retracted)");
  const Words lines = lines_of(log);
  for (const std::string& line : std::span(lines).last(2)) {
    std::smatch parts;
    ASSERT_TRUE(std::regex_match(line, parts, summary)) << line;
    hashes.insert(parts[1]);
  }
  EXPECT_EQ(hashes.size(), 1);
}

TEST(Examples, TwoThreadsPlayTheSameFights) {
  EXPECT_EQ(output_of("example_threads", {}), "both threads played the same fights\n");
}

}  // namespace
}  // namespace infinity::test

// Keeps out of the library and the command line what only some compilers, libraries or systems accept.

#include <algorithm>
#include <regex>
#include <sstream>

#include <gtest/gtest.h>

#include "support/files.hpp"

namespace infinity::test {
namespace {

struct Ban {
  std::vector<std::string> triggers;  ///< a line without any of these is not matched, which would be slow
  std::regex pattern;
  std::string advice;
};

const std::vector<Ban>& bans() {
  static const std::vector<Ban> all{
      {{"__", "asm", "_mm_"},
       std::regex(R"(\b(__(?!VA_|cplusplus)\w+|asm|_mm_\w+)\b)"),
       "put what is particular to a compiler in engine/core/platform.hpp"},
      {{"#"},
       std::regex(R"(#\s*((el)?if(?!n?def (INFINITY_|__cplusplus))|pragma (?!once)))"),
       "put what differs in engine/core/platform.hpp or behind a system.hpp"},
      {{"#include"},
       std::regex(R"(<(sys/\w+|unistd|fcntl|poll|dirent|dlfcn|pthread|fnmatch|iconv|windows|\w*intrin)\.h>)"),
       "call the system through a system.hpp"},
      {{"#include"},
       std::regex(R"(<fmt/core\.h>)"),
       "include <fmt/format.h>, since fmt 12 has no fmt::format there"},
      {{"near", "far"},
       std::regex(R"(\b(near|far)\b)"),
       "choose another name, since windows.h defines this one"},
      {{"from_chars"},
       std::regex(R"(std::from_chars\((?![^;]*, (10|16|base)\)))"),
       "give an integer's base, or use take_double: Apple's library reads no floating-point numbers"},
      {{"string()", "fopen"},
       std::regex(R"([.>](generic_)?string\(\)|\bfopen\b)"),
       "use path_text, to_path and open_input, since Windows would take a path's text for a local code page"},
      {{"M_", "ssize_t"}, std::regex(R"(\bM_(PI|E|SQRT2)|[^:\w]ssize_t)"), "this is POSIX, not C++"}};
  return all;
}

/// The line without its comment, and with its strings empty.
std::string code_of(const std::string& line) {
  std::string code;
  bool in_string = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (!in_string && (line.compare(i, 2, "//") == 0 || line.compare(i, 3, "/* ") == 0)) break;
    const bool is_quote = line[i] == '"' && (in_string || i == 0 || line[i - 1] != '\'');
    if (is_quote) in_string = !in_string;
    if (is_quote || !in_string) code += line[i];
    if (line[i] == '\\') ++i;
  }
  return code;
}

/// The advice for the first ban that a line breaks, or nothing.
std::string fault_in(const std::string& line) {
  const std::string code = code_of(line);
  for (const Ban& ban : bans()) {
    const auto is_in_code = [&](const std::string& word) { return code.find(word) != std::string::npos; };
    if (std::ranges::any_of(ban.triggers, is_in_code) && std::regex_search(code, ban.pattern))
      return ban.advice;
  }
  return "";
}

TEST(Platform, TheBansTellCodeFromText) {
  for (const char* line :
       {"x = __builtin_ctz(y);", "asm volatile(\"\");", "#ifdef _MSC_VER", "#if 1", "#pragma pack",
        "#include <unistd.h>", "#include <fmt/core.h>", "double far = 0;  // cm", "f('\"', task.near);",
        "std::from_chars(a, b, x);", "path.string()", "2 * M_PI"})
    EXPECT_NE(fault_in(line), "") << line;
  for (const char* line :
       {"#pragma once", "#ifndef INFINITY_EXPORT_H", "length_of(\"a \\\" far\", 1);  // near",
        "double far_side;", "std::from_chars(a, b, x, 10);", "[[gnu::noinline]] void f();"})
    EXPECT_EQ(fault_in(line), "") << line;
}

TEST(Platform, OnlyThePlatformFilesKnowTheCompilerOrTheSystem) {
  int checked = 0;
  for (const char* folder :
       {"libinfinity/src", "libinfinity/include", "libinfinity/bindings/python", "cli"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir() / folder)) {
      const std::string name = entry.path().filename().string();
      const bool is_exempt =
          name == "platform.hpp" || name == "system_posix.cpp" || name == "system_windows.cpp";
      if (is_exempt || !(name.ends_with(".cpp") || name.ends_with(".hpp"))) continue;
      std::istringstream text(read_file(entry.path()));
      for (std::string line; std::getline(text, line); ++checked) {
        if (const std::string fault = fault_in(line); !fault.empty())
          ADD_FAILURE() << entry.path() << ": " << fault << "\n" << line;
      }
    }
  }
  EXPECT_GT(checked, 10'000);
}

}  // namespace
}  // namespace infinity::test

#include "tools/report/commands.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "tools/report/unicode.hpp"

namespace infinity {
namespace {

bool is_plain(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
         std::string_view("_-./=:,+%@").find(c) != std::string_view::npos;
}

}  // namespace

std::string shell_word(std::string_view word) {
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return std::string(word);
  const bool needs_escapes = printable(word) != word;
  std::string quoted = needs_escapes ? "$'" : "'";
  for (const char c : word) {
    if (needs_escapes && !is_plain(c)) {
      quoted += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    } else {
      quoted += c == '\'' ? std::string_view("'\\''") : std::string_view(&c, 1);
    }
  }
  return quoted + "'";
}

std::string rerun_line(std::string_view scenario_arguments, const MatchId& match) {
  return fmt::format("infinity run {} --seed {}{}", scenario_arguments, match.seed,
                     match.swapped ? " --swapped" : "");
}

}  // namespace infinity

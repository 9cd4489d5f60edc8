#pragma once

// Reading the words of a command line, and numbers for its messages. The locale plays no part.

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

namespace infinity::cli {

inline std::optional<std::uint64_t> read_whole(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, 10);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// The parts between separators, without the blanks around them.
inline std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char c : text) c == separator ? parts.push_back("") : parts.back().push_back(c);
  for (std::string& part : parts) {
    part.erase(part.find_last_not_of(" \t\n") + 1);
    part.erase(0, part.find_first_not_of(" \t\n"));
  }
  return parts;
}

/// 1,234,567
inline std::string with_commas(std::uint64_t count) {
  return fmt::format("{}", fmt::group_digits(count));
}

/// "1 match", "2,000 matches"
inline std::string match_count(std::uint64_t count) {
  return with_commas(count) + (count == 1 ? " match" : " matches");
}

}  // namespace infinity::cli

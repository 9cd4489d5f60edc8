#pragma once

// Numbers to and from text. Nothing here depends on the locale.

#include <charconv>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "infinity/batch.hpp"

namespace infinity {

/// Appends the shortest text that reads back as the same number.
template <class Number>
void append_number(std::string& out, Number number) {
  char digits[32];
  char* end = nullptr;
  if constexpr (std::is_floating_point_v<Number>) {
    // 100000 reads better than the shorter 1e+05. Adding zero turns -0 into 0.
    const bool plain = std::abs(number) < 1e16 && (number == 0 || std::abs(number) >= 1e-4);
    const auto style = plain ? std::chars_format::fixed : std::chars_format::scientific;
    end = std::to_chars(digits, std::end(digits), number + 0.0, style).ptr;
  } else {
    end = std::to_chars(digits, std::end(digits), number).ptr;
  }
  out.append(digits, end - digits);
}

/// Sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

/// For people: 1,234,567.
std::string grouped(std::uint64_t count);

/// For people: "1 match", "2,000 matches".
std::string counted(std::uint64_t count, std::string_view one, std::string_view many);

/// For people: 52.3%.
std::string percent(double share, int decimals = 1);

/// For people: "48.9% to 55.1%".
std::string interval_text(const Rate& rate);

}  // namespace infinity

#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "infinity/text.hpp"

namespace infinity {

/// Stands for a byte that is not UTF-8.
inline constexpr char32_t replacement_character = 0xFFFD;

struct CodePoint {
  char32_t value = 0;
  std::string_view bytes;  ///< valid UTF-8: those it was read from, or the replacement character's
};

/// Removes the first character from a text that is not empty.
CodePoint take_code_point(std::string_view& text);

/// Whether a terminal would act on it, or reorder the text around it, instead of showing it.
bool is_control(char32_t character);

/// The columns that printable text takes on a terminal.
std::size_t display_width(std::string_view text);

}  // namespace infinity

#include "tools/report/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include <fmt/core.h>

namespace infinity {
namespace {

struct Block {
  char32_t first;
  char32_t last;
};

// C0, DEL and C1; line and paragraph separators with the bidirectional overrides; the isolates.
constexpr auto controls = std::to_array<Block>({{0, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}});

// Combining marks, the vowels and finals of decomposed Hangul, zero-width spaces and variation selectors.
constexpr auto zero_width = std::to_array<Block>({{0x300, 0x36F},
                                                  {0x1160, 0x11FF},
                                                  {0x1AB0, 0x1AFF},
                                                  {0x1DC0, 0x1DFF},
                                                  {0x200B, 0x200F},
                                                  {0x20D0, 0x20FF},
                                                  {0x3099, 0x309A},
                                                  {0xD7B0, 0xD7FF},
                                                  {0xFE00, 0xFE0F},
                                                  {0xFE20, 0xFE2F},
                                                  {0xFEFF, 0xFEFF}});

// Hangul, kana, ideographs, full-width forms and emoji. The C library's wcwidth would depend on the locale.
constexpr auto double_width = std::to_array<Block>({{0x1100, 0x115F},
                                                    {0x2E80, 0x303E},
                                                    {0x3041, 0xA4CF},
                                                    {0xA960, 0xA97F},
                                                    {0xAC00, 0xD7A3},
                                                    {0xF900, 0xFAFF},
                                                    {0xFE10, 0xFE19},
                                                    {0xFE30, 0xFE6F},
                                                    {0xFF01, 0xFF60},
                                                    {0xFFE0, 0xFFE6},
                                                    {0x1F300, 0x1F64F},
                                                    {0x1F680, 0x1F6FF},
                                                    {0x1F900, 0x1FAFF},
                                                    {0x20000, 0x3FFFD}});

bool within(std::span<const Block> blocks, char32_t character) {
  return std::any_of(blocks.begin(), blocks.end(),
                     [&](const Block& block) { return block.first <= character && character <= block.last; });
}

}  // namespace

CodePoint take_code_point(std::string_view& text) {
  constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t ones = std::countl_one(lead);
  const std::size_t length = std::max<std::size_t>(ones, 1);
  char32_t value = lead & (0x7FU >> ones);
  bool valid = ones != 1 && length <= 4 && length <= text.size();
  for (std::size_t i = 1; valid && i < length; ++i) {
    const auto next = static_cast<unsigned char>(text[i]);
    valid = next >> 6 == 2;
    value = value << 6 | (next & 0x3FU);
  }
  valid =
      valid && value >= least_of_length[length] && value <= 0x10FFFF && (value < 0xD800 || value > 0xDFFF);
  const CodePoint point =
      valid ? CodePoint{value, text.substr(0, length)} : CodePoint{replacement_character, "\xEF\xBF\xBD"};
  text.remove_prefix(valid ? length : 1);
  return point;
}

bool is_control(char32_t character) {
  return within(controls, character);
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const CodePoint point = take_code_point(text);
    const std::uint32_t number = point.value;
    if (!is_control(point.value)) {
      shown += point.bytes;
    } else {
      shown += number < 0x100 ? fmt::format("\\x{:02x}", number) : fmt::format("\\u{:04x}", number);
    }
  }
  return shown;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const char32_t character = take_code_point(text).value;
    if (!within(zero_width, character)) width += within(double_width, character) ? 2 : 1;
  }
  return width;
}

}  // namespace infinity

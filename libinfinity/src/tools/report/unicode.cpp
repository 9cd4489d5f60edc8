#include "tools/report/unicode.hpp"

#include <cstdint>

#include <fmt/format.h>
#include <utf8proc.h>

namespace infinity {

bool is_control(char32_t character) {
  // After C0, DEL and C1 come the line and paragraph separators with the bidirectional overrides, and the
  // isolates.
  return utf8proc_category(static_cast<utf8proc_int32_t>(character)) == UTF8PROC_CATEGORY_CC ||
         (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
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
    const utf8proc_property_t& it =
        *utf8proc_get_property(static_cast<utf8proc_int32_t>(take_code_point(text).value));
    // The vowel and the final of a decomposed Hangul syllable are drawn inside its first letter.
    if (it.boundclass != UTF8PROC_BOUNDCLASS_V && it.boundclass != UTF8PROC_BOUNDCLASS_T)
      width += it.charwidth;
  }
  return width;
}

}  // namespace infinity

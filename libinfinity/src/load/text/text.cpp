#include "load/text/text.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

namespace infinity {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr char invalid_byte = '\xFF';

struct WideEncoding {
  std::size_t width = 1;  ///< bytes in a code unit
  bool big_endian = false;
};

/// Without a mark, the zero bytes of the ASCII characters near the start tell the encoding.
WideEncoding detect_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return {4, false};
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return {4, true};
  if (bytes.starts_with("\xFF\xFE")) return {2, false};
  if (bytes.starts_with("\xFE\xFF")) return {2, true};
  const std::size_t groups = std::min<std::size_t>(bytes.size() / 4, 1024);
  std::array<std::size_t, 4> zeros{};
  for (std::size_t i = 0; i < 4 * groups; ++i) zeros[i % 4] += bytes[i] == '\0' ? 1 : 0;
  if (groups == 0 || zeros[0] == zeros[3]) return {};
  const bool big_endian = zeros[0] > zeros[3];
  if (zeros[big_endian ? 0 : 3] == groups && zeros[big_endian ? 1 : 2] > groups / 2) return {4, big_endian};
  const std::size_t high = big_endian ? zeros[0] + zeros[2] : zeros[1] + zeros[3];
  const std::size_t low = big_endian ? zeros[1] + zeros[3] : zeros[0] + zeros[2];
  return high > groups / 2 && high > 4 * low ? WideEncoding{2, big_endian} : WideEncoding{};
}

constexpr bool is_scalar_value(char32_t code) {
  return code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

void append_utf8(std::string& text, char32_t code) {
  if (!is_scalar_value(code)) {
    text += invalid_byte;
  } else if (code < 0x80) {
    text += static_cast<char>(code);
  } else {
    const unsigned trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
    for (unsigned i = trailing; i-- > 0;) text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
  }
}

std::string from_wide(std::string_view bytes, WideEncoding encoding) {
  const auto unit = [&](std::size_t index) {
    char32_t code = 0;
    for (std::size_t i = 0; i < encoding.width; ++i) {
      const std::size_t byte = encoding.big_endian ? i : encoding.width - 1 - i;
      code = code << 8U | static_cast<unsigned char>(bytes[index * encoding.width + byte]);
    }
    return code;
  };
  std::string text;
  const std::size_t count = bytes.size() / encoding.width;
  for (std::size_t i = 0; i < count; ++i) {
    char32_t code = unit(i);
    if (code >> 10U == 0x36 && i + 1 < count && unit(i + 1) >> 10U == 0x37) {
      code = 0x10000 + ((code & 0x3FFU) << 10U | (unit(++i) & 0x3FFU));
    }
    append_utf8(text, code);
  }
  if (bytes.size() % encoding.width != 0) text += invalid_byte;
  return text;
}

/// A run of `\r` before a `\n` is one line end: text mode on Windows doubles it.
void unify_line_ends(std::string& text) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < text.size();) {
    if (text[i] != '\r') {
      text[kept++] = text[i++];
      continue;
    }
    const std::size_t end = std::min(text.find_first_not_of('\r', i), text.size());
    const bool before_newline = end < text.size() && text[end] == '\n';
    for (; i < end; ++i) {
      if (!before_newline) text[kept++] = '\n';
    }
  }
  text.resize(kept);
}

}  // namespace

std::string decode_text(std::string bytes) {
  const WideEncoding encoding = detect_encoding(bytes);
  std::string text = encoding.width > 1 ? from_wide(bytes, encoding) : std::move(bytes);
  std::size_t marks = 0;
  while (std::string_view{text}.substr(marks).starts_with(utf8_mark)) marks += utf8_mark.size();
  text.erase(0, marks);
  if (text.ends_with('\x1A')) text.pop_back();  // the end-of-file mark that `copy` appends on Windows
  unify_line_ends(text);
  return text;
}

std::size_t printable_size(std::string_view text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first < 0x80) return first >= 0x20 && first != 0x7F ? 1 : 0;
  const std::size_t size = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
  if (first < 0xC0 || first > 0xF4 || text.size() < size) return 0;
  char32_t code = first & (0x7FU >> size);
  for (std::size_t i = 1; i < size; ++i) {
    if (!is_continuation_byte(text[i])) return 0;
    code = code << 6U | (static_cast<unsigned char>(text[i]) & 0x3FU);
  }
  // Anything lower is an overlong form or, in two bytes, a control character.
  constexpr std::array<char32_t, 3> lowest{0xA0, 0x800, 0x10000};
  return code >= lowest[size - 2] && is_scalar_value(code) ? size : 0;
}

bool is_printable(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = printable_size(text);
    if (size == 0) return false;
    text.remove_prefix(size);
  }
  return true;
}

void check_text(std::string_view text, const Source* source, Diagnostics& diagnostics) {
  for (std::size_t i = 0; i < text.size();) {
    const std::size_t size = text[i] == '\n' || text[i] == '\t' ? 1 : printable_size(text.substr(i));
    if (size == 0) {
      const auto byte = static_cast<unsigned char>(text[i]);
      diagnostics.stop(TextCursor{text, {source}}.locate(i),
                       byte < 0x80 ? fmt::format("control character 0x{:02x}; is this a text file?", byte)
                                   : fmt::format("byte 0x{:02x} is not UTF-8; save the file as UTF-8", byte));
    }
    i += size;
  }
}

std::string lower_case(std::string_view text) {
  std::string lower{text};
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return text.substr(text.size());
  return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

Location TextCursor::locate(std::size_t offset) {
  offset = std::min(offset, text_.size());
  while (offset_ > offset) {
    const char byte = text_[--offset_];
    if (byte == '\n') {
      // Go to the start of the line before, since its length is not known.
      const std::size_t previous = text_.substr(0, offset_).rfind('\n');
      offset_ = previous == std::string_view::npos ? 0 : previous + 1;
      at_ = offset_ == 0 ? start_ : Location{at_.source, at_.line - 1, 1};
    } else if (!is_continuation_byte(byte)) {
      --at_.column;
    }
  }
  for (; offset_ < offset; ++offset_) {
    if (text_[offset_] == '\n') {
      at_ = {at_.source, at_.line + 1, 1};
    } else if (!is_continuation_byte(text_[offset_])) {
      ++at_.column;
    }
  }
  return at_;
}

}  // namespace infinity

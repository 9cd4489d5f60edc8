#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "load/text/diagnostics.hpp"

namespace infinity {

/// What a search of text gives if it finds nothing.
inline constexpr std::size_t absent = std::string_view::npos;

/// Turns a file's bytes into UTF-8 with `\n` line ends and no byte order mark. UTF-16 and UTF-32 are
/// recognised with or without a mark. What cannot be decoded becomes invalid UTF-8, for `check_text` to find.
std::string decode_text(std::string bytes);

/// The same for an encoding that the system knows by this name; nothing if it knows none.
std::optional<std::string> decode_text(std::string bytes, const std::string& encoding);

/// Bytes of a decoded text, and what is to stand in their place.
struct TextEdit {
  std::size_t offset = 0;
  std::size_t size = 0;
  std::string text;
};

/// A file's bytes with edits that were made to its `decode_text`, and with its encoding, byte order mark and
/// line ends as they were. `encoding` is empty if none was named. The edits are in order, each within a line.
std::string edited_text(std::string bytes, const std::string& encoding, std::span<const TextEdit> edits);

/// Stops the load at the first byte that is not UTF-8 or is a control character other than tab and newline.
/// A `complaint` replaces the message for the former.
void check_text(std::string_view text, const Source* source, Diagnostics& diagnostics,
                std::string_view complaint = {});

/// Stops the load if the bytes are those of a recording or a snapshot, and not of what is `wanted`.
void refuse_stored_file(std::string_view bytes, std::string_view wanted, const Source* source,
                        Diagnostics& diagnostics);

struct CodePoint {
  char32_t value = 0;
  std::string_view bytes;
  bool is_valid = true;  ///< otherwise it is U+FFFD, which stands for one byte that is not UTF-8
};

/// Removes the first character from a text that is not empty.
CodePoint take_code_point(std::string_view& text);

/// The bytes in the first character of `text`; 0 if that is a control character or not UTF-8.
std::size_t printable_size(std::string_view text);

bool is_printable(std::string_view text);

constexpr bool is_continuation_byte(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

/// An ASCII letter, whatever the locale.
constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Part of a name in a guard, in any script.
constexpr bool is_word_byte(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}

std::string lower_case(std::string_view text);

std::string_view trimmed(std::string_view text);

/// Takes the decimal number at the start of `text`, as the nearest double, which may be an infinity. Apple's
/// standard library has no `std::from_chars` for it.
std::optional<double> take_double(std::string_view& text);

/// Finds the line and column of byte offsets, in time that grows with the distance from the last one.
class TextCursor {
 public:
  /// `start` is the place of the first byte.
  TextCursor(std::string_view text, const Location& start) : text_(text), start_(start), at_(start) {}

  Location locate(std::size_t offset);

 private:
  std::string_view text_;
  Location start_;
  Location at_;
  std::size_t offset_ = 0;
};

}  // namespace infinity

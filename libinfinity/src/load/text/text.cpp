#include "load/text/text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <utf8proc.h>

#include "load/text/system.hpp"

namespace infinity {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

struct WideEncoding {
  std::size_t width = 1;  ///< bytes in a code unit
  bool big_endian = false;

  std::string name() const { return fmt::format("UTF-{}{}", 8 * width, big_endian ? "BE" : "LE"); }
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

std::string without_marks(std::string text) {
  std::size_t marks = 0;
  while (std::string_view{text}.substr(marks).starts_with(utf8_mark)) marks += utf8_mark.size();
  text.erase(0, marks);
  if (text.ends_with('\x1A')) text.pop_back();  // the end-of-file mark that `copy` appends on Windows
  unify_line_ends(text);
  return text;
}

/// The edits' offsets are those of `without_marks(text)`.
std::string with_edits(std::string_view text, std::span<const TextEdit> edits) {
  std::size_t at = 0;
  while (text.substr(at).starts_with(utf8_mark)) at += utf8_mark.size();
  std::string result;
  std::size_t copied = 0;
  std::size_t offset = 0;
  for (const TextEdit& edit : edits) {
    for (; offset < edit.offset; ++offset) {
      const std::size_t next = text.find_first_not_of('\r', at);
      at = (next != absent && text[next] == '\n' ? next : at) + 1;
    }
    result.append(text.substr(copied, at - copied)).append(edit.text);
    copied = at + edit.size;
  }
  return result.append(text.substr(copied));
}

}  // namespace

std::string edited_text(std::string bytes, const std::string& encoding, std::span<const TextEdit> edits) {
  const WideEncoding wide = detect_encoding(bytes);
  if (encoding.empty() && wide.width == 1) return with_edits(bytes, edits);
  const std::string name = wide.width > 1 ? wide.name() : encoding;
  const std::optional<std::string> text = to_utf8(std::move(bytes), name, wide.width);
  std::optional<std::string> edited = text ? from_utf8(with_edits(*text, edits), name) : std::nullopt;
  if (!edited) throw std::runtime_error("this system cannot write " + name);
  return std::move(*edited);
}

std::string decode_text(std::string bytes) {
  const WideEncoding encoding = detect_encoding(bytes);
  if (encoding.width == 1) return without_marks(std::move(bytes));
  const std::string name = encoding.name();
  std::optional<std::string> text = to_utf8(std::move(bytes), name, encoding.width);
  if (!text) throw std::runtime_error("this system cannot read " + name);
  return without_marks(std::move(*text));
}

std::optional<std::string> decode_text(std::string bytes, const std::string& encoding) {
  std::optional<std::string> text = to_utf8(std::move(bytes), encoding, 1);
  return text ? std::optional{without_marks(std::move(*text))} : std::nullopt;
}

void refuse_stored_file(std::string_view bytes, std::string_view wanted, const Source* source,
                        Diagnostics& diagnostics) {
  if (bytes.starts_with("\x89INREC")) {
    diagnostics.stop({source},
                     fmt::format("this is a recording, not {}; 'infinity replay' plays it", wanted));
  }
  if (bytes.starts_with("\x89INSNP")) {
    diagnostics.stop({source},
                     fmt::format("this is a snapshot, not {}; a program restores it into a match", wanted));
  }
}

CodePoint take_code_point(std::string_view& text) {
  utf8proc_int32_t value = 0;
  const utf8proc_ssize_t size =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &value);
  const std::string_view bytes = text.substr(0, size > 0 ? size : 1);
  text.remove_prefix(bytes.size());
  return size > 0 ? CodePoint{static_cast<char32_t>(value), bytes} : CodePoint{0xFFFD, "\uFFFD", false};
}

std::size_t printable_size(std::string_view text) {
  if (text.front() >= ' ' && text.front() <= '~') return 1;  // nearly all of a large file
  const CodePoint point = take_code_point(text);
  return point.is_valid && point.value >= U'\u00A0' ? point.bytes.size() : 0;
}

bool is_printable(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = printable_size(text);
    if (size == 0) return false;
    text.remove_prefix(size);
  }
  return true;
}

void check_text(std::string_view text, const Source* source, Diagnostics& diagnostics,
                std::string_view complaint) {
  for (std::size_t i = 0; i < text.size();) {
    const std::size_t size = text[i] == '\n' || text[i] == '\t' ? 1 : printable_size(text.substr(i));
    if (size == 0) {
      const auto byte = static_cast<unsigned char>(text[i]);
      const Location at = TextCursor{text, {source}}.locate(i);
      if (byte >= 0x80 && !complaint.empty()) diagnostics.stop(at, std::string{complaint});
      diagnostics.stop(at, byte < 0x80
                               ? fmt::format("control character 0x{:02x}; is this a text file?", byte)
                               : fmt::format("byte 0x{:02x} is not UTF-8; save the file as UTF-8", byte));
    }
    i += size;
  }
}

std::optional<double> take_double(std::string_view& text) {
  double number = 0;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
  // Only some of its versions call it an error that they give an infinity or 0.
  if (error == std::errc::invalid_argument) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return number;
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

#include "report/line_reader.hpp"

#include <cerrno>
#include <cstring>

#include <fmt/core.h>

#include "report/unicode.hpp"
#include "study/refusal.hpp"

namespace infinity {
namespace {

/// Far above the header of a batch of 10,000 combatants, and an end to a file that has no lines.
constexpr std::size_t longest_line = std::size_t{64} << 20;

int leave_open(std::FILE* /*file*/) {
  return 0;
}

[[noreturn]] void cannot_read(const std::string& path) {
  throw Refusal(fmt::format("cannot read {}: {}", path, std::strerror(errno)));
}

}  // namespace

LineReader::LineReader(const std::string& path)
    : path_(path),
      file_(path == "-" ? stdin : std::fopen(path.c_str(), "rb"), path == "-" ? leave_open : std::fclose) {
  if (!file_) cannot_read(path_);
  std::string start;
  const auto read_to = [&](std::size_t size) {
    for (int byte = 0; start.size() < size && (byte = read_byte()) != EOF;) start += static_cast<char>(byte);
  };
  read_to(2);
  if (start == "\xFF\xFE" || start == "\xFE\xFF") {
    encoding_ = start[0] == '\xFF' ? Encoding::Utf16Little : Encoding::Utf16Big;
    return;
  }
  read_to(3);
  if (start != "\xEF\xBB\xBF") decoded_.assign(start.rbegin(), start.rend());
}

int LineReader::read_byte() {
  const int byte = getc_unlocked(file_.get());
  if (byte == EOF && std::ferror(file_.get()) != 0) cannot_read(path_);
  return byte;
}

int LineReader::read_utf16_unit() {
  const int first = read_byte();
  const int second = read_byte();
  if (second == EOF) return EOF;
  return encoding_ == Encoding::Utf16Little ? second << 8 | first : first << 8 | second;
}

bool LineReader::fill() {
  int unit = encoding_ == Encoding::Utf8 ? read_byte() : read_utf16_unit();
  if (unit == EOF) return false;
  if (encoding_ == Encoding::Utf8 || unit < 0x80) {
    decoded_ += static_cast<char>(unit);
    return true;
  }
  if (unit >> 10 == 0x36) {  // the first of a surrogate pair
    const int second = read_utf16_unit();
    unit = second >> 10 == 0x37 ? 0x10000 + ((unit & 0x3FF) << 10 | (second & 0x3FF))
                                : int{replacement_character};
  }
  const int tail = unit < 0x800 ? 1 : unit < 0x10000 ? 2 : 3;
  for (int i = 0; i < tail; ++i, unit >>= 6) decoded_ += static_cast<char>(0x80 | (unit & 0x3F));
  decoded_ += static_cast<char>(0xFF80 >> tail | unit);
  return true;
}

int LineReader::peek() {
  return decoded_.empty() && !fill() ? EOF : static_cast<unsigned char>(decoded_.back());
}

bool LineReader::next(std::string& line) {
  line.clear();
  line_end_.clear();
  if (peek() == EOF) return false;
  ++line_number_;
  for (int byte = peek(); byte != EOF && byte != '\r' && byte != '\n'; byte = peek()) {
    if (line.size() == longest_line) throw Refusal(place() + ": this line is longer than 64 MB");
    line += static_cast<char>(byte);
    decoded_.pop_back();
  }
  for (const char end : {'\r', '\n'}) {
    if (peek() != end) continue;
    line_end_ += end;
    decoded_.pop_back();
  }
  return true;
}

std::string LineReader::place() const {
  return fmt::format("{}:{}", path_ == "-" ? "standard input" : path_, line_number_);
}

}  // namespace infinity

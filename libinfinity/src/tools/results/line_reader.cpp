#include "tools/results/line_reader.hpp"

#include <array>
#include <cerrno>
#include <cstring>

#include <fmt/format.h>

#include "load/text/system.hpp"
#include "load/text/text.hpp"
#include "tools/study/refusal.hpp"

namespace infinity {
namespace {

/// Far above the header of a batch of 10,000 combatants, and an end to a file that has no lines.
constexpr std::size_t largest_buffer = std::size_t{256} << 20;

[[noreturn]] void cannot_read(const std::string& path, std::string_view why) {
  throw Refusal(fmt::format("cannot read {}: {}", path, why));
}

}  // namespace

LineReader::LineReader(const std::string& path)
    : name_(path == "-" ? "standard input" : path), file_(open_input(path)) {
  if (!file_) cannot_read(name_, std::strerror(errno));
  fill();
  if (buffer_.starts_with("\xEF\xBB\xBF")) start_ = 3;
  // Only an editor makes a wide file, so it is small enough to convert in one piece.
  if (buffer_.find('\0') < 4 || buffer_.starts_with("\xFF\xFE") || buffer_.starts_with("\xFE\xFF")) {
    while (fill()) continue;
    buffer_ = decode_text(std::move(buffer_));
  }
}

bool LineReader::fill() {
  if (buffer_.size() > largest_buffer) cannot_read(name_, "it has no line end in 256 MB; is it UTF-8 text?");
  std::array<char, 16384> block;
  const std::size_t count = std::fread(block.data(), 1, block.size(), file_.get());
  if (std::ferror(file_.get()) != 0) cannot_read(name_, std::strerror(errno));
  buffer_.append(block.data(), count);
  return count > 0;
}

bool LineReader::has(std::size_t count) {
  if (start_ + count <= buffer_.size()) return true;
  buffer_.erase(0, start_);
  start_ = 0;
  return fill();
}

bool LineReader::next(std::string& line) {
  if (!has(1)) return false;
  ++line_number_;
  std::size_t length = 0;
  while (has(length + 1) && buffer_[start_ + length] != '\n' && buffer_[start_ + length] != '\r') ++length;
  line.assign(buffer_, start_, length);
  start_ += length;
  line_ended_ = has(1);
  for (const char end : {'\r', '\n'})
    if (has(1) && buffer_[start_] == end) ++start_;
  return true;
}

std::string LineReader::place() const {
  return fmt::format("{}:{}", name_, line_number_);
}

}  // namespace infinity

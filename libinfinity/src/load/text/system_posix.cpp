#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdint>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <iconv.h>
#include <poll.h>
#include <unistd.h>

#include "load/text/system.hpp"

namespace infinity {
namespace {

/// Long enough for a script to write a scenario into a pipe.
constexpr std::chrono::seconds pipe_timeout{5};

FileContents last_system_error() {
  return {{}, std::generic_category().message(errno)};
}

FileContents drain(int descriptor, bool is_pipe, std::size_t max_bytes) {
  const auto deadline = std::chrono::steady_clock::now() + pipe_timeout;
  FileContents contents;
  std::array<char, 16384> block{};
  while (contents.bytes.size() <= max_bytes) {
    if (is_pipe) {
      const auto left =
          std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
      pollfd waiting{descriptor, POLLIN, 0};
      if (left.count() <= 0 || poll(&waiting, 1, static_cast<int>(left.count())) == 0) {
        return {{}, fmt::format("it is a pipe that did not end within {} seconds", pipe_timeout.count())};
      }
    }
    const ssize_t count = read(descriptor, block.data(), block.size());
    if (count == 0) return contents;
    if (count > 0) {
      contents.bytes.append(block.data(), static_cast<std::size_t>(count));
    } else if (errno != EINTR && !(is_pipe && errno == EAGAIN)) {
      return last_system_error();
    }
  }
  return contents;
}

std::optional<std::string> converted(std::string bytes, const std::string& from, const std::string& into,
                                     std::size_t unit) {
  iconv_t opened = iconv_open(into.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
  std::string text;
  std::array<char, 4096> block{};
  char* in = bytes.data();
  for (std::size_t left = bytes.size(); left > 0;) {
    char* out = block.data();
    std::size_t room = block.size();
    const bool is_invalid = iconv(opened, &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
    text.append(block.data(), out);
    if (!is_invalid) continue;
    text += '\xFF';
    const std::size_t skipped = std::min(left, unit);
    in += skipped;
    left -= skipped;
  }
  // Hebrew and Vietnamese converters hold back a letter in case an accent follows.
  char* out = block.data();
  std::size_t room = block.size();
  iconv(opened, nullptr, nullptr, &out, &room);
  return text.append(block.data(), out);
}

}  // namespace

std::filesystem::path to_path(std::string_view text) {
  return text;
}

std::string path_text(const std::filesystem::path& path) {
  return path.native();
}

OpenFile open_input(const std::string& path) {
  if (path == "-") return {stdin, [](std::FILE* /*file*/) { return 0; }};
  return {std::fopen(path.c_str(), "rb"), [](std::FILE* file) { return std::fclose(file); }};
}

FileContents read_whole_file(const std::filesystem::path& path, bool is_pipe, std::size_t max_bytes) {
  // Without O_NONBLOCK, opening a pipe that nobody writes to would wait for ever.
  const int descriptor = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return last_system_error();
  FileContents contents = drain(descriptor, is_pipe, max_bytes);
  close(descriptor);
  return contents;
}

std::optional<std::string> to_utf8(std::string bytes, const std::string& encoding, std::size_t unit) {
  return converted(std::move(bytes), encoding, "UTF-8", unit);
}

std::optional<std::string> from_utf8(std::string text, const std::string& encoding) {
  return converted(std::move(text), "UTF-8", encoding, 1);
}

}  // namespace infinity

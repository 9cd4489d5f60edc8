#include "load/text/file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <system_error>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include "load/text/limits.hpp"
#include "load/text/suggestion.hpp"

namespace infinity {
namespace {

namespace fs = std::filesystem;

/// Long enough for a script to write a scenario into a pipe.
constexpr std::chrono::seconds pipe_timeout{5};

struct Contents {
  std::string bytes;
  std::string problem;  ///< empty if all went well
};

Contents last_system_error() {
  return {{}, std::generic_category().message(errno)};
}

Contents drain(int descriptor, bool is_pipe, std::size_t max_bytes) {
  const auto deadline = std::chrono::steady_clock::now() + pipe_timeout;
  Contents contents;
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
  return {{}, too_large_message(max_bytes)};
}

std::string nearest_file_hint(const fs::path& path) {
  constexpr std::size_t most_compared = 1000;
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry{path.has_parent_path() ? path.parent_path() : ".", error};
       !error && entry != fs::directory_iterator{} && names.size() < most_compared; entry.increment(error)) {
    names.push_back(entry->path().filename().string());
  }
  std::sort(names.begin(), names.end());
  return did_you_mean(path.filename().string(), {names.begin(), names.end()});
}

Contents contents_of(const fs::path& path, std::size_t max_bytes) {
  std::error_code error;
  const fs::file_type type = fs::status(path, error).type();
  if (type == fs::file_type::not_found) return {{}, "there is no such file" + nearest_file_hint(path)};
  if (error) return {{}, error.message()};
  if (type == fs::file_type::directory) return {{}, "it is a folder, not a file"};
  const bool is_pipe = type == fs::file_type::fifo;
  if (!is_pipe && type != fs::file_type::regular) return {{}, "it is a device, not a file"};
  if (!is_pipe && fs::file_size(path, error) > max_bytes && !error) return {{}, too_large_message(max_bytes)};

  // Without O_NONBLOCK, opening a pipe that nobody writes to would wait for ever.
  const int descriptor = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return last_system_error();
  Contents contents = drain(descriptor, is_pipe, max_bytes);
  close(descriptor);
  return contents;
}

}  // namespace

std::optional<std::string> read_bytes(const fs::path& path, std::size_t max_bytes, const Location& named_at,
                                      Diagnostics& diagnostics) {
  diagnostics.note_file_read(path.string());
  Contents contents = contents_of(path, max_bytes);
  if (contents.problem.empty()) return std::move(contents.bytes);
  diagnostics.error(named_at, fmt::format("cannot read {}: {}", in_quotes(path.string()), contents.problem));
  return std::nullopt;
}

fs::path path_from(std::string_view written, const Location& at) {
  std::string portable{written};
  std::replace(portable.begin(), portable.end(), '\\', '/');
  return at.source->folder / portable;
}

std::string absolute_path_from(std::string_view written, const Location& at) {
  const fs::path path = path_from(written, at);
  if (fs::path{written}.is_absolute()) return path.generic_string();
  std::error_code error;
  const fs::path absolute = fs::weakly_canonical(fs::absolute(path, error), error);
  return (error ? path : absolute).generic_string();
}

std::string too_large_message(std::size_t max_bytes) {
  return fmt::format("it is larger than the file size limit of {} MB", max_bytes / megabyte);
}

}  // namespace infinity

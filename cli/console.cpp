#include "console.hpp"

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include "interrupt.hpp"
#include "status.hpp"

namespace infinity::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

void reserve_standard_descriptors() {
  // Opened for reading, so that a write to it still fails.
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", O_RDONLY);
}

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    const int error = written < 0 ? errno : 0;
    if (error == 0) {
      bytes.remove_prefix(written);
    } else if (error == EAGAIN) {
      pollfd waiting{.fd = descriptor, .events = POLLOUT};
      if (poll(&waiting, 1, -1) >= 0) continue;
    } else if (error == EPIPE && descriptor == STDOUT_FILENO) {
      throw Failure(Status::WriteFailed);  // as after `| head`, which is no news to anyone
    } else if (error != EINTR) {
      throw Failure(Status::WriteFailed, fmt::format("cannot write {}: {}", name, std::strerror(error)));
    }
    // A signal cuts a blocked write short, and the next would block again.
    if (!bytes.empty()) stop_if_interrupted();
  }
}

void print(std::string_view text) {
  write_all(STDOUT_FILENO, text, "standard output");
}

bool is_terminal(int descriptor) {
  return isatty(descriptor) == 1 && environment("TERM") != "dumb";
}

bool prints_in_colour() {
  return is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty();
}

}  // namespace infinity::cli

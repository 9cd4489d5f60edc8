#include "console.hpp"

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <fmt/format.h>

#include "interrupt.hpp"
#include "status.hpp"
#include "system.hpp"

namespace infinity::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const std::ptrdiff_t written = write_some(descriptor, bytes);
    const int error = written < 0 ? errno : 0;
    if (error == 0) {
      bytes.remove_prefix(written);
    } else if (error == EPIPE && descriptor == standard_output) {
      throw Failure(Status::WriteFailed);  // as after `| head`, which is no news to anyone
    } else if (error != EINTR) {
      throw Failure(Status::WriteFailed, fmt::format("cannot write {}: {}", name, std::strerror(error)));
    }
    // A signal cuts a blocked write short, and the next would block again.
    if (!bytes.empty()) stop_if_interrupted();
  }
}

void print(std::string_view text) {
  write_all(standard_output, text, "standard output");
}

bool is_terminal(int descriptor) {
  return is_ansi_terminal(descriptor) && environment("TERM") != "dumb";
}

bool prints_in_colour() {
  return is_terminal(standard_output) && environment("NO_COLOR").empty();
}

}  // namespace infinity::cli

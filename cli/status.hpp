#pragma once

#include <stdexcept>
#include <string>

namespace infinity::cli {

/// The program's exit status.
enum class Status {
  Fine = 0,
  CheckFailed = 1,
  BadInput = 2,  ///< also what a thrown Refusal gives
  WriteFailed = 3,
  Interrupted = 130,
};

/// Bad input. The message names the place, the cause and the way out.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Ends the program from any depth. An empty message means that the cause has been logged.
struct Failure : std::runtime_error {
  explicit Failure(Status code, const std::string& message = "")
      : std::runtime_error(message), status(code) {}

  Status status;
};

}  // namespace infinity::cli

#pragma once

#include <stdexcept>

#include "tools/study/refusal.hpp"

namespace infinity::cli {

/// The program's exit status.
enum class Status {
  Fine = 0,
  CheckFailed = 1,
  BadInput = 2,  ///< also what a thrown Refusal gives
  WriteFailed = 3,
  Interrupted = 130,
};

/// Ends the program from any depth. An empty message means that all has been said.
struct Failure : std::runtime_error {
  explicit Failure(Status code, const std::string& message = "")
      : std::runtime_error(message), status(code) {}

  Status status;
};

}  // namespace infinity::cli

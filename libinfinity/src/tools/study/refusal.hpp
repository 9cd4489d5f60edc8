#pragma once

#include <stdexcept>

namespace infinity {

/// A request or an input that cannot be used. The message is for the user: the place, the cause, the way out.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace infinity

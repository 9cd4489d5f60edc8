#pragma once

#include <atomic>

namespace infinity::cli {

/// From here on Ctrl-C and SIGTERM only set the flag that this returns, because there are files to remove or
/// results to print. Whoever calls it must poll.
const std::atomic<bool>& defer_interrupts();

bool interrupted();

/// Throws the Failure for status 130 if Ctrl-C was pressed.
void stop_if_interrupted();

}  // namespace infinity::cli

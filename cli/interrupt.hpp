#pragma once

#include <atomic>

namespace infinity::cli {

/// From here on Ctrl-C ends the program at once with status 130, and a closed pipe or a file size limit is a
/// failed write instead of a signal.
void handle_signals();

/// From here on Ctrl-C and SIGTERM only set the flag that this returns, because there are files to remove or
/// results to print. Whoever calls it must poll.
const std::atomic<bool>& defer_interrupts();

bool interrupted();

/// Throws the Failure for status 130 if Ctrl-C was pressed.
void stop_if_interrupted();

/// If a SIGTERM was put off, dies of it now, so that the parent sees what it expects.
void honour_termination();

}  // namespace infinity::cli

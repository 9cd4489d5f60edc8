#include "interrupt.hpp"

#include <csignal>
#include <cstdlib>

#include "status.hpp"

namespace infinity::cli {
namespace {

std::atomic<bool> was_interrupted = false;
std::atomic<bool> was_terminated = false;

void exit_at_once(int /*signal*/) {
  std::_Exit(static_cast<int>(Status::Interrupted));
}

void note_signal(int signal) {
  if (signal == SIGTERM) was_terminated = true;
  was_interrupted = true;
}

// Without SA_RESTART, so that a signal breaks off a write that waits for a pipe's reader.
void handle(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  sigaction(signal, &action, nullptr);
}

}  // namespace

void handle_signals() {
  handle(SIGINT, exit_at_once);
  handle(SIGPIPE, SIG_IGN);
  handle(SIGXFSZ, SIG_IGN);
}

const std::atomic<bool>& defer_interrupts() {
  handle(SIGINT, note_signal);
  handle(SIGTERM, note_signal);
  return was_interrupted;
}

bool interrupted() {
  return was_interrupted;
}

void stop_if_interrupted() {
  if (was_interrupted) throw Failure(Status::Interrupted);
}

void honour_termination() {
  if (!was_terminated) return;
  handle(SIGTERM, SIG_DFL);
  std::raise(SIGTERM);
}

}  // namespace infinity::cli

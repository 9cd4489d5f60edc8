#include "interrupt.hpp"

#include "status.hpp"
#include "system.hpp"

namespace infinity::cli {
namespace {

std::atomic<bool> was_interrupted = false;

}  // namespace

const std::atomic<bool>& defer_interrupts() {
  on_interrupt([] { was_interrupted = true; });
  return was_interrupted;
}

bool interrupted() {
  return was_interrupted;
}

void stop_if_interrupted() {
  if (was_interrupted) throw Failure(Status::Interrupted);
}

}  // namespace infinity::cli

#include "engine/brain/tasks/tasks.hpp"

namespace infinity {

void run_task(const task::Face& /*face*/, Turn& turn, TaskMemory& /*memory*/) {
  if (turn.senses.target() != nullptr) turn.intent.yaw = turn.senses.bearing();
}

}  // namespace infinity

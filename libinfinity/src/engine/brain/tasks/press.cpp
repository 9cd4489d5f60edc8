#include "engine/brain/guards.hpp"
#include "engine/brain/observer.hpp"
#include "engine/brain/tasks/approach.hpp"

namespace infinity {
namespace {

[[gnu::noinline]] void try_press(const task::Press& press, Turn& turn, TaskMemory& memory) {
  const bool held = press.after < 0 && press.every == 0;
  const auto miss = [&](Miss::Cause cause) {
    if (turn.world.observer == nullptr) [[likely]]
      return;
    turn.world.observer->press_missed(turn.senses, {.cause = cause,
                                                    .source = held ? Miss::Source::Hold : Miss::Source::Tap,
                                                    .action = press.action,
                                                    .name = press.action_name,
                                                    .when = &press.when,
                                                    .due = memory.due});
  };
  if (press.action == none) return miss(Miss::Cause::Lacking);
  Time late = 0;
  Time every = 0;
  if (!held) {
    const Clock& clock = turn.world.model.clock;
    const Time now = turn.world.now();
    if (memory.step == 0) {
      memory.due += clock.duration(std::max(press.after, 0.0));
      memory.step = 1;
    }
    if (now < memory.due) return miss(Miss::Cause::NotDue);
    late = now - memory.due;
    every = clock.duration(press.every);
    memory.due = every > 0 ? next_due(memory.due, every, now) : never;
  }
  if (!holds(turn.senses, press.when)) return miss(Miss::Cause::Guarded);
  add_press(turn.intent,
            {.action = press.action, .target = turn.mind.target, .held = held, .late = late, .every = every});
}

}  // namespace

void run_task(const task::Press& press, Turn& turn, TaskMemory& memory) {
  if (!turn.moved && turn.senses.type().armament.approaches) close_in(turn, press);
  if (press.action != none && turn.senses.type().actions[press.action].magazine > 0 &&
      turn.senses.self().actions[press.action].reserve <= 0) [[unlikely]]
    leave_cover_to_shoot(turn, press);
  const bool is_idle = press.action == none || (memory.step == 1 && turn.world.now() < memory.due);
  if (!is_idle || turn.world.observer != nullptr) try_press(press, turn, memory);
}

}  // namespace infinity

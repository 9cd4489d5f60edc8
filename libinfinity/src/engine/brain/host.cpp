// Calls a host's own facts and tasks.

#include "engine/brain/host.hpp"

#include "engine/brain/active_states.hpp"
#include "engine/brain/observer.hpp"
#include "engine/brain/tasks/go_to.hpp"
#include "engine/state/view.hpp"
#include "infinity/registry.hpp"

namespace infinity {
namespace {

/// Fixed, because the shares of `Mind::host_bytes` are hashed and saved.
constexpr std::size_t share_alignment = 16;
static_assert(share_alignment >= alignof(std::max_align_t));

constexpr std::size_t aligned(std::size_t size) {
  return (size + share_alignment - 1) / share_alignment * share_alignment;
}

Situation situation_of(const Senses& senses, StateIndex state = none) {
  const World& world = senses.world();
  const Mind& mind = senses.self().mind;
  Situation situation{.tick = world.state.tick,
                      .tick_rate = world.model.clock.tick_rate(),
                      .state_time = world.model.clock.seconds(
                          world.state.tick - entry_tick(senses.type().brain, mind, state, world.state.tick)),
                      .roll = roll_of(senses.type().brain, mind, state),
                      .self = view_of(world.model, world.state, senses.self(), mind.state),
                      .user = world.user};
  if (const Combatant* target = senses.target())
    situation.target = view_of(world.model, world.state, *target, target->mind.opening_state);
  return situation;
}

std::span<std::uint8_t> bytes_of(const task::Host& task, Mind& mind, TaskMemory& memory) {
  const std::size_t tasks = mind.tasks.size();
  // Only a snapshot that was saved under another registry can be too small.
  if (mind.host_bytes.size() < tasks * task.state_size)
    mind.host_bytes.resize(tasks * aligned(task.state_size));
  const std::size_t share = mind.host_bytes.size() / tasks;
  const auto bytes =
      std::span(mind.host_bytes).subspan((&memory - mind.tasks.data()) * share, task.state_size);
  if (memory.step == 0) std::fill(bytes.begin(), bytes.end(), 0);
  memory.step = 1;
  return bytes;
}

void press(Turn& turn, const Steering& steering) {
  const auto& actions = turn.senses.type().actions;
  const auto found = std::find_if(actions.begin(), actions.end(),
                                  [&](const ActionSpec& spec) { return spec.name == steering.press; });
  if (found == actions.end()) return;
  const Vec3 aim = is_sane(steering.aim) ? steering.aim : Vec3{};
  add_press(turn.intent, {.action = static_cast<ActionIndex>(found - actions.begin()),
                          .target = aim == Vec3{} ? turn.mind.target : LifeId{},
                          .aim = aim});
}

/// A number that is not finite is dropped, so that a host's slip cannot spread through the state.
void obey(Turn& turn, const Steering& steering) {
  if (steering.go_to && length(*steering.go_to) <= largest_amount)
    walk_to(turn, *steering.go_to, turn.senses.stats().radius);
  if (steering.move && is_sane(with_z(*steering.move, 0))) {
    turn.move({}, steering.arrived);
    turn.intent.move = at_most(*steering.move, 1);  // unlike a built-in task, it may walk slowly
    turn.avoidance = Avoidance::None;
  }
  if (steering.yaw && std::isfinite(*steering.yaw)) turn.intent.yaw = std::remainder(*steering.yaw, 360.0);
  if (is_sane(with_z(steering.displacement, 0)))
    turn.intent.displacement += at_most(steering.displacement, world_extent);
  if (!steering.press.empty()) press(turn, steering);
}

}  // namespace

std::optional<double> host_fact(const Senses& senses, const Clause& clause) {
  const HostFact& fact = senses.world().model.registry->facts[clause.subject];
  if (fact.about_target && senses.target() == nullptr) return std::nullopt;
  const Situation now = situation_of(senses);
  const double value = fact.read(now, clause.host_subject);
  if (Observer* observer = senses.world().observer)
    observer->host_fact_read(now, static_cast<std::size_t>(clause.subject), clause.host_subject, value);
  if (std::isnan(value)) return std::nullopt;
  return fact.is_flag ? static_cast<double>(value != 0) : value;
}

std::size_t host_bytes_of(const Brain& brain, std::size_t tasks) {
  std::size_t largest = 0;
  const auto measure = [&](const std::vector<Task>& list) {
    for (const Task& task : list) {
      if (const auto* host = std::get_if<task::Host>(&task)) largest = std::max(largest, host->state_size);
    }
  };
  for (const BrainState& state : brain.states) {
    measure(state.tasks);
    for (const Pattern& pattern : state.patterns) measure(pattern.tasks);
  }
  return tasks * aligned(largest);
}

[[gnu::noinline]] void run_task(const task::Host& task, Turn& turn, TaskMemory& memory) {
  const HostTask& kind = turn.world.model.registry->tasks[task.index];
  const Situation now = situation_of(turn.senses, turn.state);
  const std::span<std::uint8_t> bytes = bytes_of(task, turn.mind, memory);
  const Steering steering = kind.run(now, task.parameters, bytes);
  if (Observer* observer = turn.world.observer)
    observer->host_task_ran(now, static_cast<std::size_t>(task.index), steering, bytes);
  obey(turn, steering);
}

}  // namespace infinity

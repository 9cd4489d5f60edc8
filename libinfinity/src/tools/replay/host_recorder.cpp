#include "tools/replay/host_recorder.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/brain/descent.hpp"
#include "engine/brain/guards.hpp"
#include "engine/brain/target_scoring.hpp"
#include "engine/brain/values.hpp"
#include "tools/replay/host_bytes.hpp"

namespace infinity {
namespace {

void ask_clauses(const Senses& senses, const Guard& guard) {
  for (const Clause& clause : guard.clauses) fact_value(senses, clause);
}

void ask_children(const Senses& senses, StateIndex parent) {
  const std::vector<BrainState>& states = senses.type().brain.states;
  for (const StateIndex child : states[parent].children) {
    ask_clauses(senses, states[child].when);
    if (states[parent].choose != Choose::First) score_of(senses, child);
  }
}

}  // namespace

std::string HostRecorder::take_tick() {
  // A playback gives a question's answers in order and then repeats the last, so the tick's own come first.
  std::ranges::stable_sort(answers_, {},
                           [](const Answer& it) { return std::tuple(it.question, it.is_extra); });
  std::string bytes;
  put_text(bytes, std::exchange(reports_, {}));
  for (auto first = answers_.begin(); first != answers_.end();) {
    const auto next =
        std::find_if(first, answers_.end(), [&](const Answer& it) { return it.question != first->question; });
    auto last = next - 1;
    while (last != first && (last->is_extra || last->bytes == (last - 1)->bytes)) --last;
    for (; first <= last; ++first) {
      put_fixed(bytes, first->question, sizeof(Question));
      put_text(bytes, first->bytes);
    }
    first = next;
  }
  answers_.clear();
  tasks_run_ = 0;
  return bytes;
}

void HostRecorder::ask_extra(const auto& ask) {
  const bool was_asking = std::exchange(asks_extra_, true);
  ask();
  asks_extra_ = was_asking;
}

void HostRecorder::keep(Question question, const auto& answer) {
  answers_.push_back({question, asks_extra_});
  HostWriter{answers_.back().bytes}(answer);
}

void HostRecorder::sensed(const World& world) {
  ask_extra([&] {
    for (const Slot slot : world.state.by_name) {
      const Senses senses(world, slot);
      if (!senses.self().alive || senses.type().control != Control::Brain) continue;
      if (senses.target() != nullptr) senses.target_visible();
      for (const StateIndex state : senses.state().path) ask_children(senses, state);
      if (senses.state().scoring) best_scored_target(world, slot, *senses.state().scoring);
    }
  });
}

void HostRecorder::rule_checked(const Senses& senses, const Rule& rule, RuleOutcome /*outcome*/) {
  ask_extra([&] { ask_clauses(senses, rule.when); });
}

void HostRecorder::state_refused(const Senses& senses, StateIndex state, Refused /*why*/) {
  ask_extra([&] { ask_clauses(senses, senses.type().brain.states[state].when); });
}

void HostRecorder::child_chosen(const Senses& senses, StateIndex parent, StateIndex /*current*/,
                                StateIndex /*chosen*/) {
  ask_extra([&] { ask_children(senses, parent); });
}

void HostRecorder::target_scored(const Senses& senses, const TargetScoring& scoring, double /*bonus*/) {
  ask_extra([&] {
    ask_clauses(senses, scoring.where);
    sensed_number(senses, scoring.score);
  });
}

void HostRecorder::press_missed(const Senses& senses, const Miss& miss) {
  if (miss.cause == Miss::Cause::Guarded) ask_extra([&] { ask_clauses(senses, *miss.when); });
  if (miss.obstacle == Obstacle::Requires)
    ask_extra([&] { ask_clauses(senses, senses.type().actions[miss.action].requirement); });
}

void HostRecorder::host_reported(const Reports& reports) {
  HostWriter{reports_}(reports);
}

void HostRecorder::host_traced(Vec3 from, Vec3 to, const std::optional<HostHit>& hit) {
  // A line that has no answer is clear.
  if (hit) keep(trace_question(from, to), hit);
}

void HostRecorder::host_routed(Vec3 from, Vec3 to, double radius, std::span<const Vec3> corners) {
  keep(route_question(from, to, radius), corners);
}

void HostRecorder::host_fact_read(const Situation& now, std::size_t fact, std::size_t subject, double value) {
  keep(fact_question(now, fact, subject, tasks_run_), value);
}

void HostRecorder::host_task_ran(const Situation& now, std::size_t task, const Steering& steering,
                                 std::span<const std::uint8_t> state) {
  keep(task_question(now, task, tasks_run_++),
       TaskAnswer{steering, {reinterpret_cast<const char*>(state.data()), state.size()}});
}

}  // namespace infinity

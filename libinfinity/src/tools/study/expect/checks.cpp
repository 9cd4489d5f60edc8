#include "tools/study/expect/checks.hpp"

#include <fmt/format.h>

#include "engine/brain/guards.hpp"
#include "engine/state/names.hpp"
#include "tools/study/expect/event_match.hpp"
#include "tools/study/watch/brain_shape.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

/// Nothing if the guard is not about this combatant's type.
const Guard* guard_for(const GuardTable& table, const Combatant& self) {
  return table[self.type].empty() ? nullptr : &table[self.type][self.mind.state];
}

/// The readings of those clauses that hold, or of those that do not.
std::string readings(const Senses& senses, const Guard& guard, bool holding) {
  std::string text;
  for (const Clause& clause : guard.clauses) {
    const ClauseReading reading = read_clause(senses, clause);
    if (reading.holds != holding) continue;
    text += fmt::format("{}`{}` is {}", text.empty() ? "" : ", and ", clause.text, holding);
    if (!reading.reading.empty()) text += fmt::format(" ({})", reading.reading);
  }
  return text;
}

std::string name_in_filter(const EventFilter& filter) {
  for (const std::string_view field : {"who", "by"}) {
    for (const FieldMatch& match : filter.fields) {
      if (match.field == field) return std::get<std::string>(match.value);
    }
  }
  return {};
}

bool is_in_time(const Event& event, std::optional<double> within) {
  return !within || event.time <= *within + 1e-9;  // `700ms` may round to just below 42 / 60
}

/// Checks one expectation in one match. The templates are for the forms that ignore that call.
class Check {
 public:
  Check(const Model& model, CheckResult& result, Ticks explained_tick)
      : model_(model), result_(result), explained_tick_(explained_tick) {}

  void on_senses(const auto& /*form*/, const World& /*world*/) {}
  void on_event(const auto& /*form*/, const Event& /*event*/, const World& /*after*/) {}
  void on_end(const auto& /*form*/, const State& /*state*/) {}

  void on_end(const expect::Winner& form, const State& state) {
    if (state.winner == form.team) return;
    const std::string outcome =
        state.winner == none ? "it is a draw" : fmt::format("`{}` wins", model_.teams[state.winner].name);
    violate(state.tick - 1, "", fmt::format("{} by {}", outcome, name_of(state.reason)));
  }

  void on_event(const expect::Happens& form, const Event& event, const World& /*after*/) {
    if (!is_in_time(event, form.within) || !matches(form.filter, event)) return;
    ++result_.count;
    if (form.most && result_.count > *form.most)
      violate(event.tick, event.who, "it happens more than " + count_text(*form.most, "time"));
  }

  void on_end(const expect::Happens& form, const State& state) {
    if (result_.count >= form.least) return;
    const Ticks tick = deadline(form.within, state);
    const std::string found = result_.count == 0
                                  ? "it has not happened"
                                  : "it has happened only " + count_text(result_.count, "time");
    violate(tick, name_in_filter(form.filter), fmt::format("{} by {}", found, deadline_text(tick, state)));
  }

  void on_event(const expect::NeverEvent& form, const Event& event, const World& /*after*/) {
    if (matches(form.filter, event)) violate(event.tick, event.who, "it happens");
  }

  void on_senses(const expect::NeverWhen& form, const World& world) {
    for (const Slot slot : world.state.by_name) {
      if (world.state.roster[slot].alive) check_never(form, world, slot, world.state.tick);
    }
  }

  /// A state may be passed through within a tick, and a match may end with a death: no tick begins with
  /// those.
  void on_event(const expect::NeverWhen& form, const Event& event, const World& after) {
    if (event.kind != EventKind::State && event.kind != EventKind::Kill) return;
    const Slot slot = find_slot(after.state, event.who);
    const Guard* guard = guard_for(form.when, after.state.roster[slot]);
    if (guard == nullptr || (form.who != none && form.who != slot)) return;
    if (event.kind == EventKind::Kill) {
      if (reads_any(*guard, {Fact::Dead, Fact::Health, Fact::HealthFraction}))
        check_never(form, after, slot, event.tick);
    } else if (guard->clauses.empty() && is_in_state(event, form.state)) {
      violate(event.tick, event.who, fmt::format("`{}` enters `{}`", event.who, form.state));
    }
  }

  void on_event(const expect::Sequence& form, const Event& event, const World& /*after*/) {
    if (result_.count == std::ssize(form.filters) || !is_in_time(event, form.within)) return;
    if (!matches(form.filters[result_.count], event)) return;
    ++result_.count;
    last_step_ = event.time;
  }

  void on_end(const expect::Sequence& form, const State& state) {
    if (result_.count == std::ssize(form.filters)) return;
    const EventFilter& missing = form.filters[result_.count];
    const Ticks tick = deadline(form.within, state);
    const std::string after = fmt::format("; step {} was at {}", result_.count, seconds_text(last_step_));
    violate(tick, name_in_filter(missing),
            fmt::format("step {}, {}, has not come by {}{}", result_.count + 1, filter_text(missing),
                        deadline_text(tick, state), result_.count == 0 ? "" : after));
  }

  /// Which events a tick will bring is not known yet, so the guard is read for everyone. Formatting is slow,
  /// so the values are put into words only for the tick that is to be explained.
  void on_senses(const expect::Whenever& form, const World& world) {
    failing_.resize(world.state.roster.size());
    for (const Slot slot : world.state.by_name) {
      const Guard* guard = guard_for(form.holds, world.state.roster[slot]);
      failing_[slot].clear();
      if (guard == nullptr) continue;
      const Senses senses(world, slot);
      if (holds(senses, *guard)) continue;
      failing_[slot] = world.state.tick == explained_tick_ ? readings(senses, *guard, false) : "it is false";
    }
  }

  void on_event(const expect::Whenever& form, const Event& event, const World& after) {
    if (!matches(form.filter, event)) return;
    const std::string_view who = text_in(event, form.of);
    const Slot slot = find_slot(after.state, who);
    if (slot == none || guard_for(form.holds, after.state.roster[slot]) == nullptr) return;
    ++result_.count;
    if (slot >= std::ssize(failing_) || failing_[slot].empty()) return;
    violate(after.state.tick - 1, std::string(who), fmt::format("for `{}`, {}", who, failing_[slot]));
  }

 private:
  void violate(Ticks tick, std::string who, std::string message) {
    if (!result_.violation) result_.violation = {tick, std::move(who), std::move(message)};
  }

  Ticks deadline(std::optional<double> within, const State& state) const {
    return std::min(within ? model_.clock.duration(*within) / one_tick : never, state.tick - 1);
  }

  std::string deadline_text(Ticks tick, const State& state) const {
    return tick == state.tick - 1 ? "the end of the match" : seconds_text(model_.clock.seconds(tick));
  }

  void check_never(const expect::NeverWhen& form, const World& world, Slot slot, Ticks tick) {
    if (result_.violation || (form.who != none && form.who != slot)) return;
    const Combatant& self = world.state.roster[slot];
    const std::string& state = form.state.empty() ? brain_state_of(model_, self).name : form.state;
    const auto is_it = [&](StateIndex index) {
      return type_of(model_, self).brain.states[index].name == state;
    };
    const Guard* guard = guard_for(form.when, self);
    if (guard == nullptr || std::ranges::none_of(brain_state_of(model_, self).path, is_it)) return;
    const Senses senses(world, slot);
    if (!holds(senses, *guard)) return;
    violate(tick, self.name,
            fmt::format("`{}` is in `{}`{}{}", self.name, state, guard->clauses.empty() ? "" : ", and ",
                        readings(senses, *guard, true)));
  }

  const Model& model_;
  CheckResult& result_;
  double last_step_ = 0;
  Ticks explained_tick_;
  std::vector<std::string> failing_;  ///< by slot: why the guard is false in this tick, or empty
};

class MatchChecks final : public Observer {
 public:
  MatchChecks(const World& world, std::vector<CheckResult>& results, Ticks explained_tick)
      : model_(world.model), world_(world) {
    for (CheckResult& result : results) checks_.emplace_back(model_, result, explained_tick);
  }

  void sensed(const World& world) override {
    world_.emplace(world);
    each([&](Check& check, const auto& form) { check.on_senses(form, world); });
  }

  /// A life's first events come before it has sensed anything, so they wait for the next tick.
  void note_events(const Simulation& simulation) {
    for (const Event& event : spawn_events_) dispatch(event);
    spawn_events_.clear();
    for (const TickEvent& logged : simulation.events()) {
      Event event = simulation.describe(logged);
      add_path(simulation.state(), logged, event);
      const bool is_spawn =
          logged.kind == EventKind::Spawn || (logged.kind == EventKind::State && logged.state == none);
      if (is_spawn && !simulation.over()) {
        spawn_events_.push_back(std::move(event));
      } else {
        dispatch(event);
      }
    }
  }

  void note_end(const State& state) {
    each([&](Check& check, const auto& form) { check.on_end(form, state); });
  }

 private:
  void each(const auto& call) {
    for (std::size_t i = 0; i < checks_.size(); ++i)
      std::visit([&](const auto& form) { call(checks_[i], form); }, model_.expectations[i].check);
  }

  /// Gives an event of any kind the states that were active at its place in the log.
  void add_path(const State& state, const TickEvent& logged, Event& event) {
    if (logged.who == none || logged.kind == EventKind::End) return;
    leaves_.resize(state.roster.size());
    const Combatant& self = state.roster[logged.who];
    StateIndex& leaf = leaves_[logged.who];
    if (logged.kind == EventKind::Spawn) leaf = self.mind.opening_state;
    if (logged.kind == EventKind::State) leaf = logged.index;
    const Brain& brain = type_of(model_, self).brain;
    event.path.clear();
    for (const StateIndex active : brain.states[leaf].path) event.path.push_back(brain.states[active].name);
  }

  void dispatch(const Event& event) {
    each([&](Check& check, const auto& form) { check.on_event(form, event, *world_); });
  }

  const Model& model_;
  std::optional<World> world_;  ///< never empty; a World cannot be assigned to
  std::vector<Check> checks_;
  std::vector<Event> spawn_events_;
  std::vector<StateIndex> leaves_;  ///< by slot
};

}  // namespace

std::vector<CheckResult> check_match(Simulation& simulation, std::uint64_t seed, const Execution& execution,
                                     Ticks explained_tick) {
  std::vector<CheckResult> results(simulation.model().expectations.size());
  MatchChecks checks(simulation.world_as_is(), results, explained_tick);
  simulation.listen(true);
  simulation.watch(&checks);
  const auto user = start_with_user(simulation, execution, seed);
  checks.note_events(simulation);
  while (!simulation.over() && !stopped(execution)) {
    simulation.step_to_limit();
    checks.note_events(simulation);
  }
  simulation.watch(nullptr);
  checks.note_end(simulation.state());
  return results;
}

}  // namespace infinity

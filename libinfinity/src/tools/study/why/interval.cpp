#include <map>

#include <fmt/format.h>

#include "engine/brain/descent.hpp"
#include "engine/brain/guards.hpp"
#include "engine/state/names.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/watch/wording.hpp"
#include "tools/study/why/rerun.hpp"

namespace infinity {
namespace {

ClauseHistory history_of(const Model& model, const Clause& clause, const ClauseRecord& record) {
  if (record.least > record.most) return {clause.text, record.held};
  const FactDescriptor fact = *measured_fact(model, clause);
  const std::string least = amount_text(record.least, fact.unit);
  const std::string most = amount_text(record.most, fact.unit);
  return {clause.text, record.held, record.least, record.most,
          fmt::format("{} {}{}", fact.name, least, least == most ? "" : " to " + most)};
}

class IntervalObserver final : public Observer {
 public:
  explicit IntervalObserver(std::string_view who) : who_(who) {}

  void sensed(const World& world) override {
    slot_ = find_slot(world.state, who_);
    if (slot_ != none && !world.state.roster[slot_].alive) slot_ = none;
  }

  void rule_checked(const Senses& senses, const Rule& rule, RuleOutcome outcome) override {
    if (senses.slot() != slot_ || outcome == RuleOutcome::Spent) return;
    auto& [history, guard, record] = rules_[rule.id];
    const std::string& to = senses.type().brain.states[rule.to].name;
    if (history.checks == 0) {
      history = {rule.is_any ? "" : senses.type().brain.states[rule.from].name, to};
      guard = &rule.when;
    }
    ++history.checks;
    record_check(senses, rule.when, record);
    if (outcome == RuleOutcome::Taken) ++history.taken;
  }

  void child_chosen(const Senses& senses, StateIndex parent, StateIndex /*current*/,
                    StateIndex chosen) override {
    if (senses.slot() != slot_) return;
    const std::vector<BrainState>& states = senses.type().brain.states;
    for (const StateIndex child : states[parent].children) {
      ChildHistory& history =
          children_.try_emplace({parent, child}, ChildHistory{states[parent].name, states[child].name})
              .first->second;
      ++history.checks;
      history.held += holds(senses, states[child].when) ? 1 : 0;
      history.chosen += child == chosen ? 1 : 0;
      if (states[parent].choose == Choose::First) continue;
      const double score = score_of(senses, child);
      history.min = std::min(history.min.value_or(score), score);
      history.max = std::max(history.max.value_or(score), score);
    }
  }

  void press_missed(const Senses& senses, const Miss& miss) override {
    if (senses.slot() == slot_ && miss.cause != Miss::Cause::NotDue)
      count_press(miss.name, reason_name(miss), reason_text(miss));
  }

  void note_decision(const Simulation& simulation) {
    if (slot_ == none) return;
    const CharacterType& type = type_of(simulation.model(), simulation.state().roster[slot_]);
    const StateIndex state = simulation.decided_in(slot_);
    states_[state].name = type.brain.states[state].name;
    states_[state].seconds = simulation.model().clock.seconds(++ticks_[state]);
    for (const TickEvent& event : simulation.events()) {
      if (event.who != slot_) continue;
      if (event.kind == EventKind::Action) count_press(type.actions[event.index].name, "started", "");
      if (event.kind != EventKind::State || event.state == none) continue;
      states_[event.index].name = type.brain.states[event.index].name;
      ++states_[event.index].entries;
    }
  }

  void fill(const Model& model, IntervalExplanation& out) const {
    for (const auto& entry : states_) out.states.push_back(entry.second);
    for (const auto& [id, rule] : rules_) {
      RuleHistory& history = out.rules.emplace_back(rule.history);
      for (std::size_t i = 0; i < rule.record.size(); ++i)
        history.clauses.push_back(history_of(model, rule.guard->clauses[i], rule.record[i]));
    }
    for (const auto& entry : presses_) out.presses.push_back(entry.second);
    for (const auto& entry : children_) out.children.push_back(entry.second);
  }

 private:
  struct RuleChecks {
    RuleHistory history;
    const Guard* guard = nullptr;
    GuardRecord record;
  };

  void count_press(std::string_view action, std::string_view reason, std::string_view because) {
    PressHistory& press = presses_[{action, reason}];
    if (press.times == 0) press = {std::string(action), std::string(reason), std::string(because)};
    ++press.times;
  }

  std::string_view who_;
  Slot slot_ = none;  ///< `none` in a tick that it does not live in
  std::map<StateIndex, StateHistory> states_;
  std::map<StateIndex, Ticks> ticks_;
  std::map<std::int32_t, RuleChecks> rules_;
  std::map<std::pair<StateIndex, StateIndex>, ChildHistory> children_;
  std::map<std::pair<std::string_view, std::string_view>, PressHistory> presses_;
};

IntervalExplanation observe_interval(Rerun match, const WhyOptions& options) {
  const Simulation& simulation = match.simulation();
  IntervalObserver observer(options.who);
  std::optional<ExplainedCombatant> found;  // a host may remove it before the interval ends
  match.observe(options.tick, options.last_tick, observer, [&] {
    if (!found && find_slot(simulation.state(), options.who) != none) found = match.combatant(options.who);
    observer.note_decision(simulation);
  });
  const Clock& clock = simulation.model().clock;
  const Ticks end = simulation.state().tick - 1;
  IntervalExplanation out{found ? *found : match.combatant(options.who), options.tick, end,
                          clock.seconds(options.tick), clock.seconds(end)};
  observer.fill(simulation.model(), out);
  return out;
}

}  // namespace

StudyResult<IntervalExplanation> explain_interval(const Scenario& scenario, const WhyOptions& options,
                                                  const Execution& execution) {
  return guarded_study([&] { return observe_interval({scenario, options, execution}, options); });
}

StudyResult<IntervalExplanation> explain_interval(const Recording& recording, const WhyOptions& options,
                                                  const Execution& execution) {
  return guarded_study([&] { return observe_interval({recording, options, execution}, options); });
}

}  // namespace infinity

#include "tools/study/why/stretch.hpp"

#include <map>

#include "engine/state/names.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

class StretchWatch final : public Observer {
 public:
  explicit StretchWatch(std::string_view who) : who_(who) {}

  void sensed(const World& world) override {
    slot_ = find_slot(world.state, who_);
    if (slot_ != none && !world.state.roster[slot_].alive) slot_ = none;
  }

  void rule_checked(const Senses& senses, const Rule& rule, RuleOutcome outcome) override {
    if (senses.slot() != slot_ || outcome == RuleOutcome::Spent) return;
    RuleHistory& history = rules_[rule.id];
    const std::string& to = senses.type().brain.states[rule.to].name;
    if (history.checks == 0) history = {rule.id, rule.is_any ? "" : senses.state().name, to, rule.when};
    ++history.checks;
    record_check(senses, rule.when, history.record);
    if (outcome != RuleOutcome::Taken) return;
    ++history.taken;
    states_[rule.to].name = to;
    ++states_[rule.to].entries;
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
      if (event.kind == EventKind::Action && event.who == slot_)
        count_press(type.actions[event.index].name, "started", "");
    }
  }

  void fill(StretchExplanation& out) const {
    for (const auto& entry : states_) out.states.push_back(entry.second);
    for (const auto& entry : rules_) out.rules.push_back(entry.second);
    for (const auto& entry : presses_) out.presses.push_back(entry.second);
  }

 private:
  void count_press(std::string_view action, std::string_view reason, std::string_view because) {
    PressHistory& press = presses_[{action, reason}];
    if (press.times == 0) press = {std::string(action), std::string(reason), std::string(because)};
    ++press.times;
  }

  std::string_view who_;
  Slot slot_ = none;  ///< `none` in a tick that it does not live in
  std::map<StateIndex, StateStay> states_;
  std::map<StateIndex, Ticks> ticks_;
  std::map<std::int32_t, RuleHistory> rules_;
  std::map<std::pair<std::string_view, std::string_view>, PressHistory> presses_;
};

}  // namespace

StretchExplanation explain_stretch(const Viewing& viewing, std::string_view who, Ticks first, Ticks last) {
  const Simulation& simulation = viewing.simulation;
  StretchWatch watch(who);
  std::optional<Protagonist> found;  // a host may remove it before the stretch ends
  watch_ticks(viewing, first, last, watch, [&] {
    if (!found && find_slot(simulation.state(), who) != none) found = protagonist_of(simulation, who);
    watch.note_decision(simulation);
  });
  const Clock& clock = simulation.model().clock;
  const Ticks end = simulation.state().tick - 1;
  StretchExplanation out{found ? *found : protagonist_of(simulation, who), first, end, clock.seconds(first),
                         clock.seconds(end)};
  watch.fill(out);
  return out;
}

}  // namespace infinity

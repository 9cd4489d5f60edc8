#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/action/terms.hpp"
#include "engine/brain/belief_list.hpp"
#include "engine/state/names.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/watch/wording.hpp"
#include "tools/study/why/choices.hpp"
#include "tools/study/why/kit.hpp"
#include "tools/study/why/rerun.hpp"

namespace infinity {
namespace {

std::string unpaid_text(const Senses& senses, const Miss& miss) {
  std::string text{reason_text(miss)};
  for (const Assignment& cost : senses.type().actions[miss.action].cost) {
    const Price price = price_of(senses.world(), senses.slot(), cost);
    if (price.is_affordable) continue;
    text += fmt::format(
        "{} `{}` is {}, against a cost of {}", text.size() == reason_text(miss).size() ? ':' : ';',
        cost.name == none ? "health" : senses.world().model.kits.names.pools[cost.name],
        amount_text(price.held, Unit::Number, price.amount), amount_text(price.amount, Unit::Number));
  }
  return text;
}

/// The reason, with how long it will last where that is known.
std::string because_of(const Senses& senses, const Miss& miss) {
  if (miss.obstacle == Obstacle::Cost) return unpaid_text(senses, miss);
  const bool waits = miss.obstacle == Obstacle::Cooldown || miss.obstacle == Obstacle::Reloading;
  Time until = miss.cause == Miss::Cause::NotDue ? miss.due : never;
  if (waits) until = senses.self().actions[miss.action].ready_at;
  if (until >= never) return std::string(reason_text(miss));
  const double left = senses.world().model.clock.seconds(first_tick_from(until) - senses.world().state.tick);
  return fmt::format("{} for another {}", reason_text(miss), amount_text(left, Unit::Duration, 0));
}

void note_beliefs(const World& world, const Combatant& self, TickExplanation& out) {
  const auto age_of = [&](Ticks tick) { return world.model.clock.seconds(world.state.tick - tick); };
  out.has_perception = type_of(world.model, self).senses.perception.has_value();
  for (const Belief& belief : self.aware.beliefs) {
    const Combatant* other = living(world.state, belief.who);
    if (other == nullptr) continue;
    out.beliefs.push_back({other->name, belief.position, other->body.position, age_of(belief.sensed),
                           self.aware.has_in_sight(belief) ||
                               (belief.who != self.mind.target && is_sighting(self.aware, belief))});
  }
  std::sort(out.beliefs.begin(), out.beliefs.end(),
            [](const BeliefReading& a, const BeliefReading& b) { return a.name < b.name; });
  if (remembers_noise(world, self)) out.noise = {self.aware.noise, age_of(self.aware.heard)};
}

class TickObserver final : public Observer {
 public:
  TickObserver(std::string_view who, TickExplanation& out) : who_(who), out_(out), choices_(out) {}

  void sensed(const World& world) override {
    slot_ = find_slot(world.state, who_);
    if (slot_ == none) return;
    const Senses senses(world, slot_);
    const Combatant& self = senses.self();
    out_.alive = self.alive;
    out_.health = self.health;
    out_.kit = explain_kit(world.model, world.state, self);
    out_.at = self.body.position;
    out_.yaw = self.body.yaw;
    out_.state = out_.opening_state = senses.state().name;
    out_.state_time = world.model.clock.seconds(world.state.tick - self.mind.entered);
    if (self.alive) choices_.sensed(senses);
    if (self.alive) note_beliefs(world, self, out_);
    if (!self.alive || senses.target() == nullptr) return;
    out_.target = {senses.target()->name, senses.distance(), senses.gap(), senses.angle(),
                   senses.target_visible()};
  }

  void rule_checked(const Senses& senses, const Rule& rule, RuleOutcome outcome) override {
    if (senses.slot() != slot_) return;
    constexpr std::array names{"failed", "spent", "taken", "held", "revisit", "closed"};
    const std::vector<BrainState>& states = senses.type().brain.states;
    const std::string refusals = choices_.take_refusals();
    out_.rules.push_back({(rule.is_any ? senses.state() : states[rule.from]).name, states[rule.to].name,
                          rule.is_any, names[static_cast<std::size_t>(outcome)],
                          read_clauses(senses, rule.when), outcome == RuleOutcome::Closed ? refusals : ""});
  }

  /// This may come before `sensed`.
  void target_scored(const Senses& senses, const TargetScoring& scoring, double bonus) override {
    if (senses.self().name == who_) choices_.target_scored(senses, scoring, bonus);
  }

  void state_refused(const Senses& senses, StateIndex state, Refused why) override {
    if (senses.slot() == slot_) choices_.state_refused(senses, state, why);
  }

  void child_chosen(const Senses& senses, StateIndex parent, StateIndex current, StateIndex chosen) override {
    if (senses.slot() == slot_) choices_.child_chosen(senses, parent, current, chosen);
  }

  void press_missed(const Senses& senses, const Miss& miss) override {
    if (senses.slot() != slot_) return;
    out_.presses.push_back({.action = std::string(miss.name),
                            .is_reaction = miss.source == Miss::Source::Reaction,
                            .reason = std::string(reason_name(miss)),
                            .because = because_of(senses, miss)});
    if (miss.cause == Miss::Cause::Guarded) out_.presses.back().clauses = read_clauses(senses, *miss.when);
    if (miss.obstacle == Obstacle::Requires)
      out_.presses.back().clauses = read_clauses(senses, senses.type().actions[miss.action].requirement);
  }

  void note_decision(const Simulation& simulation) {
    if (!out_.alive) return;
    const Combatant& self = simulation.state().roster[slot_];
    const CharacterType& type = type_of(simulation.model(), self);
    const BrainState& state = type.brain.states[simulation.decided_in(slot_)];
    out_.state = state.name;
    for (const StateIndex active : state.path) out_.path.push_back(type.brain.states[active].name);
    out_.tokens = read_tokens(simulation.model(), simulation.state(), self);
    if (self.mind.state == simulation.decided_in(slot_) && self.mind.pattern != none)
      out_.pattern = state.patterns[self.mind.pattern].name;
    out_.move = simulation.intent(slot_).move;
    std::vector<bool> reacted(type.actions.size());
    for (const TickEvent& event : simulation.events()) {
      if (event.who != slot_) continue;
      if (event.kind == EventKind::Reaction) reacted[event.index] = true;
      if (event.kind == EventKind::Action)
        out_.presses.push_back({type.actions[event.index].name, true, reacted[event.index]});
    }
  }

 private:
  std::string_view who_;
  TickExplanation& out_;
  ChoiceLog choices_;
  Slot slot_ = none;
};

StudyResult<TickExplanation> explain_tick_of(const auto& source, const WhyOptions& options,
                                             const Execution& execution) {
  return guarded_study([&] {
    Rerun match(source, options, execution);
    TickExplanation out{.tick = options.tick, .time = match.simulation().model().clock.seconds(options.tick)};
    TickObserver observer(options.who, out);
    match.observe(options.tick, options.tick, observer, [&] { observer.note_decision(match.simulation()); });
    out.who = match.combatant(options.who);
    return out;
  });
}

}  // namespace

StudyResult<TickExplanation> explain_tick(const Scenario& scenario, const WhyOptions& options,
                                          const Execution& execution) {
  return explain_tick_of(scenario, options, execution);
}

StudyResult<TickExplanation> explain_tick(const Recording& recording, const WhyOptions& options,
                                          const Execution& execution) {
  return explain_tick_of(recording, options, execution);
}

}  // namespace infinity

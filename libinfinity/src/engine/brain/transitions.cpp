#include "engine/brain/transitions.hpp"

#include <algorithm>
#include <array>

#include "engine/brain/guards.hpp"
#include "engine/brain/observer.hpp"
#include "engine/brain/values.hpp"

namespace infinity {
namespace {

constexpr std::size_t longest_chain = 5;

void enter(World& world, Slot slot, StateIndex to) {
  Combatant& self = world.state.roster[slot];
  Mind& mind = self.mind;
  mind.state = to;
  mind.entered = world.state.tick;
  mind.pattern = none;
  mind.roll = draw_uniform(self.random, Purpose::Roll);
  reset_tasks(mind, 0, world.now());
  if (world.kits != nullptr) update_state_stats(world, slot);
}

void tell(const Senses& senses, const Rule& rule, RuleOutcome outcome) {
  if (Observer* observer = senses.world().observer) [[unlikely]]
    observer->rule_checked(senses, rule, outcome);
}

const Rule* first_true_rule(const Senses& senses, bool any_only) {
  const std::uint64_t spent = senses.self().mind.spent_rules;
  for (const Rule& rule : senses.state().rules) {
    if (any_only && !rule.is_any) break;
    const bool is_spent = rule.once != none && (spent >> rule.once & 1U) != 0;
    if (!is_spent && holds(senses, rule.when)) return &rule;
    tell(senses, rule, is_spent ? RuleOutcome::Spent : RuleOutcome::Failed);
  }
  return nullptr;
}

/// Returns whether the rule moved the brain, as opposed to holding it where it is.
[[gnu::noinline]] bool take(World& world, const Senses& senses, const Rule& rule) {
  Mind& mind = world.state.roster[senses.slot()].mind;
  const bool stays = rule.is_any && rule.to == mind.state;
  tell(senses, rule, stays ? RuleOutcome::Held : RuleOutcome::Taken);
  if (rule.once != none) mind.spent_rules |= std::uint64_t{1} << rule.once;
  if (stays) return false;
  world.events.add({.kind = EventKind::State,
                    .who = senses.slot(),
                    .index = rule.to,
                    .state = mind.state,
                    .rule = static_cast<std::int32_t>(&rule - senses.state().rules.data())});
  mind.states[mind.state].left = world.state.tick;
  enter(world, senses.slot(), rule.to);
  return true;
}

[[gnu::noinline, gnu::flatten]] void follow_chain(World& world, const Senses& senses) {
  std::array<StateIndex, longest_chain> entered{};
  for (auto next = entered.begin(); next != entered.end(); ++next) {
    const Rule* rule = first_true_rule(senses, false);
    if (rule == nullptr) return;
    if (std::find(entered.begin(), next, rule->to) != next) return tell(senses, *rule, RuleOutcome::Revisit);
    if (!take(world, senses, *rule)) return;
    *next = rule->to;
  }
}

}  // namespace

void reset_tasks(Mind& mind, std::size_t first, Time began) {
  std::fill(mind.tasks.begin() + static_cast<std::ptrdiff_t>(first), mind.tasks.end(),
            TaskMemory{.due = began});
  mind.arrived = false;
}

void wake_brain(World& world, Slot slot) {
  Combatant& self = world.state.roster[slot];
  const CharacterType& type = type_of(world.model, self);
  Mind& mind = self.mind;
  mind.opening_state = type.brain.start;
  mind.target = {};
  mind.retarget_due = world.now();
  mind.spent_rules = 0;
  mind.done_reactions = 0;
  mind.route = {};
  for (StateRecord& record : mind.states) record.left = long_ago;
  enter(world, slot, type.brain.start);
  if (type.control == Control::Brain)
    world.events.add({.kind = EventKind::State, .who = slot, .index = mind.state});
}

void follow_rules(World& world, const Senses& senses) {
  if (world.observer != nullptr) [[unlikely]]
    return follow_chain(world, senses);
  for (const Rule& rule : senses.state().rules) {
    if (may_hold(senses, rule.when)) return follow_chain(world, senses);
  }
}

void follow_last_rule(World& world, Slot slot) {
  const Senses senses(world, slot);
  if (const Rule* rule = first_true_rule(senses, true)) take(world, senses, *rule);
}

}  // namespace infinity

#include "engine/brain/transitions.hpp"

#include <algorithm>
#include <array>

#include "engine/brain/active_states.hpp"
#include "engine/brain/descent.hpp"
#include "engine/brain/guards.hpp"
#include "engine/brain/state_change.hpp"
#include "engine/brain/tokens.hpp"

namespace infinity {
namespace {

constexpr std::size_t longest_chain = 5;

void tell(const Senses& senses, const Rule& rule, RuleOutcome outcome) {
  if (Observer* observer = senses.world().observer) [[unlikely]]
    observer->rule_checked(senses, rule, outcome);
}

/// How many states the paths to two states begin with alike.
std::size_t shared_depth(const Brain& brain, StateIndex a, StateIndex b) {
  const std::vector<StateIndex>& one = brain.states[a].path;
  const std::vector<StateIndex>& other = brain.states[b].path;
  return static_cast<std::size_t>(std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first -
                                  one.begin());
}

/// One combatant's changes of state in one tick.
class RuleChain {
 public:
  RuleChain(World& world, const Senses& senses) : world_(world), senses_(senses) {}

  /// Takes the first rule that leads somewhere. Returns whether it changed state.
  bool follow_rule(bool any_only) {
    const std::uint64_t spent = senses_.self().mind.spent_rules;
    held_ = none;
    for (const Rule& rule : senses_.state().rules) {
      if (any_only && !rule.is_any) break;
      if (held_ != none && (rule.to == held_ || !brain().contains(held_, rule.to))) continue;
      const bool is_spent = rule.once != none && (spent >> rule.once & 1U) != 0;
      if (is_spent || !holds(senses_, rule.when)) {
        tell(senses_, rule, is_spent ? RuleOutcome::Spent : RuleOutcome::Failed);
        continue;
      }
      const RuleOutcome outcome = fire(rule);
      if (outcome == RuleOutcome::Taken) return true;
      if (outcome == RuleOutcome::Revisit || held_ == mind().state) return false;
    }
    return false;
  }

  /// Lets each active parent whose time has come choose again, from the outermost. Returns whether it changed
  /// state.
  [[gnu::noinline]] bool rethink() {
    const std::vector<StateIndex>& path = senses_.state().path;
    for (std::size_t depth = 0; depth + 1 < path.size(); ++depth) {
      Time& due = mind().parents[depth].rethink_due;
      const double period = brain().states[path[depth]].rethink;
      if (period == 0 || world_.now() < due || (held_ != none && !brain().contains(held_, path[depth])))
        continue;
      due = next_due(due, world_.model.clock.duration(period), world_.now());
      const StateIndex leaf = Descent(world_, senses_).again(path[depth], path[depth + 1]);
      if (leaf == none || leaf == path[depth + 1] || has_entered(leaf)) continue;
      change({leaf, depth + 1, by_rethink});
      return true;
    }
    return false;
  }

  bool is_full() const { return count_ == longest_chain; }

 private:
  const Brain& brain() const { return senses_.type().brain; }
  Mind& mind() const { return world_.state.roster[senses_.slot()].mind; }

  bool has_entered(StateIndex leaf) const {
    return std::find(entered_.data(), entered_.data() + count_, leaf) != entered_.data() + count_;
  }

  void change(const StateChange& next) {
    entered_[count_++] = next.leaf;
    change_state(world_, senses_, next);
  }

  /// A rule's own state is entered afresh, while a parent of that stays active and only chooses again.
  StateChange change_by(const Rule& rule) const {
    const auto cause = static_cast<std::int32_t>(&rule - senses_.state().rules.data());
    if (brain().is_plain) return {rule.to, 0, cause};
    const std::size_t kept = shared_depth(brain(), mind().state, rule.to) - (rule.to == rule.from ? 1 : 0);
    return {Descent(world_, senses_).into(rule.to, kept), kept, cause};
  }

  /// Its guard holds.
  [[gnu::noinline]] RuleOutcome fire(const Rule& rule) {
    const bool is_from_outside = rule.is_any || !brain().contains(rule.to, rule.from);
    const bool stays = is_from_outside && is_active(brain(), mind(), rule.to);
    const StateChange next = stays ? StateChange{mind().state} : change_by(rule);
    const RuleOutcome outcome = next.leaf == none ? RuleOutcome::Closed
                                : stays && (rule.to != next.leaf || !has_entered(next.leaf))
                                    ? RuleOutcome::Held
                                : has_entered(next.leaf) ? RuleOutcome::Revisit
                                                         : RuleOutcome::Taken;
    tell(senses_, rule, outcome);
    if (stays) held_ = rule.to;
    if (rule.once != none && (outcome == RuleOutcome::Held || outcome == RuleOutcome::Taken))
      mind().spent_rules |= std::uint64_t{1} << rule.once;
    if (outcome == RuleOutcome::Taken) change(next);
    return outcome;
  }

  World& world_;
  const Senses& senses_;
  StateIndex held_ = none;  ///< the innermost state that a rule of this scan holds it in
  std::size_t count_ = 0;
  std::array<StateIndex, longest_chain> entered_{};
};

[[gnu::noinline, gnu::flatten]] void follow_chain(World& world, const Senses& senses) {
  RuleChain chain(world, senses);
  while ((chain.follow_rule(false) || (!senses.type().brain.is_plain && chain.rethink())) &&
         !chain.is_full()) {
  }
}

StateIndex starting_leaf(World& world, const Senses& senses) {
  const Brain& brain = senses.type().brain;
  const StateIndex leaf = Descent(world, senses).below(brain.start);
  return leaf != none ? leaf : brain.fallback;
}

/// A life begins before it has a target, so its first choices are made again once it has sensed.
void settle_start(World& world, const Senses& senses) {
  const StateIndex from = senses.self().mind.state;
  if (const StateIndex leaf = starting_leaf(world, senses); leaf != from) {
    const std::size_t kept = shared_depth(senses.type().brain, from, leaf);
    world.events.add({.kind = EventKind::State,
                      .who = senses.slot(),
                      .index = leaf,
                      .state = from,
                      .rule = by_start,
                      .kept = static_cast<std::int32_t>(kept)});
    begin_states(world, senses.slot(), leaf, kept);
  }
  finish_entry(world, senses, 0);
}

/// Leaves the active state at `depth`, for the nearest parent's choice or else for the brain's start.
void leave_without_token(World& world, const Senses& senses, std::size_t depth) {
  for (std::size_t kept = depth; kept > 0; --kept) {
    const StateIndex leaf = Descent(world, senses).below(senses.state().path[kept - 1]);
    if (leaf != none) return change_state(world, senses, {leaf, kept, by_lost_token});
  }
  const StateIndex leaf = starting_leaf(world, senses);
  const std::size_t kept = shared_depth(senses.type().brain, senses.self().mind.state, leaf);
  change_state(world, senses, {leaf, kept, by_lost_token});
}

/// After a change of target, each active state needs its token anew.
void renew_tokens(World& world, const Senses& senses) {
  const std::vector<StateIndex>& path = senses.state().path;
  for (std::size_t depth = 0; depth < path.size(); ++depth) {
    const std::int32_t token = senses.type().brain.states[path[depth]].token;
    if (token == none) continue;
    if (!can_have_token(senses, token)) return leave_without_token(world, senses, depth);
    take_token(world, senses.slot(), token);
  }
}

/// What the start would be now. It draws nothing, so `settle_start` differs only by what has been sensed.
[[gnu::noinline]] StateIndex likely_start(const World& world, Slot slot) {
  World unobserved = world;
  unobserved.observer = nullptr;
  RandomStreams& random = world.state.roster[slot].random;
  const RandomStreams before = random;
  const StateIndex leaf = starting_leaf(unobserved, Senses(unobserved, slot));
  random = before;
  return leaf;
}

}  // namespace

void wake_brain(World& world, Slot slot) {
  Combatant& self = world.state.roster[slot];
  const CharacterType& type = type_of(world.model, self);
  Mind& mind = self.mind;
  mind.target = {};
  mind.retarget_due = world.now();
  mind.spent_rules = 0;
  mind.done_reactions = 0;
  mind.route = {};
  for (StateRecord& record : mind.states) record.left = long_ago;
  std::fill(mind.tokens.begin(), mind.tokens.end(), TokenClaim{});
  begin_states(world, slot, type.brain.fallback, 0);
  if (type.brain.fallback != type.brain.start) begin_states(world, slot, likely_start(world, slot), 0);
  mind.opening_state = mind.state;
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

void follow_nested_rules(World& world, const Senses& senses) {
  if (senses.self().born == world.state.tick) settle_start(world, senses);
  follow_chain(world, senses);
  if (!senses.self().mind.tokens.empty()) renew_tokens(world, senses);
}

void follow_last_rule(World& world, Slot slot) {
  const Senses senses(world, slot);
  RuleChain(world, senses).follow_rule(true);
}

}  // namespace infinity

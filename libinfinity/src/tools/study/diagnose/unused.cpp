#include <set>

#include <fmt/format.h>

#include "load/scenario/guard_logic.hpp"
#include "tools/study/diagnose/batch_evidence.hpp"
#include "tools/study/diagnose/reachability.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

/// The rule, if any, that is sure to reset the state's clock by the time a pattern would begin.
const Rule* timeout_before(const Brain& brain, StateIndex index, std::size_t pattern) {
  const BrainState& state = brain.states[index];
  if (state.keep_clock) return nullptr;
  for (const Rule& rule : state.rules) {
    // Only its own clock is sure to be reset, and only by a rule that cannot be refused.
    const bool leaves = (rule.from == index || (rule.is_any && state.children.empty())) &&
                        (rule.to == rule.from || !brain.contains(index, rule.to)) &&
                        always_enters(brain, index, rule.to);
    const auto expires = [&](const Clause& clause) {
      return clause.fact == Fact::StateTime && wants_more(clause) &&
             clause.value <= state.every * static_cast<double>(pattern);
    };
    if (leaves && rule.once == none &&
        std::all_of(rule.when.clauses.begin(), rule.when.clauses.end(), expires))
      return &rule;
  }
  return nullptr;
}

class UnusedParts {
 public:
  UnusedParts(const BatchEvidence& batch, std::size_t brain, std::vector<Finding>& findings)
      : batch_(batch),
        role_(batch.roles.brains[brain]),
        states_(role_.brain->states),
        counts_(batch.evidence.brains[brain]),
        findings_(findings) {}

  void find() {
    const std::vector<bool> reachable = reachable_states(role_);
    for (StateIndex state = 0; state < std::ssize(states_); ++state) {
      // A finding about a parent stands for its children.
      const StateIndex parent = states_[state].parent();
      if (!reachable[state]) {
        if (parent == none || reachable[parent]) unreachable_state(state);
      } else if (!was_entered(state) && was_entered(parent)) {
        unreached_state(state);
      }
      for (std::size_t i = 0; was_entered(state) && i < own_patterns(states_[state]).size(); ++i) {
        if (counts_.states[state].patterns[i].times == 0) unreached_pattern(state, i);
      }
    }
    for (const Edge& edge : role_.edges) {
      if (was_entered(edge.from) && counts_.rules[edge.rule->id].usage.times == 0) unused_transition(edge);
    }
    for (std::size_t i = 0; i < role_.actions.size(); ++i) {
      if (counts_.actions[i].usage.times == 0) unused_action(i);
    }
  }

 private:
  bool was_entered(StateIndex state) const { return state == none || counts_.states[state].usage.times > 0; }

  Finding& add(FindingKind kind, StateIndex state, std::string message) {
    return findings_.emplace_back(Finding{.kind = std::string(name_of(kind)),
                                          .grade = Grade::Note,
                                          .brain = role_.brain->name,
                                          .state = state == none ? "" : states_[state].name,
                                          .message = std::move(message),
                                          .matches = batch_.matches});
  }

  void add_cause(const Guard& guard, const GuardRecord& record, Finding& finding) const {
    const NearestCheck& nearest = add_blocking_clause(batch_.model, guard, record, finding);
    if (nearest.value)
      finding.example = batch_.example(nearest.seed, nearest.who, nearest.tick, nearest.tick);
  }

  void add_cause(const Rule& rule, Finding& finding) const {
    const GuardRecord& record = counts_.rules[rule.id].record;
    if (counts_.rules[rule.id].closed > 0) {
      finding.message += fmt::format(" Whenever `{}` held, `{}` could not be entered.", rule.when.text,
                                     states_[rule.to].name);
    } else if (record.empty()) {
      finding.message += " An earlier rule always fires first.";
    } else {
      add_cause(rule.when, record, finding);
    }
  }

  void unreachable_state(StateIndex state) {
    Finding& finding = add(
        FindingKind::UnreachableState, state,
        fmt::format("`{}` can never be entered: {}.", states_[state].name, why_unreachable(role_, state)));
    finding.grade = Grade::Fault;
    finding.advice = "Add a transition to it, or remove it.";
  }

  /// A child with some weight under `random` may only have been unlucky.
  bool is_outranked(StateIndex state) const {
    const StateCounts& counts = counts_.states[state];
    return counts.lost > 0 && counts.lacked_token == 0 &&
           (states_[states_[state].parent()].choose != Choose::Random || counts.nearest_loss.value <= 0);
  }

  void never_wins(StateIndex state) {
    const BrainState& parent = states_[states_[state].parent()];
    const Episode& loss = counts_.states[state].nearest_loss;
    const std::string& winner = states_[loss.state].name;
    Finding& finding =
        add(FindingKind::NeverWins, state,
            fmt::format("`{}` never wins, in {} of `{}` with its `when` true. ", states_[state].name,
                        count_text(counts_.states[state].lost, "choice"), parent.name));
    finding.example = batch_.example(loss.seed, loss.who, loss.tick, loss.tick);
    finding.advice = "Raise its `score`, or lower its siblings' or the `stickiness`.";
    if (parent.choose == Choose::Best) {
      const double needed = loss.value - loss.size;
      finding.message += fmt::format("At its nearest it scored {}, against {} for `{}`.",
                                     amount_text(loss.value, Unit::Number, needed),
                                     amount_text(needed, Unit::Number), winner);
    } else if (parent.choose == Choose::Random) {
      finding.message += "Its score is never above 0.";
    } else {
      finding.message += fmt::format("An earlier child, such as `{}`, can always be entered.", winner);
      finding.advice = "Move it up, or narrow the `when` of the children before it.";
    }
  }

  void unreached_state(StateIndex state) {
    if (is_outranked(state)) return never_wins(state);
    Finding& finding =
        add(FindingKind::UnreachedState, state, fmt::format("`{}` is never entered.", states_[state].name));
    const StateCounts& counts = counts_.states[state];
    if (counts.lacked_token > 0) {
      finding.message += " It never gets its token.";
      return;
    }
    if (!counts.when.empty() && counts.lost == 0) return add_cause(states_[state].when, counts.when, finding);
    for (const Edge& edge : role_.edges) {
      if (role_.brain->contains(state, edge.rule->to) && was_entered(edge.from))
        return add_cause(*edge.rule, finding);
    }
    finding.message += states_[state].parent() == none ? " Neither is any state that leads to it."
                                                       : " Its parent never picks it.";
  }

  void unreached_pattern(StateIndex index, std::size_t pattern) {
    const BrainState& state = states_[index];
    const double begins = state.every * static_cast<double>(pattern);
    const double longest = batch_.model.clock.seconds(counts_.states[index].longest_clock);
    Finding& finding =
        add(FindingKind::UnreachedPattern, index,
            fmt::format(
                "The pattern `{}` never runs. It begins at {} on the clock of `{}`, which never passed {}.",
                state.patterns[pattern].name, seconds_text(begins), state.name, seconds_text(longest)));
    finding.pattern = state.patterns[pattern].name;
    const auto times_out = [&](const CharacterType* type) {
      return timeout_before(type->brain, index, pattern) != nullptr;
    };
    if (!std::all_of(role_.types.begin(), role_.types.end(), times_out)) return;
    finding.grade = Grade::Fault;
    finding.message += fmt::format(" `{}` always leaves the state first, and that resets the clock.",
                                   timeout_before(*role_.brain, index, pattern)->when.text);
    finding.advice = "Give the state `clock: keep`, a longer timeout or a shorter `every`.";
  }

  void unused_transition(const Edge& edge) {
    const std::string from = edge.from == none ? "any state" : fmt::format("`{}`", states_[edge.from].name);
    const std::string& to = states_[edge.rule->to].name;
    Finding& finding = add(FindingKind::UnusedTransition, edge.from,
                           fmt::format("The rule from {} to `{}` never fires.", from, to));
    finding.to = to;
    add_cause(*edge.rule, finding);
    const std::optional<std::string> why = why_never_fires(role_, edge, pairs_left_);
    if (!why) return;
    Finding& proof = add(FindingKind::UnreachableRule, edge.from,
                         fmt::format("The rule from {} to `{}` can never fire: {}.", from, to, *why));
    proof.to = to;
    proof.advice = "Change its guard, move it before the rule in its way, or remove it.";
  }

  void unused_action(std::size_t index) {
    const CharacterType& type = *role_.actions[index].type;
    const std::string& name = type.actions[role_.actions[index].index].name;
    Finding& finding =
        add(FindingKind::UnusedAction, none, fmt::format("`{}` never uses `{}`.", type.name, name));
    finding.character = type.name;
    finding.action = name;
    const auto& guarded = counts_.actions[index].guarded;
    if (!guarded.empty())
      return add_cause(*guarded.begin()->second.when, guarded.begin()->second.record, finding);
    const std::vector<ActionIndex> pressed = pressed_actions(type.brain);
    finding.message += std::ranges::binary_search(pressed, role_.actions[index].index)
                           ? " The brain never gets as far as pressing it."
                           : " Nothing in the brain presses it.";
  }

  const BatchEvidence& batch_;
  const BrainRole& role_;
  const std::vector<BrainState>& states_;
  const BrainCounts& counts_;
  std::vector<Finding>& findings_;
  std::int64_t pairs_left_ = most_rule_pairs;
};

}  // namespace

const NearestCheck& add_blocking_clause(const Model& model, const Guard& guard, const GuardRecord& record,
                                        Finding& finding) {
  const std::size_t index = blocking_clause(record);
  const Clause& clause = guard.clauses[index];
  const NearestCheck& nearest = nearest_check(record[index]);
  if (record[index].held == record[index].checks) {
    finding.message += " Its guard held only when its state had been entered in the same tick already.";
    return nearest;
  }
  finding.message += fmt::format(" {}.", blocking_text(model, clause, record[index]));
  const FactDescriptor fact = measured_fact(model, clause).value_or(fact_of(model, clause));
  finding.near_miss = {clause.text, std::string(fact.name), nearest.value, nearest.needed};
  return nearest;
}

void find_unused(const BatchEvidence& batch, std::vector<Finding>& findings) {
  for (std::size_t brain = 0; brain < batch.roles.brains.size(); ++brain)
    UnusedParts(batch, brain, findings).find();
}

}  // namespace infinity

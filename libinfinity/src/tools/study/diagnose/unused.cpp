#include <set>

#include <fmt/format.h>

#include "tools/study/diagnose/batch_evidence.hpp"
#include "tools/study/watch/wording.hpp"

namespace infinity {
namespace {

std::vector<bool> reachable_states(const BrainRole& role) {
  std::vector<bool> reached(role.brain->states.size());
  std::vector<StateIndex> open{role.brain->start};
  reached[role.brain->start] = true;
  while (!open.empty()) {
    const BrainState& state = role.brain->states[open.back()];
    open.pop_back();
    for (const Rule& rule : state.rules) {
      if (!reached[rule.to]) open.push_back(rule.to);
      reached[rule.to] = true;
    }
  }
  return reached;
}

/// The rule, if any, that is sure to reset the state's clock by the time a pattern would begin.
const Rule* timeout_before(const Brain& brain, StateIndex index, std::size_t pattern) {
  const BrainState& state = brain.states[index];
  if (state.keep_clock) return nullptr;
  for (const Rule& rule : state.rules) {
    const bool leaves = !rule.is_any || rule.to != index;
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

/// The names of the actions that a brain's tasks and reactions press.
std::set<std::string_view> pressed_actions(const Brain& brain) {
  std::set<std::string_view> names;
  for (const BrainState& state : brain.states) {
    for (const Reaction& reaction : state.reactions) names.insert(reaction.action_name);
    any_task(state, [&](const Task& task) {
      if (const auto* press = std::get_if<task::Press>(&task)) names.insert(press->action_name);
      return false;
    });
  }
  return names;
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
      if (!reachable[state]) {
        unreachable_state(state);
      } else if (!was_entered(state)) {
        unreached_state(state);
      }
      for (std::size_t i = 0; was_entered(state) && i < states_[state].patterns.size(); ++i) {
        if (counts_.states[state].patterns[i].times == 0) unreached_pattern(state, i);
      }
    }
    for (const Edge& edge : role_.edges) {
      if (was_entered(edge.from) && counts_.rules[edge.rule->id].usage.times == 0) unused_transition(edge);
    }
    const std::set<std::string_view> pressed = pressed_actions(*role_.brain);
    for (std::size_t i = 0; i < role_.actions.size(); ++i) {
      if (counts_.actions[i].usage.times == 0) unused_action(i, pressed);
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
    if (record.empty()) {
      finding.message += " An earlier rule always fires first.";
    } else {
      add_cause(rule.when, record, finding);
    }
  }

  void unreachable_state(StateIndex state) {
    const auto leads_here = [&](const Edge& edge) { return edge.rule->to == state && edge.from != state; };
    const bool has_way_in = std::any_of(role_.edges.begin(), role_.edges.end(), leads_here);
    Finding& finding =
        add(FindingKind::UnreachableState, state,
            fmt::format("`{}` can never be entered: {}.", states_[state].name,
                        has_way_in ? "only unreachable states lead to it" : "no rule leads to it"));
    finding.grade = Grade::Fault;
    finding.advice = "Add a transition to it, or remove it.";
  }

  void unreached_state(StateIndex state) {
    Finding& finding =
        add(FindingKind::UnreachedState, state, fmt::format("`{}` is never entered.", states_[state].name));
    for (const Edge& edge : role_.edges) {
      if (edge.rule->to == state && was_entered(edge.from)) return add_cause(*edge.rule, finding);
    }
    finding.message += " Neither is any state that leads to it.";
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
  }

  void unused_action(std::size_t index, const std::set<std::string_view>& pressed) {
    const CharacterType& type = *role_.actions[index].type;
    const std::string& name = type.actions[role_.actions[index].index].name;
    Finding& finding =
        add(FindingKind::UnusedAction, none, fmt::format("`{}` never uses `{}`.", type.name, name));
    finding.character = type.name;
    finding.action = name;
    const auto& guarded = counts_.actions[index].guarded;
    if (!guarded.empty())
      return add_cause(*guarded.begin()->second.when, guarded.begin()->second.record, finding);
    finding.message += pressed.contains(name) ? " The brain never gets as far as pressing it."
                                              : " Nothing in the brain presses it.";
  }

  const BatchEvidence& batch_;
  const BrainRole& role_;
  const std::vector<BrainState>& states_;
  const BrainCounts& counts_;
  std::vector<Finding>& findings_;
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

#pragma once

// What can be told about a brain without running it.

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "engine/model/brain.hpp"

namespace infinity {

/// A rule where it is written.
struct Edge {
  StateIndex from = none;  ///< `none` for an `any` rule
  const Rule* rule = nullptr;
};

/// Every rule once, by Rule::id.
inline std::vector<Edge> edges_of(const Brain& brain) {
  std::vector<Edge> edges;
  for (StateIndex state = 0; state < std::ssize(brain.states); ++state) {
    for (const Rule& rule : brain.states[state].rules) {
      if (rule.is_any ? state == 0 : rule.from == state) edges.push_back({rule.from, &rule});
    }
  }
  return edges;
}

/// Whether any of a state's tasks, or its patterns', passes the test.
template <class Test>
bool any_task(const BrainState& state, const Test& test) {
  const auto in = [&](const std::vector<Task>& tasks) {
    return std::any_of(tasks.begin(), tasks.end(), test);
  };
  return in(state.tasks) || std::any_of(state.patterns.begin(), state.patterns.end(),
                                        [&](const Pattern& pattern) { return in(pattern.tasks); });
}

template <class... Kinds>
bool has_task(const BrainState& state) {
  return any_task(state, [](const Task& task) { return (std::holds_alternative<Kinds>(task) || ...); });
}

inline bool has_transitions(const BrainState& state) {
  return !state.rules.empty() && !state.rules.back().is_any;
}

inline bool reads_any(const Guard& guard, std::initializer_list<Fact> facts) {
  const auto is_one = [&](Fact fact) { return std::find(facts.begin(), facts.end(), fact) != facts.end(); };
  const auto reads_one = [&](const Instruction& step) {
    return step.op == Op::Read && is_one(step.reading.fact);
  };
  return std::any_of(guard.clauses.begin(), guard.clauses.end(), [&](const Clause& clause) {
    if (!clause.formula) return is_one(clause.fact);
    return std::any_of(clause.formula->whole.code.begin(), clause.formula->whole.code.end(), reads_one);
  });
}

/// Whether a clause holds once its fact has grown enough.
inline bool wants_more(const Clause& clause) {
  const bool is_greater =
      clause.comparison == Comparison::Greater || clause.comparison == Comparison::GreaterOrEqual;
  return clause.comparison < Comparison::Equal && is_greater != clause.negated;
}

}  // namespace infinity

#pragma once

// What can be told about a brain without running it.

#include <algorithm>
#include <array>
#include <initializer_list>
#include <span>
#include <string_view>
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

/// The word of `choose`, or `start`.
inline std::string_view choice_name(const BrainState& parent) {
  constexpr std::array names{"first", "best", "random"};
  return parent.start != none ? "start" : names[static_cast<std::size_t>(parent.choose)];
}

/// Those that are written in it, without a parent's.
inline std::span<const Pattern> own_patterns(const BrainState& state) {
  return state.pattern_owner == state.path.back() ? state.patterns : std::span<const Pattern>();
}

inline bool reads_any(const Expression& expression, std::initializer_list<Fact> facts) {
  return std::any_of(expression.code.begin(), expression.code.end(), [&](const Instruction& step) {
    return step.op == Op::Read && std::find(facts.begin(), facts.end(), step.reading.fact) != facts.end();
  });
}

inline bool reads_any(const Guard& guard, std::initializer_list<Fact> facts) {
  return std::any_of(guard.clauses.begin(), guard.clauses.end(), [&](const Clause& clause) {
    return clause.formula ? reads_any(clause.formula->whole, facts)
                          : std::find(facts.begin(), facts.end(), clause.fact) != facts.end();
  });
}

/// Whether a clause holds once its fact has grown enough.
inline bool wants_more(const Clause& clause) {
  const bool is_greater =
      clause.comparison == Comparison::Greater || clause.comparison == Comparison::GreaterOrEqual;
  return clause.comparison < Comparison::Equal && is_greater != clause.negated;
}

}  // namespace infinity

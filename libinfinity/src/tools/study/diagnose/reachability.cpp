#include "tools/study/diagnose/reachability.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "load/scenario/guard_logic.hpp"

namespace infinity {
namespace {

std::optional<std::string> why_shut(const BrainRole& role, StateIndex state) {
  std::optional<std::string> why;
  for (const CharacterType* type : role.types) {
    why = why_impossible(type->brain.states[state].when, {*type, none});
    if (!why) break;
  }
  return why;
}

class Reach {
 public:
  explicit Reach(const BrainRole& role) : states_(role.brain->states) {
    reached_.resize(states_.size());
    entered_.resize(states_.size());
    for (StateIndex state = 0; state < std::ssize(states_); ++state)
      is_shut_.push_back(why_shut(role, state).has_value());
    enter(role.brain->start);
    enter(role.brain->fallback);
    while (!open_.empty()) {
      const BrainState& leaf = states_[open_.back()];
      open_.pop_back();
      for (const Rule& rule : leaf.rules) {
        if (std::ranges::all_of(states_[rule.to].path,
                                [&](StateIndex it) { return reached_[it] || !is_shut_[it]; }))
          enter(rule.to);
      }
    }
  }

  const std::vector<bool>& reached() const { return reached_; }

 private:
  void enter(StateIndex index) {
    if (entered_[index]) return;
    entered_[index] = true;
    const BrainState& state = states_[index];
    if (state.children.empty()) open_.push_back(index);
    for (const StateIndex child : state.children) {
      if (!is_shut_[child] && (state.start == none || state.start == child)) enter(child);
    }
    for (const StateIndex outer : state.path) {
      reached_[outer] = true;
      // A rethink or a lost token makes a parent pick a child, however it was entered.
      if (states_[outer].rethink > 0 || (outer != index && has_token_below(state, outer))) enter(outer);
    }
  }

  bool has_token_below(const BrainState& state, StateIndex outer) const {
    return std::ranges::any_of(state.path,
                               [&](StateIndex it) { return it > outer && states_[it].token != none; });
  }

  const std::vector<BrainState>& states_;
  std::vector<bool> is_shut_;
  std::vector<bool> reached_;
  std::vector<bool> entered_;  ///< as a whole, so that it picks a child
  std::vector<StateIndex> open_;
};

std::optional<std::string> why_never_fires_at(const GuardSite& site, std::int32_t id,
                                              std::int64_t& pairs_left) {
  const Brain& brain = site.type.brain;
  const std::vector<Rule>& rules = brain.states[site.state].rules;
  const auto rule = std::ranges::find(rules, id, &Rule::id);
  if (auto why = why_impossible(rule->when, site)) return why;
  for (auto earlier = rules.begin(); earlier != rule && pairs_left-- > 0; ++earlier) {
    if (shadows(*earlier, *rule, site))
      return fmt::format("the rule to `{}` on `{}` comes first, and holds whenever it does",
                         brain.states[earlier->to].name, earlier->when.text);
  }
  return std::nullopt;
}

}  // namespace

std::vector<bool> reachable_states(const BrainRole& role) {
  return Reach(role).reached();
}

std::string why_unreachable(const BrainRole& role, StateIndex state) {
  if (const auto why = why_shut(role, state)) return "its `when` never holds, since " + *why;
  const Brain& brain = *role.brain;
  const auto leads_here = [&](const Edge& edge) {
    return brain.contains(state, edge.rule->to) && !brain.contains(state, edge.from);
  };
  if (std::ranges::any_of(role.edges, leads_here)) return "only unreachable states lead to it";
  const StateIndex parent = brain.states[state].parent();
  return parent == none
             ? "no rule leads to it"
             : fmt::format("no rule leads to it, and `{}` cannot pick it", brain.states[parent].name);
}

std::optional<std::string> why_never_fires(const BrainRole& role, const Edge& edge,
                                           std::int64_t& pairs_left) {
  std::optional<std::string> why;
  for (const CharacterType* type : role.types) {
    for (StateIndex leaf = 0; leaf < std::ssize(type->brain.states); ++leaf) {
      if (!type->brain.states[leaf].children.empty() ||
          (edge.from != none && !type->brain.contains(edge.from, leaf)))
        continue;
      why = why_never_fires_at({*type, leaf}, edge.rule->id, pairs_left);
      if (!why) return why;
    }
  }
  return why;
}

}  // namespace infinity

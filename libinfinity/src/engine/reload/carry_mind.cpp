#include <algorithm>
#include <string>

#include "engine/reload/translation.hpp"
#include "infinity/registry.hpp"

namespace infinity {
namespace {

/// What each bit of `Mind::spent_rules` stands for: the states that its rule leads from and to.
std::vector<std::string> once_rules_of(const Brain& brain) {
  std::vector<std::string> names(most_latches);
  for (const BrainState& state : brain.states) {
    for (const Rule& rule : state.rules) {
      if (rule.once != none)
        names[rule.once] =
            (rule.is_any ? "" : brain.states[rule.from].name) + '\n' + brain.states[rule.to].name;
    }
  }
  return names;
}

std::vector<std::string> reactions_of(const Brain& brain) {
  std::vector<std::string> names;
  for (const Reaction& reaction : brain.states.front().reactions) names.push_back(reaction.action_name);
  return names;
}

/// Among equal names, the first answers to the first, and so on.
std::uint64_t carried_bits(std::uint64_t bits, const std::vector<std::string>& was,
                           std::vector<std::string> now) {
  std::uint64_t carried = 0;
  for (std::size_t i = 0; i < was.size(); ++i) {
    const std::int32_t index = was[i].empty() ? none : index_named(now, was[i]);
    if (index == none) continue;
    now[index].clear();
    carried |= (bits >> i & 1U) << index;
  }
  return carried;
}

/// Whether the memory of the one task makes sense to the other.
bool is_same_task(const Translation& translation, const Task& was, const Task& now) {
  if (was.index() != now.index()) return false;
  if (const auto* patrol = std::get_if<task::Patrol>(&now))
    return patrol->points.size() == std::get_if<task::Patrol>(&was)->points.size();
  if (const auto* press = std::get_if<task::Press>(&now)) {
    const auto& old = *std::get_if<task::Press>(&was);
    return press->action_name == old.action_name && (press->action == none) == (old.action == none) &&
           press->after == old.after && (press->every > 0) == (old.every > 0);
  }
  const auto* host = std::get_if<task::Host>(&now);
  if (host == nullptr) return true;
  const auto& old = *std::get_if<task::Host>(&was);
  return host->state_size == old.state_size && translation.model.registry->tasks[host->index].name ==
                                                   translation.old_model.registry->tasks[old.index].name;
}

/// One list of tasks, and where its memories begin.
struct TaskList {
  const std::vector<Task>& tasks;
  std::size_t first = 0;
};

INFINITY_CARRIES(TaskMemory, 4);

/// Each new task takes the memory of the first old one like it that is not yet taken.
void carry_tasks(const Translation& translation, const Mind& old, TaskList was, Mind& mind, TaskList now) {
  std::vector<bool> taken(was.tasks.size());
  for (std::size_t i = 0; i < now.tasks.size(); ++i) {
    std::size_t j = 0;
    while (j < taken.size() && (taken[j] || !is_same_task(translation, was.tasks[j], now.tasks[i]))) ++j;
    if (j == taken.size()) continue;
    taken[j] = true;
    mind.tasks[now.first + i] = old.tasks[was.first + j];
    const auto* host = std::get_if<task::Host>(&now.tasks[i]);
    const std::size_t old_share = old.host_bytes.size() / old.tasks.size();
    if (host == nullptr || old_share < host->state_size) continue;
    std::copy_n(old.host_bytes.data() + (was.first + j) * old_share, host->state_size,
                mind.host_bytes.data() + (now.first + i) * (mind.host_bytes.size() / mind.tasks.size()));
  }
}

INFINITY_CARRIES(ActiveParent, 3);

/// A parent that was not active before counts as entered with the leaf.
void carry_parents(const Translation& translation, const Brain& was, const Mind& old, const Brain& now,
                   Mind& mind) {
  const std::vector<StateIndex>& old_path = was.states[old.state].path;
  const BrainState& leaf = now.states[mind.state];
  for (std::size_t depth = 0; depth < leaf.depth(); ++depth) {
    const BrainState& state = now.states[leaf.path[depth]];
    ActiveParent& parent = mind.parents[depth];
    parent = {old.entered, old.roll};
    for (std::size_t i = 0; i + 1 < old_path.size(); ++i) {
      if (was.states[old_path[i]].name == state.name) parent = old.parents[i];
    }
    const Time next = time_of(translation.state.tick) + translation.model.clock.duration(state.rethink);
    parent.rethink_due = state.rethink > 0 ? std::min(parent.rethink_due, next) : never;
  }
}

void carry_active_state(const Translation& translation, const Brain& was, const Mind& old, const Brain& now,
                        Mind& mind) {
  const BrainState& before = was.states[old.state];
  const BrainState& state = now.states[mind.state];
  carry_parents(translation, was, old, now, mind);
  carry_tasks(translation, old, {before.tasks}, mind, {state.tasks});
  mind.pattern = translated(old.pattern, before.patterns, state.patterns);
  if (mind.pattern == none) return;
  if (state.every != before.every) mind.pattern_ends = 0;
  carry_tasks(translation, old, {before.patterns[old.pattern].tasks, before.pattern_memory}, mind,
              {state.patterns[mind.pattern].tasks, state.pattern_memory});
}

INFINITY_CARRIES(TokenClaim, 4);

void carry_tokens(const Translation& translation, const Brain& was, const Mind& old, const Brain& now,
                  Mind& mind) {
  const std::vector<StateIndex>& path = now.states[mind.state].path;
  for (std::int32_t token = 0; token < std::ssize(now.tokens); ++token) {
    const std::int32_t before = translated(token, now.tokens, was.tokens);
    if (before == none) continue;
    const auto needs_it = [&](StateIndex state) { return now.states[state].token == token; };
    if (old.tokens[before].held && std::none_of(path.begin(), path.end(), needs_it)) continue;
    mind.tokens[token] = old.tokens[before];
    mind.tokens[token].against = translation.life(old.tokens[before].against);
  }
}

}  // namespace

INFINITY_CARRIES(StateRecord, 2);
INFINITY_CARRIES(Route, 11);
INFINITY_CARRIES(Mind, 19);

Mind carried_mind(const Translation& translation, Slot old, const Mind& fresh) {
  const Brain& was = translation.old_type(old).brain;
  const Brain& now = translation.type(old).brain;
  const Mind& before = translation.old_state.roster[old].mind;
  Mind mind = before;
  mind.target = translation.life(mind.target);
  for (LifeId& other : mind.given_up) other = translation.life(other);
  mind.spent_rules = carried_bits(mind.spent_rules, once_rules_of(was), once_rules_of(now));
  mind.done_reactions = carried_bits(mind.done_reactions, reactions_of(was), reactions_of(now));
  mind.states = fresh.states;
  for (StateIndex state = 0; state < std::ssize(was.states); ++state) {
    const StateIndex index = translated(state, was.states, now.states);
    if (index != none) mind.states[index] = before.states[state];
  }
  mind.tasks.assign(fresh.tasks.size(), {.due = time_of(translation.state.tick)});
  mind.host_bytes = fresh.host_bytes;
  mind.parents = fresh.parents;
  mind.tokens = fresh.tokens;
  mind.pattern = none;
  mind.state = translated(mind.state, was.states, now.states);
  if (mind.state != none && !now.states[mind.state].children.empty()) mind.state = none;
  mind.opening_state = translated(mind.opening_state, was.states, now.states);
  if (mind.opening_state == none) mind.opening_state = mind.state;
  if (mind.state == none) return mind;
  carry_active_state(translation, was, before, now, mind);
  carry_tokens(translation, was, before, now, mind);
  return mind;
}

}  // namespace infinity

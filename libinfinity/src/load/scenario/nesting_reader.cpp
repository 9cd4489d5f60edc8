#include "load/scenario/nesting_reader.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "load/scenario/outcome_reader.hpp"

namespace infinity {
namespace {

/// False after an error.
bool check_children(const Node& owner, bool is_brain, Reader& reader) {
  const Node* states = is_brain ? reader.required(owner, "states", "a brain") : find(&owner, "states");
  const std::size_t count = reader.named(states, "states").size();
  if (!is_brain && count > most_children) {
    reader.error(*states, fmt::format("over the limit of {} children in a state", most_children));
    return false;
  }
  if (is_brain && count == 0 && states != nullptr && states->kind == NodeKind::Map)
    reader.error(*states, "a brain needs at least one state; an empty one is written 'idle: {}'");
  return !is_brain || count > 0;
}

/// A leaf inside a state that needs no token, by `start` or else by the first child that has one.
StateIndex leaf_without_token(const Brain& brain, StateIndex index) {
  const BrainState& state = brain.states[index];
  if (state.token != none) return none;
  if (state.children.empty()) return index;
  if (const StateIndex leaf = state.start != none ? leaf_without_token(brain, state.start) : none;
      leaf != none)
    return leaf;
  for (const StateIndex child : state.children) {
    if (const StateIndex leaf = child != state.start ? leaf_without_token(brain, child) : none; leaf != none)
      return leaf;
  }
  return none;
}

}  // namespace

bool read_state_tree(const Node& node, std::span<const WrittenState> written, Brain& brain, Reader& reader) {
  bool is_sound = check_children(node, true, reader);
  std::map<std::string_view, const Entry*> by_name;
  for (const auto& [entry, parent] : written) {
    reader.diagnostics().count_expansion(1, entry->at);
    const auto index = static_cast<StateIndex>(brain.states.size());
    BrainState state{.name = entry->name};
    if (parent != none) {
      state.path = brain.states[parent].path;
      brain.states[parent].children.push_back(index);
    }
    if (state.path.size() == deepest_nesting) {
      reader.diagnostics().error(entry->at,
                                 fmt::format("over the limit of {} levels of states", deepest_nesting));
      return false;
    }
    for (const StateIndex outer : state.path) ++brain.states[outer].descendants;
    state.path.push_back(index);
    brain.states.push_back(std::move(state));
    is_sound = check_children(*entry->value, false, reader) && is_sound;
    if (const Entry* first = by_name.emplace(entry->name, entry).first->second; first != entry) {
      const bool blames_first = entry->at.source->built_in;
      reader.diagnostics().error(
          (blames_first ? first : entry)->at,
          fmt::format("there is another state {} at {}; a name must be unique in the whole brain",
                      in_quotes(entry->name), to_string((blames_first ? entry : first)->at)));
      is_sound = false;
    }
  }
  return is_sound;
}

std::vector<TokenSpec> read_tokens(const MapReader& brain, Reader& reader) {
  std::vector<TokenSpec> tokens;
  for (const Entry* entry : sorted_entries(brain["tokens"], "tokens", reader)) {
    if (tokens.size() == most_tokens)
      reader.diagnostics().error(entry->at,
                                 fmt::format("over the limit of {} tokens in a brain", most_tokens));
    Parameter count = brain.described("tokens");
    count.name = entry->name;
    tokens.push_back({entry->name, index_in(reader.declared().tokens, entry->name),
                      static_cast<std::int32_t>(reader.number(entry->value.get(), count).value_or(1))});
  }
  return tokens;
}

void read_choice(const MapReader& map, StateIndex index, const BrainScope& scope, Brain& brain,
                 Reader& reader) {
  BrainState& state = brain.states[index];
  for (const std::string_view key : {"start", "choose", "rethink", "stickiness"}) {
    if (map[key] == nullptr) continue;
    if (state.children.empty()) {
      reader.error(*map[key], fmt::format("'{}' is for a state with 'states' of its own", key));
    } else if (key != "start" && map["start"] != nullptr) {
      reader.error(*map[key], fmt::format("'{}' is for a state that chooses its child, and 'start' fixes "
                                          "that; remove one of them",
                                          key));
    }
  }
  if (state.children.empty()) return;
  state.choose = static_cast<Choose>(static_cast<int>(map.number("choose")));
  state.rethink = map.given("rethink").value_or(0);
  state.stickiness = map.number("stickiness");
  if (state.stickiness != 0 && map["start"] == nullptr &&
      (state.choose == Choose::First || state.rethink == 0))
    reader.warning(*map["stickiness"],
                   "'stickiness' does nothing without 'rethink', and 'choose: best' or 'choose: random'");
  const std::optional<std::string> name = map.name("start");
  const StateIndex start = name ? find_state(*name, map["start"]->at, scope, reader) : none;
  if (start != none && brain.states[start].parent() != index) {
    reader.error(*map["start"], fmt::format("{} is no child of {}", in_quotes(*name), in_quotes(state.name)));
  } else {
    state.start = start;
  }
}

void read_entry(const MapReader& map, StateIndex index, const BrainScope& scope, Brain& brain,
                Reader& reader) {
  BrainState& state = brain.states[index];
  const Choose chosen_by = state.parent() == none ? Choose::First : brain.states[state.parent()].choose;
  const ExpressionScope values{.stats = &scope.stats, .brain = &scope};
  state.when = read_guard(map["when"], scope, reader);
  state.score = read_expression(map["score"], map.described("score"), values, reader)
                    .value_or(Expression{.constant = chosen_by == Choose::Random ? 1.0 : 0.0});
  if (map["score"] != nullptr) state.score_text = map["score"]->text;
  if (map["score"] != nullptr && chosen_by == Choose::First)
    reader.warning(*map["score"],
                   "'score' does nothing unless the parent has 'choose: best' or 'choose: random'");
  if (map["token"] != nullptr && brain.tokens.empty()) {
    reader.error(*map["token"],
                 "the brain has no 'tokens'; say there how many may hold one, as in "
                 "'tokens: {melee: 2}'");
  } else if (const auto token = reader.choice(map["token"], "token", names_of(brain.tokens))) {
    state.token = static_cast<std::int32_t>(*token);
  }
  state.on_enter = read_outcomes(map["on_enter"], "on_enter", Party::Self, values, reader);
  state.on_exit = read_outcomes(map["on_exit"], "on_exit", Party::Self, values, reader);
}

void finish_nesting(const Node& node, std::span<const WrittenState> written, Brain& brain, Reader& reader) {
  brain.is_plain = std::all_of(brain.states.begin(), brain.states.end(), [](const BrainState& state) {
    return state.children.empty() && state.when.clauses.empty() && state.token == none &&
           state.on_enter.empty() && state.on_exit.empty();
  });
  if (brain.start == none) return;
  const std::vector<StateIndex>& path = brain.states[brain.start].path;
  brain.fallback = leaf_without_token(brain, brain.start);
  if (brain.fallback != none &&
      std::all_of(path.begin(), path.end(), [&](StateIndex it) { return brain.states[it].token == none; }))
    return;
  const Node* start = find(&node, "start");
  reader.diagnostics().error(
      start != nullptr ? start->at : written.front().entry->at,
      fmt::format(
          "a life cannot start in {}, which needs a token; start in a state where it can wait for one",
          in_quotes(brain.states[brain.start].name)));
}

}  // namespace infinity

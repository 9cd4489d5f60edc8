#include "load/scenario/brain_reader.hpp"

#include <fmt/format.h>

#include "load/scenario/expression_reader.hpp"
#include "load/scenario/map_reader.hpp"
#include "load/scenario/task_reader.hpp"

namespace infinity {
namespace {

/// The next free numbers for a brain's rules.
struct RuleCounts {
  std::int32_t id = 0;
  std::int32_t once = 0;
};

StateIndex read_state_name(const Node* node, std::string_view key, const BrainScope& scope, Reader& reader) {
  const std::optional<std::string> name = reader.name(node, key);
  return name ? find_state(*name, node->at, scope, reader) : none;
}

void read_rules(const Node* list, bool is_any, const BrainScope& scope, RuleCounts& counts,
                std::vector<Rule>& rules, Reader& reader) {
  const std::string_view key = is_any ? "any" : "transitions";
  for (const Node* node : reader.list(list, key)) {
    reader.diagnostics().count_expansion(1, node->at);
    const MapReader map{node, "rule", reader.format().rule, reader};
    Rule rule{.when = read_guard(map["when"], scope, reader),
              .to = read_state_name(map["to"], "to", scope, reader),
              .is_any = is_any,
              .id = counts.id++};
    if (map.number("once") != 0) rule.once = counts.once++;
    if (rule.once == most_latches) {
      reader.error(*node, fmt::format("over the limit of {} rules with 'once' in a brain", most_latches));
    }
    rules.push_back(std::move(rule));
  }
}

std::vector<Reaction> read_reactions(const Node* list, const BrainScope& scope, Reader& reader) {
  std::vector<Reaction> reactions;
  for (const Node* node : reader.list(list, "reactions")) {
    if (reactions.size() == most_latches) {
      reader.error(*node, fmt::format("over the limit of {} reactions in a brain", most_latches));
      break;
    }
    const MapReader map{node, "reaction", reader.format().reaction, reader};
    Reaction reaction{.when = read_guard(map["when"], scope, reader)};
    if (const std::optional<std::string> name = map.name("press")) {
      reaction.action = find_action(*name, map["press"]->at, scope);
      reaction.action_name = *name;
    }
    reactions.push_back(std::move(reaction));
  }
  return reactions;
}

void read_behaviour(const Node& node, const MapReader& map, const BrainScope& scope, BrainState& state,
                    Reader& reader) {
  state.keep_clock = map.number("clock") == 1;
  state.tasks = read_tasks(find(&node, "do"), none, scope, state.live_tasks, reader);
  for (const Entry* pattern : reader.named(find(&node, "patterns"), "patterns")) {
    const auto index = static_cast<std::int32_t>(state.patterns.size());
    state.patterns.push_back(
        {pattern->name, read_tasks(pattern->value.get(), index, scope, state.live_tasks, reader)});
  }
  // A lone pattern runs for ever, whatever its period.
  const Node* every = state.patterns.size() > 1 ? reader.required(node, "every", "a state with 'patterns'")
                                                : find(&node, "every");
  const std::optional<double> period = read_constant(every, map.described("every"), scope.stats, reader);
  if (!state.patterns.empty()) state.every = period.value_or(longest_duration);
}

}  // namespace

CompiledBrain compile_brain(const std::string& name, const Node& node, const StatScope& stats,
                            std::span<const ActionSpec> actions, Reader& reader) {
  if (!MapReader{&node, name, reader.format().brain, reader}) return empty_brain(name, "", stats);
  const Node* states = reader.required(node, "states", "a brain");
  const std::vector<const Entry*> entries = reader.named(states, "states");
  if (entries.empty()) {
    if (states != nullptr && states->kind == NodeKind::Map) {
      reader.error(*states, "a brain needs at least one state; an empty one is written 'idle: {}'");
    }
    return empty_brain(name, "", stats);
  }
  const Names state_names = keys_of(states);
  CompiledBrain compiled{.brain = {.name = name}};
  std::optional<RuleCounts> counts;  // of the transitions, which are numbered after the `any` rules
  for (const Entry* entry : entries) {
    const Node& written = *entry->value;
    // Looking up a state or an action by name takes time too.
    reader.diagnostics().count_expansion(4 + stats.own.size() + (entries.size() + actions.size()) / 16,
                                         entry->at);
    const MapReader map{&written, entry->name, reader.format().state, reader};
    const StatScope& own = compiled.scopes.emplace_back(read_state_stats(
        find(&written, "stats"), {stats, state_names, states, actions, compiled.missing}, reader));
    const BrainScope scope{own, state_names, states, actions, compiled.missing};
    BrainState state{.name = entry->name, .stats = own.finished};
    RuleCounts any_counts;
    read_rules(find(&node, "any"), true, scope, any_counts, state.rules, reader);
    if (!counts) counts = any_counts;
    read_rules(find(&written, "transitions"), false, scope, *counts, state.rules, reader);
    state.reactions = read_reactions(find(&node, "reactions"), scope, reader);
    read_behaviour(written, map, scope, state, reader);
    compiled.brain.states.push_back(std::move(state));
  }
  if (const Node* start = find(&node, "start")) {
    compiled.brain.start =
        read_state_name(start, "start", {stats, state_names, states, actions, compiled.missing}, reader);
  }
  return compiled;
}

CompiledBrain empty_brain(std::string name, std::string state, const StatScope& stats) {
  CompiledBrain compiled{.brain = {.name = std::move(name)}, .scopes = {stats}};
  compiled.brain.states.push_back({.name = std::move(state), .stats = stats.finished});
  return compiled;
}

}  // namespace infinity

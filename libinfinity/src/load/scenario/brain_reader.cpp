#include "load/scenario/brain_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "load/scenario/expression_reader.hpp"
#include "load/scenario/map_reader.hpp"
#include "load/scenario/nesting_reader.hpp"
#include "load/scenario/targeting_reader.hpp"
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

void read_rules(const Node* list, StateIndex from, const BrainScope& scope, RuleCounts& counts,
                std::vector<Rule>& rules, Reader& reader) {
  const bool is_any = from == none;
  const std::string_view key = is_any ? "any" : "transitions";
  for (const Node* node : reader.list(list, key)) {
    reader.diagnostics().count_expansion(1, node->at);
    const MapReader map{node, "rule", reader.format().rule, reader};
    Rule rule{.when = read_guard(map["when"], scope, reader),
              .to = read_state_name(map["to"], "to", scope, reader),
              .is_any = is_any,
              .id = counts.id++,
              .from = from};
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

/// Compiles the states of one brain for one character, in their order.
class StateCompiler {
 public:
  StateCompiler(const Node& node, std::span<const WrittenState> written, const StatScope& stats,
                std::span<const ActionSpec> actions, CompiledBrain& compiled, Reader& reader)
      : node_(node),
        written_(written),
        stats_(stats),
        in_any_state_(stats),
        actions_(actions),
        compiled_(compiled),
        states_(compiled.brain.states),
        reader_(reader) {
    for (const WrittenState& state : written) names_.emplace_back(state.entry->name);
    in_any_state_.is_for_any_state = true;
  }

  BrainScope scope_of(const StatScope& stats, StateIndex owner = none) const {
    return {stats, names_, find(&node_, "states"), actions_, compiled_.missing, owner};
  }

  void compile(StateIndex index) {
    const Entry& entry = *written_[index].entry;
    BrainState& state = states_[index];
    // Looking up a state or an action by name takes time too.
    reader_.diagnostics().count_expansion(4 + stats_.own.size() + (states_.size() + actions_.size()) / 16,
                                          entry.at);
    const MapReader map{entry.value.get(), entry.name, reader_.format().state, reader_};
    const StatScope& outer = state.parent() == none ? stats_ : compiled_.scopes[state.parent()];
    StatScope layered = read_state_stats(map["stats"], scope_of(outer, owner_for(index)), reader_);
    const StatScope& own = compiled_.scopes.emplace_back(std::move(layered));
    state.stats = own.finished;
    state.keep_clock = map.number("clock") == 1;

    RuleCounts any_counts;
    read_rules(find(&node_, "any"), none, scope_of(own), any_counts, state.rules, reader_);
    first_rules_.push_back(index == 0 ? any_counts : next_rule_);
    for (const StateIndex level : state.path) read_level(level, scope_of(own, owner_for(level)), state);
    state.reactions = read_reactions(find(&node_, "reactions"), scope_of(own), reader_);
    state.scoring = read_targeting(scope_of(own), reader_);
    read_choice(map, index, scope_of(own), compiled_.brain, reader_);
    read_entry(map, index, scope_of(in_any_state_, index), compiled_.brain, reader_);
  }

  /// A parent's pattern keeps its memory while the children change, so that lies past all of their tasks.
  void place_pattern_memory() {
    for (const BrainState& state : states_) {
      if (state.pattern_owner == none) continue;
      std::size_t& memory = states_[state.pattern_owner].pattern_memory;
      memory = std::max(memory, state.tasks.size());
    }
    for (BrainState& state : states_) {
      if (state.pattern_owner != none) state.pattern_memory = states_[state.pattern_owner].pattern_memory;
    }
  }

 private:
  StateIndex owner_for(StateIndex state) const { return states_[state].children.empty() ? none : state; }

  /// Adds to `state` the rules and tasks that are written in `level`, which is on its path.
  void read_level(StateIndex level, const BrainScope& scope, BrainState& state) {
    const Node& written = *written_[level].entry->value;
    next_rule_ = first_rules_[level];
    read_rules(find(&written, "transitions"), level, scope, next_rule_, state.rules, reader_);
    state.first_task = state.tasks.size();
    const std::size_t first_live = state.live_tasks.size();
    for (Task& task : read_tasks(find(&written, "do"), none, scope, state.live_tasks, reader_))
      state.tasks.push_back(std::move(task));
    for (LiveTask& live : std::span(state.live_tasks).subspan(first_live)) live.position += state.first_task;
    read_patterns(written, level, scope, state);
  }

  void read_patterns(const Node& written, StateIndex level, const BrainScope& scope, BrainState& state) {
    const std::vector<const Entry*> patterns = reader_.named(find(&written, "patterns"), "patterns");
    if (!patterns.empty() && state.pattern_owner != none) {
      return reader_.error(*find(&written, "patterns"),
                           fmt::format("this lies inside {}, which has 'patterns' already; only one active "
                                       "state can have them",
                                       in_quotes(states_[state.pattern_owner].name)));
    }
    for (const Entry* pattern : patterns) {
      const auto index = static_cast<std::int32_t>(state.patterns.size());
      state.patterns.push_back(
          {pattern->name, read_tasks(pattern->value.get(), index, scope, state.live_tasks, reader_)});
    }
    // A lone pattern runs for ever, whatever its period.
    const Node* every = patterns.size() > 1 ? reader_.required(written, "every", "a state with 'patterns'")
                                            : find(&written, "every");
    const std::optional<double> period =
        read_constant(every, *reader_.format().state.find("every"), compiled_.scopes[level], reader_);
    if (patterns.empty()) return;
    state.pattern_owner = level;
    state.every = period.value_or(longest_duration);
  }

  const Node& node_;
  std::span<const WrittenState> written_;
  const StatScope& stats_;
  StatScope in_any_state_;
  std::span<const ActionSpec> actions_;
  CompiledBrain& compiled_;
  std::vector<BrainState>& states_;
  Reader& reader_;
  Names names_;
  std::vector<RuleCounts> first_rules_;  ///< by state: the numbers of its first transition
  RuleCounts next_rule_;
};

}  // namespace

CompiledBrain compile_brain(const std::string& name, const Node& node, const StatScope& stats,
                            std::span<const ActionSpec> actions, Reader& reader) {
  const MapReader map{&node, name, reader.format().brain, reader};
  const std::vector<WrittenState> written = written_states(&node);
  CompiledBrain compiled{.brain = {.name = name}};
  Brain& brain = compiled.brain;
  if (!map || !read_state_tree(node, written, brain, reader)) return empty_brain(name, "", stats);
  brain.tokens = read_tokens(map, reader);
  StateCompiler compiler{node, written, stats, actions, compiled, reader};
  for (StateIndex state = 0; state < std::ssize(written); ++state) compiler.compile(state);
  compiler.place_pattern_memory();
  if (map["start"] != nullptr)
    brain.start = read_state_name(map["start"], "start", compiler.scope_of(stats), reader);
  finish_nesting(node, written, brain, reader);
  return compiled;
}

CompiledBrain empty_brain(std::string name, std::string state, const StatScope& stats) {
  CompiledBrain compiled{.brain = {.name = std::move(name)}, .scopes = {stats}};
  compiled.brain.states.push_back({.name = std::move(state), .stats = stats.finished, .path = {0}});
  return compiled;
}

void add_targeting(std::span<const ActionSpec> actions, CompiledBrain& empty, Reader& reader) {
  const Names states = names_of(empty.brain.states);
  empty.brain.states.front().scoring =
      read_targeting({empty.scopes.front(), states, nullptr, actions, empty.missing}, reader);
}

}  // namespace infinity

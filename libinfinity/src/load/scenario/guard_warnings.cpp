#include "load/scenario/guard_warnings.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "load/scenario/guard_logic.hpp"
#include "load/scenario/state_tree.hpp"

namespace infinity {
namespace {

/// Goes through the compiled copies of one brain beside the nodes that they were read from.
class DeadGuards {
 public:
  DeadGuards(const Node& brain, std::int64_t& pairs_left)
      : brain_(brain), states_(written_states(&brain)), pairs_left_(pairs_left) {}

  void check(const GuardSite& site) {
    const BrainState& state = site.type.brain.states[site.state];
    std::vector<const Node*> rules = one_or_many(find(&brain_, "any"));
    std::vector<const Node*> tasks;
    for (const StateIndex level : state.path) {
      for (const Node* rule : one_or_many(written(level, "transitions"))) rules.push_back(rule);
      for (const Node* task : one_or_many(written(level, "do"))) tasks.push_back(task);
    }
    check_guard(written(site.state, "when"), state.when, {site.type, none});
    if (!state.children.empty()) return;  // its rules and tasks only ever run as its leaves' copies
    if (rules.size() == state.rules.size()) check_rules(rules, state.rules, site);
    const std::vector<const Node*> reactions = one_or_many(find(&brain_, "reactions"));
    for (std::size_t i = 0; reactions.size() == state.reactions.size() && i < reactions.size(); ++i)
      check_guard(find(reactions[i], "when"), state.reactions[i].when, site);
    check_presses(tasks, state.tasks, site);
    for (const Pattern& pattern : state.patterns)
      check_presses(one_or_many(find(written(state.pattern_owner, "patterns"), pattern.name)), pattern.tasks,
                    site);
  }

  void warn(Reader& reader) const {
    for (const Node* node : order_) {
      const std::optional<Warning>& warning = verdicts_.at(node);
      if (warning && !warning->at.source->built_in)
        reader.diagnostics().warning(warning->at, warning->message);
    }
  }

 private:
  struct Warning {
    Location at;
    std::string message;
  };

  const Node* written(StateIndex state, std::string_view key) const {
    return find(states_[state].entry->value.get(), key);
  }

  /// One site at which a node is sound clears it for good.
  template <class Judge>
  void judge(const Node* node, const Judge& warning_here) {
    if (node == nullptr) return;
    const auto [verdict, is_new] = verdicts_.try_emplace(node);
    if (is_new) {
      order_.push_back(node);
      verdict->second = warning_here();
    } else if (verdict->second && !warning_here()) {
      verdict->second.reset();
    }
  }

  static std::optional<Warning> impossible(const Node* when, const Guard& guard, const GuardSite& site) {
    const std::optional<std::string> why = why_impossible(guard, site);
    if (!why || when == nullptr) return std::nullopt;
    return Warning{when->at, "this guard can never hold: " + *why};
  }

  void check_guard(const Node* when, const Guard& guard, const GuardSite& site) {
    judge(when, [&] { return impossible(when, guard, site); });
  }

  void check_presses(const std::vector<const Node*>& nodes, const std::vector<Task>& tasks,
                     const GuardSite& site) {
    for (std::size_t i = 0; nodes.size() == tasks.size() && i < tasks.size(); ++i) {
      if (const auto* press = std::get_if<task::Press>(&tasks[i]))
        check_guard(find(find(nodes[i], "press"), "when"), press->when, site);
    }
  }

  void check_rules(const std::vector<const Node*>& nodes, const std::vector<Rule>& rules,
                   const GuardSite& site) {
    for (std::size_t i = 0; i < rules.size(); ++i) {
      judge(nodes[i], [&] {
        std::optional<Warning> warning = impossible(find(nodes[i], "when"), rules[i].when, site);
        for (std::size_t k = 0; !warning && k < i && pairs_left_-- > 0; ++k) {
          if (shadows(rules[k], rules[i], site))
            warning = shadowed(*nodes[i], rules[i], *nodes[k], rules[k], site.type.brain);
        }
        return warning;
      });
    }
  }

  static Warning shadowed(const Node& node, const Rule& rule, const Node& earlier_node, const Rule& earlier,
                          const Brain& brain) {
    return {
        blamed(&node, &earlier_node, node).at,
        fmt::format("the rule to {} can never fire: the rule to {} at {} comes first, and {}; reorder them "
                    "or narrow that guard",
                    in_quotes(brain.states[rule.to].name), in_quotes(brain.states[earlier.to].name),
                    to_string(earlier_node.at),
                    earlier.when.clauses.empty()
                        ? "always holds"
                        : fmt::format("{} holds whenever {} does", in_quotes(earlier.when.text),
                                      in_quotes(rule.when.text)))};
  }

  const Node& brain_;
  std::vector<WrittenState> states_;
  std::int64_t& pairs_left_;
  std::map<const Node*, std::optional<Warning>> verdicts_;
  std::vector<const Node*> order_;  ///< of `verdicts_`, as first met
};

}  // namespace

void warn_of_dead_guards(const std::set<TypeIndex>& in_use, const Cast& cast, const Model& model,
                         Reader& reader) {
  if (reader.diagnostics().error_count() > 0) return;  // a clause in error is compiled to something else
  std::int64_t pairs_left = most_rule_pairs;
  std::map<std::string_view, DeadGuards> brains;
  for (const TypeIndex index : in_use) {
    const CharacterType& type = model.types[index];
    const auto written = cast.brains.find(type.brain.name);
    if (type.control != Control::Brain || written == cast.brains.end() || !written->second) continue;
    DeadGuards& guards = brains.try_emplace(type.brain.name, *written->second, pairs_left).first->second;
    for (StateIndex state = 0; state < std::ssize(type.brain.states); ++state) guards.check({type, state});
  }
  for (const auto& [name, guards] : brains) guards.warn(reader);
}

}  // namespace infinity

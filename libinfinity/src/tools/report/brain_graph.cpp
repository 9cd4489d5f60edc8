#include <map>
#include <span>

#include <fmt/format.h>

#include "engine/model/model.hpp"
#include "infinity/authoring.hpp"
#include "load/text/suggestion.hpp"
#include "load/text/text.hpp"
#include "tools/report/unicode.hpp"
#include "tools/study/watch/brain_shape.hpp"

namespace infinity {
namespace {

using Lines = std::vector<std::string>;

std::string tasks_text(std::span<const Task> tasks) {
  std::string text;
  for (const Task& task : tasks) {
    if (!text.empty()) text += ", ";
    text += task.index() < task_descriptors().size() ? task_descriptors()[task.index()].name : "host";
    if (const auto* press = std::get_if<task::Press>(&task)) text += ' ' + press->action_name;
  }
  return text;
}

Lines state_lines(const Brain& brain, const BrainState& state) {
  Lines lines{state.name};
  if (!state.when.clauses.empty()) lines.push_back("when " + state.when.text);
  if (!state.score_text.empty()) lines.push_back("score " + state.score_text);
  if (state.token != none) lines.push_back("token " + brain.tokens[state.token].name);
  if (state.tasks.size() > state.first_task)
    lines.push_back(tasks_text(std::span(state.tasks).subspan(state.first_task)));
  for (const Pattern& pattern : own_patterns(state))
    lines.push_back(pattern.name + ": " + tasks_text(pattern.tasks));
  if (state.start != none) {
    lines.push_back("start " + brain.states[state.start].name);
  } else if (!state.children.empty()) {
    lines.push_back(fmt::format("choose {}{}", choice_name(state),
                                state.rethink > 0 ? fmt::format(" every {} s", state.rethink) : ""));
  }
  return lines;
}

/// A parent is a box round its own node and its children. `open(state)` and `node(state)` give lines, as does
/// `close`, and each goes at its depth.
std::string nested_nodes(const Brain& brain, const auto& open, const auto& node, std::string_view close) {
  std::string out;
  std::size_t depth = 0;
  const auto add = [&](std::string_view line) { out += fmt::format("{:{}}{}\n", "", 4 + 2 * depth, line); };
  const auto close_to = [&](std::size_t outer) {
    while (depth > outer) {
      --depth;
      add(close);
    }
  };
  for (StateIndex state = 0; state < std::ssize(brain.states); ++state) {
    close_to(brain.states[state].depth());
    if (!brain.states[state].children.empty()) {
      add(open(state));
      ++depth;
    }
    add(node(state));
  }
  close_to(0);
  return out;
}

Lines rule_lines(const Rule& rule) {
  Lines lines;
  for (const Clause& clause : rule.when.clauses) lines.push_back(clause.text);
  if (lines.empty()) lines.push_back(rule.when.text);
  if (rule.once != none) lines.emplace_back("(once)");
  return lines;
}

/// For the node that `any` rules leave from and reactions are listed in; nothing if the brain has neither.
Lines any_lines(const Brain& brain) {
  const BrainState& first = brain.states.front();
  if (first.reactions.empty() && (first.rules.empty() || !first.rules.front().is_any)) return {};
  Lines lines{"any state"};
  for (const Reaction& reaction : first.reactions)
    lines.push_back(fmt::format("press {} when {}", reaction.action_name, reaction.when.text));
  return lines;
}

/// Names appear only in labels, so no name can be mistaken for syntax.
std::string node_id(std::size_t brain, StateIndex state) {
  return state == none ? fmt::format("b{}_any", brain) : fmt::format("b{}_s{}", brain, state);
}

std::string label(const Lines& lines, std::string_view line_break, std::string (*escape)(char)) {
  std::string out;
  for (const std::string& line : lines) {
    if (!out.empty()) out += line_break;
    for (const char c : printable(line)) out += escape(c);
  }
  return '"' + out + '"';
}

std::string graphviz_label(const Lines& lines) {
  return label(lines, "\\n", [](char c) {
    if (c == '&') return std::string("&amp;");
    return c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
  });
}

std::string mermaid_label(const Lines& lines) {
  return label(lines, "<br>", [](char c) {
    const bool is_plain = is_letter(c) || is_digit(c) || static_cast<unsigned char>(c) >= 0x80 ||
                          std::string_view(" _.,:=()").find(c) != std::string_view::npos;
    return is_plain ? std::string{c} : fmt::format("#{};", static_cast<int>(c));
  });
}

std::string graphviz_text(std::span<const Brain* const> brains) {
  std::string out = "digraph brains {\n  node [shape=box, style=rounded];\n  edge [fontsize=10];\n";
  for (std::size_t i = 0; i < brains.size(); ++i) {
    const Brain& brain = *brains[i];
    out += fmt::format("  subgraph cluster_{} {{\n    label={};\n", i, graphviz_label({brain.name}));
    if (const Lines any = any_lines(brain); !any.empty())
      out += fmt::format("    {} [label={}, style=dashed];\n", node_id(i, none), graphviz_label(any));
    const auto open = [&](StateIndex state) {
      return fmt::format("subgraph cluster_{} {{ label=\"\"; style=rounded;", node_id(i, state));
    };
    const auto node = [&](StateIndex state) {
      return fmt::format("{} [label={}{}{}];", node_id(i, state),
                         graphviz_label(state_lines(brain, brain.states[state])),
                         brain.states[state].children.empty() ? "" : ", style=\"rounded,filled\"",
                         state == brain.start ? ", peripheries=2" : "");
    };
    out += nested_nodes(brain, open, node, "}");
    for (const Edge& edge : edges_of(brain)) {
      out += fmt::format("    {} -> {} [label={}{}];\n", node_id(i, edge.from), node_id(i, edge.rule->to),
                         graphviz_label(rule_lines(*edge.rule)), edge.from == none ? ", style=dashed" : "");
    }
    out += "  }\n";
  }
  return out + "}\n";
}

std::string mermaid_text(std::span<const Brain* const> brains) {
  std::string out = "flowchart TD\n";
  for (std::size_t i = 0; i < brains.size(); ++i) {
    const Brain& brain = *brains[i];
    out += fmt::format("  subgraph b{}[{}]\n", i, mermaid_label({brain.name}));
    if (const Lines any = any_lines(brain); !any.empty())
      out += fmt::format("    {}[{}]\n", node_id(i, none), mermaid_label(any));
    const auto open = [&](StateIndex state) {
      return fmt::format("subgraph {}_box[{}]", node_id(i, state), mermaid_label({brain.states[state].name}));
    };
    const auto node = [&](StateIndex state) {
      const std::string text = mermaid_label(state_lines(brain, brain.states[state]));
      return fmt::format("{}({})", node_id(i, state), state == brain.start ? '[' + text + ']' : text);
    };
    out += nested_nodes(brain, open, node, "end");
    for (const Edge& edge : edges_of(brain)) {
      out += fmt::format("    {} {}|{}| {}\n", node_id(i, edge.from), edge.from == none ? "-.->" : "-->",
                         mermaid_label(rule_lines(*edge.rule)), node_id(i, edge.rule->to));
    }
    out += "  end\n";
  }
  return out;
}

}  // namespace

StudyResult<std::string> brain_graph(const Scenario& scenario, const GraphOptions& options) {
  const Model& model = *scenario.model();
  std::map<std::string_view, const Brain*> by_name;
  const auto add = [&](const CharacterType& type) {
    if (type.control == Control::Brain) by_name.emplace(type.brain.name, &type.brain);
  };
  for (const TypeIndex type : types_in_play(model)) add(model.types[type]);
  if (options.brain) std::ranges::for_each(model.types, add);
  Names names;
  std::vector<const Brain*> brains;
  for (const auto& [name, brain] : by_name) {
    names.push_back(name);
    if (!options.brain || name == *options.brain) brains.push_back(brain);
  }
  if (!brains.empty()) return {options.mermaid ? mermaid_text(brains) : graphviz_text(brains)};
  return {.error = options.brain
                       ? "among the characters' brains: " + unknown_name("brain", *options.brain, names)
                       : "no member has a brain; name one with --brain"};
}

}  // namespace infinity

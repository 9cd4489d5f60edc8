#include <map>

#include "common_flags.hpp"
#include "console.hpp"
#include "load/scenario/resolved.hpp"
#include "load/text/suggestion.hpp"
#include "tools/report/brain_graph.hpp"

namespace infinity::cli {
namespace {

/// The brain that `--brain` names, or else those that the members have.
std::vector<const Brain*> chosen_brains(const Model& model, const std::optional<std::string>& name) {
  std::map<std::string_view, const Brain*> by_name;
  const auto add = [&](const CharacterType& type) {
    if (type.control == Control::Brain) by_name.emplace(type.brain.name, &type.brain);
  };
  for (const Member& member : model.members) add(model.types[member.type]);
  for (const CharacterType& type : model.types) {
    if (name) add(type);
  }
  Names names;
  std::vector<const Brain*> brains;
  for (const auto& [key, brain] : by_name) {
    names.push_back(key);
    if (!name || key == *name) brains.push_back(brain);
  }
  if (!brains.empty()) return brains;
  throw Refusal(name ? "among the characters' brains: " + unknown_name("brain", *name, names)
                     : "no member has a brain; name one with --brain");
}

Status show_graph(const Arguments& arguments) {
  if (arguments.has("--json")) throw Refusal("a graph has no JSON form; leave out --json");
  const Scenario scenario = load(arguments);
  const std::vector<const Brain*> brains = chosen_brains(*scenario.model(), arguments.text("--brain"));
  print(arguments.has("--mermaid") ? mermaid_text(brains) : graphviz_text(brains));
  return Status::Fine;
}

Status show(const Arguments& arguments) {
  if (arguments.has("--graph")) return show_graph(arguments);
  if (arguments.has("--mermaid") || arguments.has("--brain"))
    throw Refusal("--mermaid and --brain need --graph");
  Arguments seeded = arguments;
  if (const auto seed = arguments.text("--seed")) seeded.add("--set", "seed=" + *seed);
  const Scenario scenario = load(seeded);
  print(arguments.has("--json") ? resolved_json(*scenario.model()) : scenario.model()->resolved_yaml);
  return Status::Fine;
}

}  // namespace

Command show_command() {
  return {"show",
          "Print a scenario with everything resolved: includes, extends, units and defaults",
          {"infinity show duel", "infinity show duel --set characters.ironclad.health=250 > mine.yaml",
           "infinity show monster --graph | dot -Tsvg > monster.svg"},
          {scenario_argument,
           {"--graph", "", "Draw the members' brains instead, in Graphviz's language"},
           {"--mermaid", "", "Write the graph as a Mermaid flowchart"},
           {"--brain", "NAME", "Draw only this brain"}},
          show};
}

}  // namespace infinity::cli

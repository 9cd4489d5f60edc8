#include "common_flags.hpp"
#include "console.hpp"
#include "infinity/authoring.hpp"

namespace infinity::cli {
namespace {

Status show(const Arguments& arguments) {
  if (arguments.has("--graph")) {
    if (arguments.has("--json")) throw Refusal("a graph has no JSON form; leave out --json");
    print(accept(brain_graph(load(arguments), {arguments.text("--brain"), arguments.has("--mermaid")})));
    return Status::Fine;
  }
  if (arguments.has("--mermaid") || arguments.has("--brain"))
    throw Refusal("--mermaid and --brain need --graph");
  Arguments seeded = arguments;
  if (const auto seed = arguments.text("--seed")) seeded.add("--set", "seed=" + *seed);
  const Scenario scenario = load(seeded);
  print(arguments.has("--json") ? accept(resolved_json(scenario)) : resolved_yaml(scenario));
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

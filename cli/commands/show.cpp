#include "common_flags.hpp"
#include "console.hpp"
#include "scenario/resolved.hpp"

namespace infinity::cli {
namespace {

Status show(const Arguments& arguments) {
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
          {"infinity show duel", "infinity show duel --set characters.ironclad.health=250 > mine.yaml"},
          {scenario_argument},
          show};
}

}  // namespace infinity::cli

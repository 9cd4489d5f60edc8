#include "tools/study/ttk/firing_line.hpp"

#include <array>
#include <span>

#include <fmt/format.h>

#include "load/scenario/resolved.hpp"
#include "tools/study/refusal.hpp"
#include "tools/study/scenario_edits.hpp"

namespace infinity {
namespace {

/// Centimetres of floor on every side of the two, which is more than a fleeing target covers in two minutes.
constexpr double floor_margin = 100'000;

constexpr std::string_view idle_brain = "{states: {idle: {}}}";

/// Whether it may name a team, a zone or a member, none of which the duel has.
bool reads_objectives(std::string_view text) {
  constexpr auto facts = std::to_array<std::string_view>({"alive.", "kills.", "dead.", "inside.", "held."});
  return std::ranges::any_of(facts, [&](std::string_view fact) { return text.find(fact) != text.npos; });
}

std::string brain_override(std::string_view name, std::string_view brain) {
  return fmt::format("brains={{{}: {}}}", as_yaml(name), brain);
}

}  // namespace

FiringLine::FiringLine(const Model& model, const std::string& target_brain) : model_(model) {
  const NodePtr scenario = resolved_node(model);
  const Node* brains = find(scenario.get(), "brains");
  if (!target_brain.empty() && find(brains, target_brain) == nullptr)
    throw Refusal("--target-brain: " + unknown_name("brain", target_brain, keys_of(brains)));
  attacker_brain_ = unused_key(brains, "hold_weapons");
  target_brain_ = target_brain.empty() ? unused_key(brains, "do_nothing") : target_brain;

  const Node* match = find(scenario.get(), "match");
  shared_ = {"expect=null",
             "diagnose=null",
             "arena=null",
             "teams=null",
             "match=null",
             fmt::format("match={{time_limit: {}, gravity: {}}}", write_flow(*find(match, "time_limit")),
                         write_flow(*find(match, "gravity")))};
  if (target_brain.empty()) shared_.push_back(brain_override(target_brain_, idle_brain));
  for (const std::string_view name : keys_of(brains)) {
    if (name == target_brain || !any_scalar(*find(brains, name), reads_objectives)) continue;
    shared_.push_back(brain_override(name, "null"));
    shared_.push_back(brain_override(name, idle_brain));
  }
  const auto reads = [](const Node* node) { return node != nullptr && any_scalar(*node, reads_objectives); };
  if (!reads(find(scenario.get(), "characters")) && !reads(find(scenario.get(), "effects")) &&
      !reads(find(brains, target_brain)))
    return;
  // These cannot be blanked, so the zones and teams that they name stay, with nobody on the teams.
  if (const NodePtr zones = node_at(scenario, {"arena", "zones"}))
    shared_.push_back("arena.zones=" + write_flow(*zones));
  for (const Team& team : model.teams) {
    shared_.push_back(fmt::format("teams={{{}: {{members: [{{character: {}, count: 0}}]}}}}",
                                  as_yaml(team.name), as_yaml(model.types.front().name)));
  }
}

std::vector<std::string> FiringLine::weapons_of(const std::string& character) const {
  const auto named = std::span(model_.types).first(model_.named_types);
  const auto type = std::ranges::find(named, character, &CharacterType::name);
  if (type == named.end()) throw Refusal(unknown_name("character", character, names_of(named)));
  std::vector<std::string> weapons;
  for (const ActionSpec& action : type->actions)
    if (is_attack(action)) weapons.push_back(action.name);
  return weapons;
}

std::vector<std::string> FiringLine::overrides(const TtkRow& row) const {
  std::string tasks = "face";
  for (const std::string& weapon : weapons_of(row.attacker))
    tasks += ", {press: {action: " + as_yaml(weapon) + ", when: has_target}}";
  const auto team = [&](std::string_view name, const std::string& character, const std::string& brain,
                        double x, std::string_view more) {
    return fmt::format(
        "teams.{0}={{members: [{{character: {1}, name: {0}, brain: {2}, at: [{3}, 0, 0]{4}}}]}}", name,
        as_yaml(character), as_yaml(brain), x, more);
  };
  std::vector<std::string> all = shared_;
  all.push_back(fmt::format("arena={{floor: [{}, {}]}}", row.range + 2 * floor_margin, 2 * floor_margin));
  all.push_back(brain_override(attacker_brain_, "{states: {fire: {do: [" + tasks + "]}}}"));
  all.push_back(team("attacker", row.attacker, attacker_brain_, -row.range / 2,
                     ", targeting: nearest, sight_range: unlimited, sight_angle: 360"));
  all.push_back(team("target", row.target, target_brain_, row.range / 2, ""));
  return all;
}

}  // namespace infinity

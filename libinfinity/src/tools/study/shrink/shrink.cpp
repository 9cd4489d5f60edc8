// Delta debugging on a scenario's tree.

#include "tools/study/shrink/shrink.hpp"

#include <cmath>
#include <map>
#include <span>

#include <fmt/format.h>

#include "engine/model/model.hpp"
#include "tools/study/execution.hpp"
#include "tools/study/scenario_edits.hpp"

namespace infinity {
namespace {

using Parts = std::vector<NodePtr>;

constexpr std::size_t most_cures_tried = 200;

/// The items of a list, or the values of a map.
void add_children(const NodePtr& node, Parts& parts) {
  if (!node) return;
  parts.insert(parts.end(), node->items.begin(), node->items.end());
  for (const Entry& entry : node->entries) parts.push_back(entry.value);
}

Parts children_of(const NodePtr& node) {
  Parts parts;
  add_children(node, parts);
  return parts;
}

Parts members_in(const NodePtr& scenario) {
  Parts parts;
  for (const NodePtr& team : children_of(node_at(scenario, {"teams"})))
    add_children(node_at(team, {"members"}), parts);
  return parts;
}

Parts geometry_in(const NodePtr& scenario) {
  Parts parts = children_of(node_at(scenario, {"arena", "boxes"}));
  if (const NodePtr level = node_at(scenario, {"arena", "level"})) parts.push_back(level);
  return parts;
}

/// Zones and win conditions, which keep the teams and members that they name.
Parts objectives_in(const NodePtr& scenario) {
  Parts parts = children_of(node_at(scenario, {"match", "win"}));
  add_children(node_at(scenario, {"arena", "zones"}), parts);
  if (const NodePtr team = node_at(scenario, {"match", "on_time_limit"})) parts.push_back(team);
  return parts;
}

Parts actions_in(const NodePtr& scenario) {
  Parts owners = members_in(scenario);
  add_children(node_at(scenario, {"characters"}), owners);
  Parts parts;
  for (const NodePtr& owner : owners)
    for (const std::string_view key : {"actions", "triggers", "script"})
      add_children(node_at(owner, {key}), parts);
  return parts;
}

/// A team goes with its last member.
NodePtr without_parts(const NodePtr& scenario, std::span<const NodePtr> parts) {
  std::set<NodePtr> removed(parts.begin(), parts.end());
  for (const NodePtr& team : children_of(node_at(scenario, {"teams"}))) {
    const Parts members = children_of(node_at(team, {"members"}));
    if (!members.empty() &&
        std::ranges::all_of(members, [&](const NodePtr& it) { return removed.contains(it); }))
      removed.insert(team);
  }
  return pruned(scenario, removed);
}

/// An entry for each combatant, with its name and, if `placed`, with the place that it was given. Otherwise
/// removing one would rename and move others.
NodePtr with_members_pinned(const NodePtr& scenario, const Model& model, bool placed) {
  std::map<std::string_view, std::optional<Vec3>> places;
  for (const Member& member : model.members) places[member.name] = member.start[0].at;
  Node teams = *find(scenario.get(), "teams");
  for (Entry& team : teams.entries) {
    Parts members;
    for (const Parts& group : named_members(team)) {
      for (const NodePtr& member : group) {
        const std::optional<Vec3> at = placed ? places[find(member.get(), "name")->text] : std::nullopt;
        members.push_back(at ? with_entry(member.get(), "at", point_node(*at)) : member);
      }
    }
    if (!members.empty()) team.value = with_entry(team.value.get(), "members", list_of(std::move(members)));
  }
  return with_entry(scenario.get(), "teams", share(std::move(teams)));
}

ScenarioSize size_of_scenario(const Model& model, const NodePtr& scenario) {
  std::set<std::pair<std::string_view, std::string_view>> actions;
  for (const Member& member : model.members) {
    const CharacterType& type = model.types[member.type];
    for (const ActionSpec& action : type.actions) actions.emplace(type.name, action.name);
  }
  return {model.members.size(), children_of(node_at(scenario, {"arena", "boxes"})).size(), actions.size(),
          model.rules.time_limit};
}

class Shrinker {
 public:
  Shrinker(const ShrinkGoal& goal, const Model& model, const Execution& execution)
      : goal_(goal), model_(model), execution_(execution) {}

  std::optional<Shrunk> run() {
    const NodePtr seed = make_scalar(std::to_string(goal_.seed), {});
    const NodePtr seeded =
        with_entry(with_entry(goal_.scenario.get(), "seed", seed).get(), "seeds", list_of({seed}));
    if (!adopt(with_members_pinned(seeded, model_, true)) &&
        !adopt(with_members_pinned(seeded, model_, false)) && !adopt(seeded))
      return std::nullopt;
    adopt(without_unused(scenario_));
    if (goal_.passes) find_cure();
    // Without a cure, nothing shows that the thing could still happen in less time or with fewer actions.
    const bool cuts_deep = !goal_.passes || !cure_.empty();
    for (NodePtr last; last != scenario_ && !stopped(execution_);) {
      last = scenario_;
      if (!goal_.passes) shorten();
      for (const auto parts_in : {members_in, geometry_in, objectives_in}) remove_most(parts_in);
      if (const NodePtr used = without_unused(scenario_); used != scenario_) adopt(used);
      if (!cuts_deep) continue;
      remove_most(actions_in);
      shorten();
    }
    cure_.clear();  // tidying keeps the meaning, and not the nodes
    adopt(tidied(scenario_, model_.registry.get()));
    const std::string heading = fmt::format("# {}\n# To see it fail: {}\n", goal_.failure, goal_.command);
    return Shrunk{.failure = goal_.failure,
                  .seed = goal_.seed,
                  .before = size_of_scenario(model_, goal_.scenario),
                  .after = size_,
                  .yaml = heading + write_yaml(*scenario_),
                  .trials = trials_,
                  .interrupted = stopped(execution_)};
  }

 private:
  /// A removal may leave a name without its meaning, and then there is nothing to play.
  std::optional<Scenario> load(const NodePtr& scenario) {
    if (stopped(execution_)) return std::nullopt;
    ++trials_;
    // How many trials are to come is not known; a few for each part that is left is usual.
    if (execution_.progress)
      execution_.progress(trials_, trials_ + size_.members + size_.boxes + size_.actions);
    return parse_scenario(write_yaml(*scenario), model_.name, {.registry = model_.registry.get()}).scenario;
  }

  bool passes_without(const NodePtr& scenario, const Parts& parts) {
    const std::optional<Scenario> cured = load(without_parts(scenario, parts));
    return cured && goal_.passes(*cured);
  }

  /// Goes on from the candidate if it still fails, and the cure still works.
  bool adopt(const NodePtr& candidate) {
    const std::optional<Scenario> loaded = load(candidate);
    if (!loaded || !goal_.fails(*loaded) || (!cure_.empty() && !passes_without(candidate, cure_)))
      return false;
    if (stopped(execution_)) return false;
    scenario_ = candidate;
    size_ = size_of_scenario(*loaded->model(), candidate);
    return true;
  }

  void find_cure() {
    const Parts geometry = geometry_in(scenario_);
    std::vector<Parts> cures;
    if (!geometry.empty()) cures.push_back(geometry);
    for (const NodePtr& member : members_in(scenario_)) cures.push_back({member});
    for (const NodePtr& solid : geometry) cures.push_back({solid});
    cures.resize(std::min(cures.size(), most_cures_tried));
    const auto found =
        std::ranges::find_if(cures, [&](const Parts& it) { return passes_without(scenario_, it); });
    if (found != cures.end()) cure_ = *found;
  }

  /// Tries to remove all the parts, then each half, each quarter and so on down to each one.
  void remove_most(Parts (*parts_in)(const NodePtr&)) {
    Parts parts = parts_in(scenario_);
    for (std::size_t run = parts.size(); run > 0 && !stopped(execution_);
         run = run == 1 ? 0 : (run + 1) / 2) {
      for (std::size_t first = 0; first < parts.size() && !stopped(execution_);) {
        const std::size_t count = std::min(run, parts.size() - first);
        const NodePtr smaller = without_parts(scenario_, std::span(parts).subspan(first, count));
        if (smaller != scenario_ && adopt(smaller)) {
          const auto begin = parts.begin() + static_cast<std::ptrdiff_t>(first);
          parts.erase(begin, begin + static_cast<std::ptrdiff_t>(count));
        } else {
          first += count;
        }
      }
    }
  }

  /// Bisects the time limit, in whole seconds.
  void shorten() {
    double too_short = 0;
    while (!stopped(execution_)) {
      const double seconds = std::floor((too_short + std::ceil(size_.time_limit)) / 2);
      if (seconds <= too_short) return;
      const NodePtr match = with_entry(find(scenario_.get(), "match"), "time_limit", make_number(seconds));
      if (!adopt(with_entry(scenario_.get(), "match", match))) too_short = seconds;
    }
  }

  const ShrinkGoal& goal_;
  const Model& model_;
  const Execution& execution_;
  NodePtr scenario_;  ///< the smallest so far
  ScenarioSize size_;
  Parts cure_;  ///< parts without which what is missing does happen, so that its causes are kept
  std::uint64_t trials_ = 0;
};

}  // namespace

std::optional<Shrunk> shrink(const ShrinkGoal& goal, const Model& model, const Execution& execution) {
  return Shrinker(goal, model, execution).run();
}

}  // namespace infinity

#include "load/scenario/teams.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "load/scenario/guard_warnings.hpp"
#include "load/scenario/map_reader.hpp"
#include "load/scenario/objectives_reader.hpp"
#include "load/scenario/script_reader.hpp"
#include "load/text/limits.hpp"

namespace infinity {
namespace {

/// One entry of `members`, which stands for `count` combatants.
struct Group {
  const Node* node = nullptr;
  TeamIndex team = 0;
  TypeIndex character = none;
  WrittenStart start;
  Control control = Control::Brain;
  std::optional<TypeIndex> type;
  std::optional<Entrance> entrance;
};

std::vector<WrittenArea> read_areas(const MapReader& team, Reader& reader) {
  const Node* spawn = team["spawn"];
  std::vector<WrittenArea> areas;
  if (spawn != nullptr && spawn->kind == NodeKind::Scalar) {
    if (team.given("spawn")) areas.push_back({.written_at = spawn->at, .anywhere = true});
    return areas;
  }
  for (const Node* node : team.list("spawn")) {
    const MapReader area{node, "spawn", reader.format().area, reader};
    const double radius = area.number("radius");
    if (const std::optional<Spot> spot = area.spot("at")) areas.push_back({*spot, radius, area["at"]->at});
  }
  return areas;
}

Control read_control(const MapReader& member, Reader& reader) {
  const Node* script = member["script"];
  const Node* control = member["control"];
  const std::optional<double> chosen = member.given("control");
  const Control implied = script != nullptr ? Control::Script : Control::Brain;
  const Control result = chosen ? static_cast<Control>(static_cast<int>(*chosen)) : implied;
  if (script != nullptr && result != Control::Script) {
    reader.error(*control, fmt::format("a member has a 'script' or 'control: {}', not both", control->text));
  }
  return result;
}

class TeamsReader {
 public:
  TeamsReader(Cast& cast, Model& model, Reader& reader)
      : cast_(cast), model_(model), reader_(reader), characters_(keys_of(cast.characters)) {}

  Lineup read(const Node* teams) {
    std::vector<const Entry*> entries = reader_.named(teams, "teams");
    if (teams != nullptr && teams->kind == NodeKind::Map && entries.empty()) {
      reader_.error(*teams, "'teams' needs at least one team");
    }
    lineup_.names_known = !entries.empty();
    std::sort(entries.begin(), entries.end(),
              [](const Entry* a, const Entry* b) { return a->name < b->name; });
    for (const Entry* entry : entries) read_team(*entry);

    // Types are made in the order of their members' names, so the order in the file leaves no trace.
    for (const auto& [name, group] : combatants_) names_.emplace_back(name);
    std::set<TypeIndex> in_use;
    for (const auto& [name, index] : combatants_) {
      Group& group = groups_[index];
      if (!group.type) group.type = type_of(group);
      if (group.entrance) group.entrance->members.push_back(static_cast<MemberIndex>(model_.members.size()));
      model_.members.push_back({.name = name,
                                .team = group.team,
                                .type = *group.type,
                                .enters_later = group.entrance.has_value()});
      lineup_.starts.push_back(group.start);
      in_use.insert(*group.type);
    }
    for (Group& group : groups_) {
      if (!group.type) type_of(group);  // an entry of nobody is still checked
      if (group.type && group.entrance) model_.objectives.entrances.push_back(std::move(*group.entrance));
    }
    in_use.erase(none);
    for (const TypeIndex type : in_use)
      warn_of_missing_actions(model_.types[type], cast_.notes[type], reader_);
    warn_of_dead_guards(in_use, cast_, model_, reader_);
    return std::move(lineup_);
  }

 private:
  void read_team(const Entry& entry) {
    model_.teams.push_back({entry.name});
    const Node& team = *entry.value;
    const MapReader map{&team, entry.name, reader_.format().team, reader_};
    const bool is_map{map};
    lineup_.areas.push_back(read_areas(map, reader_));
    // A host adds the members of an endless match as it goes.
    const bool needs_members = is_map && model_.rules.mode != Mode::Endless;
    const Node* members = needs_members ? reader_.required(team, "members", "team " + in_quotes(entry.name))
                                        : find(&team, "members");
    if (needs_members && members != nullptr && members->kind == NodeKind::List && members->items.empty()) {
      reader_.error(*members, "a team needs at least one member, unless the mode is 'endless'");
    }
    if (members == nullptr ? needs_members || !is_map : members->kind != NodeKind::List)
      lineup_.names_known = false;
    std::size_t position = 0;
    for (const Node* member : reader_.list(members, "members")) read_group(*member, entry.name, position);
  }

  void read_group(const Node& node, const std::string& team, std::size_t& position) {
    Group group{.node = &node, .team = static_cast<TeamIndex>(model_.teams.size() - 1)};
    const MapReader map{&node, "member", reader_.format().member, reader_};
    if (const auto index = reader_.choice(map["character"], "character", characters_)) {
      group.character = static_cast<TypeIndex>(*index);
    }
    group.start = {map.spot("at"), map.given("yaw"), blamed(map["at"], nullptr, node).at};
    group.control = read_control(map, reader_);
    group.entrance = read_entrance(map["enters"], model_.clock, reader_);
    groups_.push_back(group);
    name_combatants(node, map, team, position);
  }

  void name_combatants(const Node& node, const MapReader& map, const std::string& team,
                       std::size_t& position) {
    const std::size_t errors = reader_.diagnostics().error_count();
    const Node* counted = find(&node, "count");
    const auto count = static_cast<std::size_t>(map.number("count"));
    const std::optional<std::string> stem = map.name("name");
    if (reader_.diagnostics().error_count() > errors) lineup_.names_known = false;
    total_ += count;
    if (total_ > max_scenario_combatants) {
      reader_.diagnostics().stop(blamed(counted, nullptr, node).at, "over the limit of 10,000 combatants");
    }
    for (std::size_t i = 1; i <= count; ++i) {
      ++position;
      const std::string name = stem ? member_name(node, team, i, position) : team + std::to_string(position);
      const auto [first, is_new] = combatants_.emplace(name, groups_.size() - 1);
      if (!is_new) report_namesakes(name, *groups_[first->second].node, node);
    }
  }

  /// At the one that comes later in the file, and once for each pair of entries.
  void report_namesakes(const std::string& name, const Node& one, const Node& other) {
    const auto place = [](const Node& node) { return blamed(find(&node, "name"), nullptr, node).at; };
    Location first = place(one);
    Location second = place(other);
    if (std::tie(first.line, first.column) > std::tie(second.line, second.column)) std::swap(first, second);
    if (reader_.diagnostics().has_error_at(second)) return;
    reader_.diagnostics().error(second, fmt::format("two combatants are named {}; the other is at {}",
                                                    in_quotes(name), to_string(first)));
  }

  TypeIndex type_of(const Group& group) {
    const Control control = group.control;
    const NodePtr base = group.character == none ? nullptr : cast_.notes[group.character].node;
    std::vector<Entry> overrides;
    for (const Entry& entry : group.node->entries) {
      if (std::find(override_keys_.begin(), override_keys_.end(), entry.name) != override_keys_.end()) {
        overrides.push_back(entry);
      }
    }
    if (!base) {
      reader_.diagnostics().count_known_error();
      return none;
    }
    if (overrides.empty() && control == Control::Brain) return group.character;
    const NodePtr node = merge(base, make_map(std::move(overrides), group.node->at), Section::Character);
    reader_.diagnostics().count_expansion(size_of(*node), node->at);
    const TypeIndex index =
        add_type(std::string{characters_[group.character]}, node, control, cast_, model_, reader_);
    model_.types[index].script = read_script(find(group.node, "script"), model_.types[index],
                                             lineup_.names_known ? &names_ : nullptr, model_.clock, reader_);
    return index;
  }

  Cast& cast_;
  Model& model_;
  Reader& reader_;
  Names characters_;
  Names override_keys_ = names_of(reader_.format().character_keys);
  Lineup lineup_;
  std::vector<Group> groups_;
  std::map<std::string, std::size_t> combatants_;  ///< from each name to its group
  Names names_;
  std::size_t total_ = 0;
};

}  // namespace

Lineup read_teams(const Node* teams, Cast& cast, Model& model, Reader& reader) {
  return TeamsReader{cast, model, reader}.read(teams);
}

}  // namespace infinity

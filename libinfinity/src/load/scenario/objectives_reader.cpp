#include "load/scenario/objectives_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "load/scenario/outcome_reader.hpp"

namespace infinity {
namespace {

constexpr std::size_t most_zones = 64;

void read_zones(const Node* node, Objectives& objectives, Reader& reader) {
  for (const Entry* entry : sorted_entries(node, "zones", reader)) {
    if (objectives.zones.size() == most_zones)
      return reader.diagnostics().error(entry->at, fmt::format("over the limit of {} zones", most_zones));
    const MapReader map{entry->value.get(), entry->name, reader.format().zone, reader};
    const Spot at = map.spot("at").value_or(Spot{});
    objectives.zones.push_back({entry->name, at.ground, at.z, map.given("radius").value_or(0)});
  }
}

void read_wins(const Node* match, Model& model, Reader& reader) {
  const std::vector<std::string>& teams = reader.declared().teams;
  if (teams.empty()) return;  // the file is one for others to include
  for (const Entry* entry : reader.named(find(match, "win"), "win")) {
    const TeamIndex team = index_in(teams, entry->name);
    Expression guard = read_condition(entry->value.get(), match_scope, reader);
    model.objectives.win.resize(teams.size());
    model.objectives.win_texts.resize(teams.size());
    if (team != none) {
      model.objectives.win[team] = std::move(guard);
      std::string& text = model.objectives.win_texts[team];
      for (const Node* part : one_or_many(entry->value.get()))
        text += (text.empty() ? "" : ", ") + part->text;
    } else {
      reader.diagnostics().error(entry->at,
                                 unknown_name("team", entry->name, Names(teams.begin(), teams.end())));
    }
  }
  model.objectives.on_time_limit = read_declared(find(match, "on_time_limit"), "team", teams, reader);
}

void read_named_boxes(const Arena& arena, Model& model, Reader& reader) {
  std::vector<NamedBox>& boxes = model.objectives.boxes;
  for (const WrittenBox& written : arena.named) {
    const Node& name = blamed(find(written.node, "name"), nullptr, *written.node);
    if (!boxes.empty() && boxes.back().name == written.name)
      reader.error(name, "two boxes are named " + in_quotes(written.name));
    if (index_in(reader.declared().members, written.name) != none)
      reader.error(name, in_quotes(written.name) + " is a combatant's name; give the box another");
    boxes.push_back({written.name, oriented(written.box), written.position,
                     read_condition(find(written.node, "solid"), match_scope, reader), written.health,
                     arena.level
                         ? std::make_shared<const Level>(std::vector{written.box}, std::vector<Triangle>{})
                         : nullptr});
  }
  if (boxes.empty()) return;
  model.objectives.fixed_level = arena.fixed_level;
  model.objectives.layouts = arena.layouts;
}

}  // namespace

std::optional<Entrance> read_entrance(const Node* node, const Clock& clock, Reader& reader) {
  if (node == nullptr) return std::nullopt;
  std::optional<double> seconds;
  const Parameter& time = *reader.format().member.find("enters")->if_scalar;
  if (node->kind == NodeKind::Scalar && parse_quantity(node->text)) {
    seconds = reader.number(node, time);
  } else if (node->kind != NodeKind::Scalar) {
    return Entrance{.when = read_condition(node, match_scope, reader)};
  } else if (const std::optional<ParsedExpression> parsed = parse_node(*node, match_scope, reader)) {
    Expression value = parsed->expression_of(parsed->whole);
    if (!value.is_constant() || parsed->whole.is_flag) return Entrance{.when = std::move(value)};
    if (has_dimension(parsed->whole.unit) && parsed->whole.unit != Unit::Duration) {
      reader.mismatch(*node, "enters", "a time or a guard");
    } else if (reader.in_range(value.constant, *node, time)) {
      seconds = value.constant;
    }
  }
  if (seconds.value_or(0) == 0) return std::nullopt;
  return Entrance{.at = clock.duration(seconds.value_or(0))};
}

void read_objectives(const Node& scenario, const Arena& arena, Model& model, Reader& reader) {
  Objectives& objectives = model.objectives;
  read_zones(find(find(&scenario, "arena"), "zones"), objectives, reader);
  read_named_boxes(arena, model, reader);
  read_wins(find(&scenario, "match"), model, reader);
  objectives.in_use = !objectives.zones.empty() || !objectives.entrances.empty() || !objectives.boxes.empty();
}

}  // namespace infinity

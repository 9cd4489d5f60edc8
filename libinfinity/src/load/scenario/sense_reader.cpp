#include "load/scenario/sense_reader.hpp"

#include <algorithm>

#include "load/scenario/expression_reader.hpp"
#include "load/scenario/map_reader.hpp"

namespace infinity {
namespace {

std::uint8_t read_sight_points(const Node* points, Reader& reader) {
  if (points == nullptr) return 0;
  if (points->kind == NodeKind::List && points->items.empty())
    reader.error(*points, "'sight_points' needs at least one of 'head', 'center' and 'feet'");
  unsigned bits = 0;
  for (const Node* word : one_or_many(points)) {
    if (const auto part = reader.number(word, *reader.format().character.find("sight_points")))
      bits |= 1U << static_cast<unsigned>(*part);
  }
  return static_cast<std::uint8_t>(bits);
}

/// A long trail keeps only some ticks, and the rest are interpolated.
HistoryPlan plan_trail(std::span<const StatScope> scopes, const Clock& clock, const Reader& reader) {
  constexpr Ticks most_glimpses = 128;
  double longest = 0;
  for (const StatScope& scope : scopes) {
    const bool varies = !scope.own.contains("reaction_time") && can_change("reaction_time", scope, reader);
    longest = std::max(longest, varies ? longest_reaction : scope.finished.reaction_time);
  }
  if (longest == 0) return {};
  const Ticks reach = first_tick_from(clock.duration(longest));
  const Ticks stride = reach / most_glimpses + 1;
  return {static_cast<std::size_t>(reach / stride + 2), stride};
}

}  // namespace

void read_senses(const Node& character, std::span<const StatScope> scopes, CharacterType& type, Model& model,
                 Reader& reader) {
  SenseSpec& senses = type.senses;
  if (const MapReader map{find(&character, "perception"), "perception", reader.format().perception, reader}) {
    Perception perception;
    map.read<Perception>(perception_fields, perception);
    model.longest_hearing = std::max(model.longest_hearing, perception.hearing);
    senses.perception = perception;
  }
  senses.sight_points = read_sight_points(find(&character, "sight_points"), reader);
  senses.trail = plan_trail(scopes, model.clock, reader);
  for (const BrainState& state : type.brain.states) {
    for_each_task_of(state, [&](const Task& task) {
      const auto* go = std::get_if<task::GoTo>(&task);
      senses.keeps_home = senses.keeps_home || (go != nullptr && go->place == task::GoTo::Place::Home);
    });
  }
  for (const ActionSpec& spec : type.actions) {
    model.has_fuses = model.has_fuses || spec.fuse > 0;
    if (!is_weapon(spec.kind) || (spec.windup == 0 && spec.live.windup.is_constant())) continue;
    // An area stays where it was placed, wherever its user goes.
    const double reach = spec.live.range.is_constant() && spec.kind != ActionKind::Area
                             ? spec.range + spec.radius + 2 * type.stats.half_height
                             : unlimited;
    model.longest_threat = std::max(model.longest_threat, reach);
  }
  model.uses_senses = model.uses_senses || senses.is_used();
}

}  // namespace infinity

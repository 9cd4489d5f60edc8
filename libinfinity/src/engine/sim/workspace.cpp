#include "engine/sim/workspace.hpp"

#include <algorithm>

#include "engine/brain/perception.hpp"
#include "engine/sim/kit_room.hpp"

namespace infinity {
namespace {

void add_action(Peak& peak, const ActionSpec& spec, const Clock& clock, double bodies) {
  const auto shots_in = [&](double seconds) { return most_shots_in(spec, seconds, clock, Pace::Fastest); };
  const HitShape shape = hit_shape_of(spec.kind);
  if (spec.kind == ActionKind::Barrier) peak.barriers += most_placed;
  if (shape == HitShape::None) return;
  double landing = shots_in(clock.dt());
  if (shape == HitShape::Flight) {
    landing = shots_in(longest_flight(spec) + 2 * clock.dt());
    peak.projectiles += landing;
    peak.pierce_marks += landing * std::min(spec.pierce, bodies);
  } else if (shape != HitShape::Area) {
    peak.requests += landing;
  } else if (spec.every > 0) {
    peak.areas += most_placed;
    landing = std::min<double>(shots_in(spec.duration), most_placed) * (clock.dt() / spec.every + 1);
  } else {
    peak.areas += landing;
  }
  const bool hits_many =
      shape == HitShape::Arc || shape == HitShape::Beam || shape == HitShape::Area || spec.splash > 0;
  peak.hits += landing * ((hits_many ? bodies : 1) + std::min(spec.pierce, bodies));
  if (shape == HitShape::Beam) peak.beam_marks += 2 * bodies;
}

void take_peak(const Model& model, const State& state, double bodies, Workspace& workspace) {
  Peak& peak = workspace.peak;
  peak = {std::move(peak.types)};
  peak.types.clear();
  for (const Combatant& self : state.roster) {
    const CharacterType& type = type_of(model, self);
    workspace.intents[peak.types.size()].presses.reserve(type.actions.size());
    peak.types.push_back(self.type);
    for (const ActionSpec& spec : type.actions) add_action(peak, spec, model.clock, bodies);
    // A child may be scored and then refused, for a rule and again for a rethink.
    if (!type.brain.is_plain) peak.choices += 4 * static_cast<double>(type.brain.states.size());
  }
}

/// A peak beyond the cap is theoretical; a list that does get there grows like any vector.
template <class T>
void reserve(std::vector<T>& list, double peak) {
  constexpr double cap = 1 << 18;
  list.reserve(static_cast<std::size_t>(std::min(peak, cap)));
}

}  // namespace

void prepare(const Model& model, State& state, Workspace& workspace) {
  const std::size_t slots = state.roster.size();
  const auto bodies = static_cast<double>(slots + state.boxes.size());  // all that can be hit
  workspace.collision->set_solid(solid_set(state.boxes));
  if (workspace.navigator) workspace.navigator->set_solid(solid_set(state.boxes));
  state.by_name.reserve(slots);
  if (state.by_name.size() < slots) workspace.bodies.reserve(slots);
  workspace.bodies.reset(model, state);
  workspace.census.take(state);
  workspace.intents.resize(slots);
  workspace.decided_in.resize(slots);
  workspace.motions.assign(slots, {});
  workspace.move_scratch.resize(slots);
  workspace.killing_blows.reserve(slots);
  workspace.spawning.reserve(slots);
  workspace.by_place.reserve(slots);
  if (model.uses_senses) prepare_senses(model, state, workspace.images);

  // A rollback mostly restores the roster that there already is.
  const auto has_type = [](const Combatant& self, TypeIndex type) { return self.type == type; };
  Peak& peak = workspace.peak;
  if (!std::equal(state.roster.begin(), state.roster.end(), peak.types.begin(), peak.types.end(), has_type))
    take_peak(model, state, bodies, workspace);
  reserve(workspace.requests, peak.requests);
  reserve(workspace.hits, peak.hits);
  reserve(state.projectiles, peak.projectiles);
  reserve(state.beam_marks, peak.beam_marks);
  reserve(state.pierce_marks, peak.pierce_marks);
  reserve(state.areas, peak.areas);
  reserve(state.barriers, peak.barriers);
  const double kit_events = model.kits.in_use ? prepare_kits(model, state, workspace.kits, peak.hits) : 0;
  constexpr double events_of_a_brain = 16;
  if (workspace.events.enabled) {
    reserve(workspace.events.entries,
            peak.requests + peak.projectiles + peak.hits + events_of_a_brain * bodies + kit_events);
    reserve(workspace.events.details, peak.requests + peak.projectiles + peak.areas + peak.choices);
  }
}

}  // namespace infinity

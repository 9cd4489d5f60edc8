#include "engine/sim/workspace.hpp"

#include "engine/sim/kit_room.hpp"

namespace infinity {
namespace {

/// The most that a roster can have at once.
struct Peak {
  double requests = 0;
  double projectiles = 0;
  double hits = 0;
  double beam_marks = 0;
};

void add_action(Peak& peak, const ActionSpec& spec, const Clock& clock, double bodies) {
  const HitShape shape = hit_shape_of(spec.kind);
  if (shape == HitShape::None) return;
  double landing = most_shots_in(spec, clock.dt(), clock);
  if (shape == HitShape::Flight) {
    landing = most_shots_in(spec, longest_flight(spec) + 2 * clock.dt(), clock);
    peak.projectiles += landing;
  } else {
    peak.requests += landing;
  }
  const bool hits_many = shape == HitShape::Arc || shape == HitShape::Beam || spec.splash > 0;
  peak.hits += hits_many ? landing * bodies : landing;
  if (shape == HitShape::Beam) peak.beam_marks += 2 * bodies;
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

  Peak peak;
  for (std::size_t slot = 0; slot < slots; ++slot) {
    const CharacterType& type = type_of(model, state.roster[slot]);
    workspace.intents[slot].presses.reserve(type.actions.size());
    for (const ActionSpec& spec : type.actions) add_action(peak, spec, model.clock, bodies);
  }
  reserve(workspace.requests, peak.requests);
  reserve(workspace.hits, peak.hits);
  reserve(state.projectiles, peak.projectiles);
  reserve(state.beam_marks, peak.beam_marks);
  const double kit_events = model.kits.in_use ? prepare_kits(model, state, workspace.kits, peak.hits) : 0;
  constexpr double events_of_a_brain = 16;
  if (workspace.events.enabled) {
    reserve(workspace.events.entries,
            peak.requests + peak.projectiles + peak.hits + events_of_a_brain * bodies + kit_events);
  }
}

}  // namespace infinity

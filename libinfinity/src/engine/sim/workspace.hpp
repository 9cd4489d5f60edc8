#pragma once

#include <memory>
#include <vector>

#include "engine/movement/move_router.hpp"
#include "engine/navigation/navigator.hpp"
#include "engine/spatial/world.hpp"
#include "engine/state/hit.hpp"
#include "engine/state/kit_scratch.hpp"

namespace infinity {

/// The most that a roster can have at once.
struct Peak {
  std::vector<TypeIndex> types;  ///< of that roster, by slot
  double requests = 0;
  double projectiles = 0;
  double hits = 0;
  double beam_marks = 0;
  double pierce_marks = 0;
  double areas = 0;
  double barriers = 0;
  double choices = 0;
};

/// The caches and buffers of a tick. No result depends on what they held before it.
struct Workspace {
  std::unique_ptr<Collision> collision;
  std::unique_ptr<Navigator> navigator;  ///< may be null
  Bodies bodies;
  Census census;
  EventLog events;
  Observer* observer = nullptr;
  Stopwatch* stopwatch = nullptr;
  Ticks events_tick = 0;  ///< the tick that `events` belongs to
  void* user = nullptr;   ///< for a host's facts and tasks

  std::vector<Intent> intents;         ///< by slot
  std::vector<StateIndex> decided_in;  ///< by slot
  std::vector<Motion> motions;         ///< by slot
  MoveScratch move_scratch;
  std::vector<HitRequest> requests;
  std::vector<Hit> hits;
  std::vector<Hit> killing_blows;
  std::vector<Slot> spawning;
  std::vector<Slot> by_place;
  Peak peak;
  KitScratch kits;
  std::vector<Combatant> images;  ///< by slot; empty unless the model `uses_senses`

  std::uint64_t brain_ticks = 0;
};

/// Fits the workspace and the state's lists to the roster, so that no tick allocates.
void prepare(const Model& model, State& state, Workspace& workspace);

inline World world_of(const Model& model, State& state, Workspace& workspace) {
  return {model,
          state,
          *workspace.collision,
          workspace.bodies,
          workspace.census,
          workspace.events,
          workspace.observer,
          workspace.user,
          workspace.navigator.get(),
          workspace.stopwatch,
          model.kits.in_use ? &workspace.kits : nullptr,
          model.uses_senses ? &workspace.images : nullptr,
          workspace.kits.host_owns_combat ? nullptr : &workspace.by_place};
}

}  // namespace infinity

#pragma once

#include "engine/collision/collision.hpp"
#include "engine/spatial/bodies.hpp"
#include "engine/spatial/census.hpp"
#include "engine/state/anatomy.hpp"
#include "engine/state/tick_event.hpp"

namespace infinity {

class Navigator;
class Observer;
class Stopwatch;
struct KitScratch;

/// What every step of a tick works on.
struct World {
  const Model& model;
  State& state;
  Collision& collision;
  Bodies& bodies;  ///< up to date between steps: a step that moves, kills or spawns anyone updates it
  Census& census;  ///< as of the start of the tick, and again once the tick's deaths are known
  EventLog& events;
  Observer* observer = nullptr;
  void* user = nullptr;            ///< for a host's facts and tasks
  Navigator* navigator = nullptr;  ///< without one, tasks walk straight lines and find cover by traces
  Stopwatch* stopwatch = nullptr;
  KitScratch* kits = nullptr;                ///< null in a scenario that has none
  std::vector<Combatant>* images = nullptr;  ///< by slot, for `believed`; null unless the model `uses_senses`
  std::vector<Slot>* by_place = nullptr;     ///< for `spread_stacks`; null if a host places the bodies

  Time now() const { return time_of(state.tick); }
};

}  // namespace infinity

#pragma once

#include <vector>

#include "engine/collision/shapes.hpp"
#include "engine/model/task.hpp"
#include "engine/state/hit.hpp"
#include "engine/state/kit_state.hpp"
#include "engine/state/token_ledger.hpp"

namespace infinity {

struct World;

/// From Act to Damage: an action with `on_use` whose windup has ended.
struct ActionUse {
  Slot owner = none;
  ActionIndex action = 0;
  LifeId target;
  Time at = 0;
};

/// An outcome other than a hit, worked out and waiting to land.
struct Deed {
  Verb verb = Verb::Apply;
  Slot recipient = none;
  LifeId by;
  std::int32_t subject = none;  ///< in KitNames: the effect, the tag, the pool, the stat or the action
  double amount = 0;            ///< for an effect, its seconds
  std::size_t magnitudes = 0;   ///< of an effect: into KitScratch::magnitudes
  Time at = 0;
  bool by_trigger = false;
};

/// An effect that has started or ended, and has outcomes for that.
struct EffectChange {
  Slot bearer = none;
  EffectIndex effect = 0;
  LifeId source;
  bool started = false;
  bool by_trigger = false;
  Time at = 0;
};

/// A `summon`, worked out and waiting for the Rules step.
struct SummonOrder {
  Slot owner = none;
  TypeIndex type = 0;
  std::int32_t count = 0;
  std::int32_t limit = 0;
  Time leaves_at = never;
  Capsule beside;  ///< the recipient's, as is `yaw`
  double yaw = 0;
};

/// The buffers that kits need in a tick. No result depends on what they held before it.
struct KitScratch {
  bool host_owns_combat = false;  ///< in brains-only mode, where no effect or trigger runs

  /// Runs a state's `on_enter` or `on_exit`. Outcomes belong to a module that brains cannot include.
  void (*run_outcomes)(World& world, Slot slot, const Outcomes& outcomes) = nullptr;
  TokenLedger tokens;

  std::vector<ActionUse> uses;
  std::vector<Hit> hits;  ///< for the next round, as are `deeds`
  std::vector<Deed> deeds;
  std::vector<Magnitudes> magnitudes;
  std::vector<Hit> landed;  ///< in this round, as are `killing_blows` and `changes`
  std::vector<Hit> killing_blows;
  std::vector<EffectChange> changes;
  std::vector<UnansweredDeath> answering;
  std::vector<SummonOrder> summons;
  std::vector<std::vector<PoolStatus>> pools;  ///< by slot: as this round's hits leave them

  /// A copy of each of BrainState::live_tasks, by type and state, to write its parameters into.
  std::vector<std::vector<std::vector<Task>>> tasks;
};

}  // namespace infinity

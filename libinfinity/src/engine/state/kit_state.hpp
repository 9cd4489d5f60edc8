#pragma once

#include <array>
#include <vector>

#include "engine/core/time.hpp"
#include "engine/model/kit.hpp"
#include "engine/model/stats.hpp"
#include "engine/state/life_id.hpp"

namespace infinity {

struct PoolStatus {
  double amount = 0;
  Time regen_from = 0;  ///< when its `delay` is over
};

/// What is worked out when an effect is applied.
struct Magnitudes {
  Time every = 0;  ///< 0 if it does not pulse
  double damage = 0;
  double heal = 0;
  std::array<double, most_modifiers> modifiers{};
};

/// An effect on its bearer; with `per_source`, one source's copy of it.
struct ActiveEffect {
  EffectIndex effect = 0;
  std::int32_t stacks = 1;
  LifeId source;  ///< its slot gets the credit, even once that life is over
  Time ends = never;
  Time pulse_due = never;
  Magnitudes magnitudes;
};

/// The built-in stats under a combatant's effects. `refresh_stats` works them out from the rest of State, so
/// they are neither hashed nor stored.
struct CurrentStats {
  std::vector<Stats> stats;  ///< one, in a scenario with kits
};

/// The changing side of a combatant's kit. In a scenario without kits it stays empty.
struct KitState {
  std::vector<PoolStatus> pools;  ///< as KitSpec::pools
  Time health_regen_from = 0;
  std::vector<ActiveEffect> effects;  ///< the one that was applied last comes last
  std::vector<double> own_stats;      ///< the bases, as BrainState::own_stats; empty unless `set` changes one
  std::vector<double> live_stats;     ///< the values of the current state's BrainState::live_stats
  CurrentStats current;
  std::vector<Ticks> effect_ticks;          ///< how long it has had each effect, in all its lives
  std::vector<std::int32_t> reported_tags;  ///< by a host that runs only the brains
};

/// A death that a trigger caused, whose own triggers wait for the next tick.
struct UnansweredDeath {
  LifeId victim;
  LifeId killer;
};

}  // namespace infinity

#pragma once

#include "engine/combat/outcomes.hpp"

namespace infinity {

/// Queues a `summon` for the allies of `occasion.by`, to appear beside `recipient`.
void queue_summon(World& world, const Outcome& outcome, Slot recipient, double count,
                  const Occasion& occasion);

/// Spawns those who are queued, and then those whom their arrival queues. They first act in tick `born`.
void land_summons(World& world, Ticks born);

/// Ends the summons whose time is up.
void expire_summons(World& world);

/// Moves what each summon has done from its tally to its owner's.
void credit_owners(State& state);

}  // namespace infinity

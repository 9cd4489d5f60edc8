#pragma once

// How combatants with `perception` come by their beliefs.

#include "engine/spatial/world.hpp"

namespace infinity {

/// The start of the Sense step: each one forgets, feels, looks and is told by its teammates.
void perceive(World& world);

/// The enemies of `by` hear it, or everyone if that is `none`. They know of it from the tick `from` on.
void make_noise(World& world, Slot by, Vec3 at, double loudness, Ticks from);

/// Whether its latest look found that enemy, and it is still in view.
bool keeps_in_view(const World& world, const Combatant& self, const Combatant& other);

/// For a new life, once its body is placed.
void reset_awareness(const Model& model, Combatant& self);

/// Makes room, so that sensing allocates nothing.
void prepare_senses(const Model& model, State& state, std::vector<Combatant>& images);

}  // namespace infinity

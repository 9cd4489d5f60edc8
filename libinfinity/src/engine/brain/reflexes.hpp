#pragma once

// Where a combatant aims, given what it believes and its `reaction_time`.

#include <optional>
#include <span>

#include "engine/spatial/world.hpp"
#include "engine/state/intent.hpp"

namespace infinity {

/// The end of the Sense step: those with a `reaction_time` note where they believe their target is.
void track_targets(World& world);

/// Whether it is a weapon, and its user's target is too new to shoot at.
bool is_reacting(const World& world, const Combatant& self, const ActionSpec& spec);

/// Where `self` expects a `believed` combatant to be now, from what it knew a `reaction_time` ago, with the
/// velocity that it had then.
Glimpse expected_of(const World& world, const Combatant& self, const Combatant& target);

/// What a shot is aimed at, before any lead for its flight.
struct AimedAt {
  Vec3 offset;  ///< from the eye
  Vec3 velocity;
};

/// Nothing if `self` does not know where the other is.
std::optional<AimedAt> aimed_at(const World& world, const Combatant& self, const ActionSpec& spec,
                                const Combatant& other);

/// The end of the Decide step. It drops the presses that come too soon, and gives the others the direction
/// that a host is told.
void aim_presses(World& world, std::span<Intent> intents);

}  // namespace infinity

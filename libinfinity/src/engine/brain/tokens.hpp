#pragma once

// Tokens limit how many teammates are in some states against one target. `token` is an index into the
// combatant's Brain::tokens.

#include "engine/brain/senses.hpp"

namespace infinity {

/// Before Decide: takes tokens from those whose target has changed, and sets the free ones aside for those
/// who have waited longest. A token that is given up during Decide is free from the next tick.
void deal_tokens(World& world);

/// Whether it holds the token, or may take it now.
bool can_have_token(const Senses& senses, std::int32_t token);

/// Joins the queue, or keeps its place there. It must ask again within `patience` to be served.
void wait_for_token(World& world, const Senses& senses, std::int32_t token, Ticks patience);

/// It must be able to have it.
void take_token(World& world, Slot slot, std::int32_t token);

/// Gives up those that no active state has.
void release_tokens(World& world, Slot slot);

}  // namespace infinity

#pragma once

// A combatant's stats, pools and tags under its effects.

#include "engine/state/anatomy.hpp"

namespace infinity {

/// Its place among the character's pools, own stats or actions, from its index in KitNames; `none` if the
/// character lacks it.
std::int32_t pool_index(const CharacterType& type, std::int32_t name);
std::int32_t own_stat_index(const CharacterType& type, std::int32_t name);
ActionIndex action_index(const Model& model, const CharacterType& type, std::int32_t name);

/// With the overrides of `state` and with its effects; 0 if it lacks the stat.
double stat_value(const Model& model, const Combatant& self, StatId stat, StateIndex state);

inline double pool_max(const Model& model, const Combatant& self, std::int32_t name) {
  return stat_value(model, self, {StatId::Kind::PoolMax, name}, self.mind.state);
}

bool has_tag(const Model& model, const Combatant& self, std::int32_t tag);

/// Of all its copies.
std::int32_t stacks_of(const Combatant& self, EffectIndex effect);

/// Works out what `stats_of` gives, and `blocks`. Call it when its effects or its state have changed.
void refresh_stats(const Model& model, Combatant& self);

/// Gives it the pools and stats that a life starts with, and no effects.
void reset_kit(const Model& model, Combatant& self);

}  // namespace infinity

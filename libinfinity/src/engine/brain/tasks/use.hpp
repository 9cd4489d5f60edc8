#pragma once

#include "engine/brain/senses.hpp"

namespace infinity {

/// Of its nearest teammates, the one with the least share of its health; null if all are whole.
/// With a `weapon`, only those to whom that has a clear shot.
const Combatant* most_wounded_ally(const Senses& senses, const ActionSpec* weapon = nullptr);

}  // namespace infinity

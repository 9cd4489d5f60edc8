#pragma once

#include "engine/brain/senses.hpp"
#include "engine/state/intent.hpp"

namespace infinity {

/// Adds the lines of a combatant's script that apply in this tick to its intent.
void run_script(const Senses& senses, Intent& intent);

}  // namespace infinity

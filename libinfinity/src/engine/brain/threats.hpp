#pragma once

// The enemies' windups, lasting areas and resting grenades that a combatant knows of.

#include <optional>

#include "engine/brain/senses.hpp"

namespace infinity {

/// Whether it stands where one of them will hit.
bool is_threatened(const Senses& senses);

/// Whether a strike, an area or a blast would come within `margin` cm of it if its feet were there. Geometry
/// that would shelter it there is not asked.
bool is_in_danger_at(const Senses& senses, Vec3 feet, double margin);

/// The centre of a strike, area or blast that will hit it where it stands.
std::optional<Vec3> source_of_danger(const Senses& senses);

/// The place of an enemy who is winding up a shot that would hit it.
std::optional<Vec3> source_of_shot(const Senses& senses);

}  // namespace infinity

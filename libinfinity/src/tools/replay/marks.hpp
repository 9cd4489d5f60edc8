#pragma once

// A tick's hash says that two states differ; marks say where. A mark is a 16-bit residue of one field of one
// combatant. Most fields rest in most ticks, so a recording keeps only the marks that changed.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/state/state.hpp"

namespace infinity {

/// The fields' names, such as `body.position`. A vector is one field, and so is a member of all the elements
/// of a list, such as `actions.magazine`.
std::vector<std::string> marked_fields();

/// A table with a column for each field. Row 0 is the match itself; then come the combatants present, by
/// name, each with its projectiles.
struct Marks {
  std::size_t columns = 0;
  std::vector<std::uint16_t> cells;

  std::size_t rows() const { return columns == 0 ? 0 : cells.size() / columns; }
  std::uint16_t at(std::size_t row, std::size_t column) const { return cells[row * columns + column]; }
};

/// Two values of one number that are less than 65,521 units in the last place apart never share a mark. Other
/// differences do once in about that many times.
Marks marks_of(const State& state);

/// For each row, a bit for each column that changed, then the amounts.
std::string changes_between(const Marks& before, const Marks& after);

/// The reverse. It throws BadBytes if the changes do not fill that many rows.
void apply_changes(Marks& marks, std::size_t rows, std::string_view changes);

}  // namespace infinity

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "load/text/diagnostics.hpp"

namespace infinity {

enum class CellKind : std::uint8_t {
  Text,     ///< which may spell a number, with either decimal mark
  Number,   ///< stored as one, and spelt as a scenario spells it
  Percent,  ///< the same, but shown as a percentage, so no unit may be added
  Formula,  ///< without a stored value
};

struct SheetCell {
  std::string text;  ///< without its quotes and the blanks round it
  Location at;       ///< where it starts in a text file; its row and column in a workbook
  CellKind kind = CellKind::Text;
};

using SheetRow = std::vector<SheetCell>;

/// Whether it holds a number, or is a formula that would.
bool is_numeric(const SheetCell& cell);

/// The unit that a cell such as `m/s` or `(m/s)` names; empty if it is none that a scenario knows.
std::string_view unit_in(std::string_view text);

/// Also removes the no-break and zero-width spaces that come with pasted text.
std::string without_blanks(std::string_view text);

/// `Move Speed`, `MoveSpeed` and `move_speed` are alike in this.
std::string squeezed(std::string_view heading);

}  // namespace infinity

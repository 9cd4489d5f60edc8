#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/model/parameter.hpp"
#include "infinity/text.hpp"

namespace infinity {

/// A number in centimetres, seconds or degrees.
struct Quantity {
  double value = 0;          ///< infinite if it is too large for a double
  std::optional<Unit> unit;  ///< what its suffix measures, if it has one
};

/// Reads a decimal number with an optional unit, whatever the locale. The unit scales the decimal digits
/// before they are rounded, so `700ms` is the same double as `0.7`.
std::optional<Quantity> parse_quantity(std::string_view text);

/// Whether `quantity` may be given where `unit` is wanted.
bool measures(const Quantity& quantity, Unit unit);

std::vector<std::string_view> suffixes_of(Unit unit);

/// For messages: `a length (cm, m, mm, km)`.
std::string describe(Unit unit);

/// The shortest text that reads back as the same double.
std::string format_number(double value);

/// `format_number` and the suffix of the unit that values are kept in.
std::string format_quantity(double value, Unit unit);

}  // namespace infinity

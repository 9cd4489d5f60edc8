#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace infinity {

/// What a spreadsheet's cell means as a number, spelt as a scenario spells it, with any unit. `1.5` has only
/// the first reading, `1,5` the second, `15` the same in both, and `1,500` two that differ.
struct Readings {
  std::optional<std::string> with_point;  ///< if `.` is the decimal mark
  std::optional<std::string> with_comma;  ///< if `,` is

  bool is_number() const { return with_point || with_comma; }
};

Readings readings_of(std::string_view cell);

/// Settles cells such as `1,500` from the other numbers of their table.
class DecimalEvidence {
 public:
  void note(std::string_view cell);

  /// For a cell with two readings. A mark is taken for a decimal one if the table uses it so and never the
  /// other, and for a thousands separator only if it plainly is one elsewhere, as in `1.500,5`.
  std::optional<std::string> settle(std::string_view cell, char separator) const;

 private:
  bool point_ = false;  ///< some cell has only that reading
  bool comma_ = false;
  bool grouped_ = false;
};

}  // namespace infinity

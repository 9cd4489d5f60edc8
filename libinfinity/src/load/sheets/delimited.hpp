#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "load/text/text.hpp"

namespace infinity {

struct SheetCell {
  std::string text;  ///< without its quotes and the blanks round it
  Location at;
};

using SheetRow = std::vector<SheetCell>;

/// Splits text into rows of cells, with quotes as in RFC 4180. A quote inside a bare cell is plain text.
class RowSplitter {
 public:
  RowSplitter(std::string_view text, char separator, const Location& start)
      : text_(text), separator_(separator), cursor_(text, start) {}

  /// The next row that is not blank, up to its last cell that is not; empty at the end and after a fault.
  SheetRow next();

  /// How many cells that row had, with the blank ones at its end.
  std::size_t width() const { return width_; }

  /// Why the rows ended early, at `fault_at`; empty if they did not.
  const std::string& fault() const { return fault_; }
  const Location& fault_at() const { return fault_at_; }

 private:
  SheetCell next_cell();
  bool take_separator();
  std::string_view take_bare();
  bool take_quoted(std::string& text);
  void fail(const Location& at, std::string message);

  std::string_view text_;
  char separator_;
  TextCursor cursor_;
  std::size_t offset_ = 0;
  std::size_t width_ = 0;
  std::string fault_;
  Location fault_at_;
};

}  // namespace infinity

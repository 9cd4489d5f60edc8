#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "load/sheets/cell.hpp"
#include "load/text/text.hpp"

namespace infinity {

struct RawCell {
  std::string text;          ///< without its quotes
  bool is_unclosed = false;  ///< its opening quote has no partner
};

/// Removes a cell from the front of `text`, up to the separator or line end after it. Quotes are as in RFC
/// 4180, and one inside a bare cell is plain text.
RawCell take_cell(std::string_view& text, char separator);

/// Splits a spreadsheet's text into rows of trimmed cells, each with its place.
class RowSplitter {
 public:
  RowSplitter(std::string_view text, char separator, const Location& start)
      : rest_(text), size_(text.size()), separator_(separator), cursor_(text, start) {}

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
  void fail(const Location& at, std::string message);

  std::string_view rest_;
  std::size_t size_;  ///< of the whole text
  char separator_;
  TextCursor cursor_;
  std::size_t width_ = 0;
  std::string fault_;
  Location fault_at_;
};

}  // namespace infinity

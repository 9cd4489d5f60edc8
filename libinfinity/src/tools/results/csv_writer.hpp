#pragma once

#include <string>
#include <string_view>

#include "tools/results/numbers.hpp"

namespace infinity {

/// Appends rows of CSV to a string.
class CsvWriter {
 public:
  explicit CsvWriter(std::string& out) : out_(out) {}

  /// Text that a spreadsheet would run as a formula gets an apostrophe in front. So does text that begins
  /// with an apostrophe, which lets `text_of_cell` undo it.
  void text(std::string_view text);

  template <class Number>
  void number(Number number) {
    separate();
    append_number(out_, number);
  }

  void end_row();

 private:
  void separate();

  std::string& out_;
  bool in_row_ = false;
};

/// The text that `CsvWriter::text` was given, from its cell without the quotes.
inline std::string_view text_of_cell(std::string_view cell) {
  return cell.substr(cell.starts_with('\'') ? 1 : 0);
}

}  // namespace infinity

#pragma once

#include <string>
#include <vector>

#include "tools/results/line_reader.hpp"

namespace infinity {

/// Reads CSV a row at a time. Cells are parted by the first comma, semicolon or tab that the file has. A row
/// is one line, since no name holds a line end.
class CsvReader {
 public:
  explicit CsvReader(const std::string& path) : lines_(path) {}

  /// False at the end of the file. Blank lines are passed over.
  bool next(std::vector<std::string>& cells);

  /// Whether the file ended within the last row, before its line did.
  bool cut_short() const { return !lines_.line_ended(); }

  std::string place() const { return lines_.place(); }

 private:
  LineReader lines_;
  std::string line_;
  char separator_ = '\0';
};

}  // namespace infinity

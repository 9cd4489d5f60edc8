#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/results/line_reader.hpp"
#include "tools/results/results_columns.hpp"

namespace infinity {

/// Reads a results file a row at a time. It checks that each row is intact, belongs to the same batch as the
/// first and comes in its turn, and throws a Refusal with the place if not. A last line that a killed batch
/// left unfinished is passed over.
class ResultsReader {
 public:
  explicit ResultsReader(const std::string& path);

  const std::string& path() const { return path_; }

  /// Absent if the file has no row.
  const std::optional<ResultsHeading>& heading() const { return heading_; }

  std::optional<MatchRow> next();

 private:
  bool read_cells(std::vector<std::string>& cells);
  bool read_header();
  std::optional<MatchRow> read_row();
  MatchRow parse_row(ResultsHeading& heading) const;

  std::string path_;
  LineReader lines_;
  char separator_ = '\0';  ///< the first comma, semicolon or tab in the file
  std::vector<std::string> names_;
  std::vector<std::string> cells_;
  std::optional<ResultsHeading> heading_;
  ResultsHeading scratch_;  ///< what the last row said of its batch
  std::optional<MatchRow> first_;
  std::uint64_t rows_ = 0;
};

}  // namespace infinity

#include "tools/results/csv_reader.hpp"

namespace infinity {

bool CsvReader::next(std::vector<std::string>& cells) {
  do {
    if (!lines_.next(line_)) return false;
  } while (line_.empty());
  if (separator_ == '\0') {
    const std::size_t first = line_.find_first_of(",;\t");
    separator_ = first == std::string::npos ? ',' : line_[first];
  }

  cells.assign(1, "");
  bool quoted = false;
  for (std::size_t i = 0; i < line_.size(); ++i) {
    if (line_[i] == '"' && quoted && line_[i + 1] == '"') {
      cells.back() += line_[++i];
    } else if (line_[i] == '"') {
      quoted = !quoted;
    } else if (line_[i] == separator_ && !quoted) {
      cells.emplace_back();
    } else {
      cells.back() += line_[i];
    }
  }
  return true;
}

}  // namespace infinity

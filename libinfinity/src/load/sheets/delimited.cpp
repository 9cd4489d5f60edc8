#include "load/sheets/delimited.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "load/text/limits.hpp"

namespace infinity {

RawCell take_cell(std::string_view& text, char separator) {
  RawCell cell;
  std::size_t start = 0;
  while (start < text.size() && text[start] == '"') {
    if (start > 0) cell.text += '"';
    const std::size_t close = text.find('"', start + 1);
    cell.text += text.substr(start + 1, close - start - 1);
    cell.is_unclosed = close == absent;
    start = cell.is_unclosed ? text.size() : close + 1;
  }
  std::size_t end = start;
  while (end < text.size() && text[end] != separator && text[end] != '\n') ++end;
  const std::string_view bare = text.substr(start, end - start);
  // A stray quote runs on to the next one, and would swallow the rows between.
  if (cell.text.find('\n') != absent && !trimmed(bare).empty()) cell.is_unclosed = true;
  cell.text += bare;
  text.remove_prefix(end);
  return cell;
}

SheetRow RowSplitter::next() {
  SheetRow row;
  while (row.empty() && !rest_.empty()) {
    do {
      row.push_back(next_cell());
      if (row.size() > max_sheet_width)
        fail(row.back().at, fmt::format("over the limit of {} cells in a row", max_sheet_width));
    } while (take_separator());
    width_ = row.size();
    while (!row.empty() && row.back().text.empty()) row.pop_back();
  }
  return fault_.empty() ? row : SheetRow{};
}

SheetCell RowSplitter::next_cell() {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
  const Location at = cursor_.locate(size_ - rest_.size());
  const RawCell cell = take_cell(rest_, separator_);
  if (cell.is_unclosed) fail(at, "this quote is never closed; inside quotes, a quote is written twice");
  return {without_blanks(cell.text), at};
}

/// Takes a line end too, but gives false for it.
bool RowSplitter::take_separator() {
  const bool is_separator = rest_.starts_with(separator_);
  if (!rest_.empty()) rest_.remove_prefix(1);
  return is_separator;
}

void RowSplitter::fail(const Location& at, std::string message) {
  fault_ = std::move(message);
  fault_at_ = at;
  rest_ = {};
}

}  // namespace infinity

#include "load/sheets/delimited.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "load/text/limits.hpp"

namespace infinity {
namespace {

/// Spreadsheets keep the no-break and zero-width spaces that come with pasted text.
std::string without_blanks(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    text = trimmed(text);
    for (const std::string_view blank : {"\u00A0", "\u200B", "\u3000", "\uFEFF"}) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return std::string{text};
}

}  // namespace

SheetRow RowSplitter::next() {
  SheetRow row;
  while (row.empty() && offset_ < text_.size()) {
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
  offset_ = std::min(text_.find_first_not_of(' ', offset_), text_.size());
  SheetCell cell{.at = cursor_.locate(offset_)};
  const bool is_closed = !text_.substr(offset_).starts_with('"') || take_quoted(cell.text);
  const std::string_view rest = take_bare();
  // A stray quote runs on to the next one, and would swallow the rows between.
  if (!is_closed || (!trimmed(rest).empty() && cell.text.find('\n') != std::string::npos)) {
    fail(cell.at, "this quote is never closed; inside quotes, a quote is written twice");
  }
  cell.text = without_blanks(cell.text.append(rest));
  return cell;
}

/// Takes a line end too, but gives false for it.
bool RowSplitter::take_separator() {
  if (offset_ == text_.size()) return false;
  return text_[offset_++] == separator_;
}

std::string_view RowSplitter::take_bare() {
  const std::size_t first = offset_;
  while (offset_ < text_.size() && text_[offset_] != separator_ && text_[offset_] != '\n') ++offset_;
  return text_.substr(first, offset_ - first);
}

bool RowSplitter::take_quoted(std::string& text) {
  for (++offset_; offset_ < text_.size(); text += text_[offset_++]) {
    if (text_[offset_] != '"') continue;
    ++offset_;
    if (!text_.substr(offset_).starts_with('"')) return true;
  }
  return false;
}

void RowSplitter::fail(const Location& at, std::string message) {
  fault_ = std::move(message);
  fault_at_ = at;
  offset_ = text_.size();
}

}  // namespace infinity

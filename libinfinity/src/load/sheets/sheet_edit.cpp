#include "load/sheets/sheet_edit.hpp"

#include <algorithm>

#include "load/sheets/delimited.hpp"
#include "load/sheets/sheet_number.hpp"
#include "load/text/unpackers.hpp"

namespace infinity {
namespace {

std::size_t offset_of(const Location& at, std::string_view text) {
  std::string_view rest = text;
  for (int line = 1; line < at.line; ++line) rest.remove_prefix(rest.find('\n') + 1);
  for (int column = 1; column < at.column; ++column) take_code_point(rest);
  return text.size() - rest.size();
}

std::string spelt(std::string number, bool has_decimal_comma) {
  const std::size_t point = number.find('.');
  if (point == absent) return number;
  // 1.125 could be read as a thousand and more.
  if (const Readings readings = readings_of(number); readings.with_comma) number += '0';
  if (has_decimal_comma) number[point] = ',';
  return number;
}

/// A row may end before the column, and then gains separators.
TextEdit delimited_edit(std::string_view text, const Sheet& sheet, const CellEdit& edit,
                        bool has_decimal_comma) {
  const SheetRow& row = sheet.rows[edit.row];
  std::size_t column = std::min(edit.column, row.size() - 1);
  std::string_view rest = text.substr(offset_of(row[column].at, text));
  std::string_view start = rest;
  take_cell(rest, sheet.separator);
  for (; column < edit.column && rest.starts_with(sheet.separator); ++column) {
    rest.remove_prefix(std::min(rest.find_first_not_of(' ', 1), rest.size()));
    start = rest;
    take_cell(rest, sheet.separator);
  }
  if (column < edit.column) start = rest;
  const std::string_view old =
      start.substr(0, start.substr(0, start.size() - rest.size()).find_last_not_of(" \t") + 1);
  std::string cell = spelt(edit.number, has_decimal_comma);
  if (edit.column < row.size()) cell += suffix_in(row[edit.column].text);
  if (old.starts_with('"') || cell.find(sheet.separator) != absent) cell = '"' + cell + '"';
  return {text.size() - start.size(), old.size(), std::string(edit.column - column, sheet.separator) + cell};
}

/// Nothing if the row has no such key.
std::optional<TextEdit> json_edit(std::string_view text, const Sheet& sheet, const CellEdit& edit) {
  const SheetRow& row = sheet.rows[edit.row];
  if (edit.column >= row.size() || row[edit.column].text.empty()) return std::nullopt;
  const std::size_t start = offset_of(row[edit.column].at, text);
  if (text[start] != '"') return TextEdit{start, text.find_first_of(" \t\n,}", start) - start, edit.number};
  return TextEdit{start + 1, text.find('"', start + 1) - start - 1,
                  spelt(edit.number, false).append(suffix_in(row[edit.column].text))};
}

}  // namespace

std::string_view suffix_in(std::string_view cell) {
  if (!readings_of(cell).is_number()) return {};
  // No unit has an `e` before its first other letter, and an exponent's is followed by a digit or a sign.
  std::size_t end = 0;
  while (end < cell.size() && cell[end] != '%' &&
         (!is_letter(cell[end]) || cell[end] == 'e' || cell[end] == 'E'))
    ++end;
  if (end == cell.size()) return {};
  return cell.substr(cell.find_last_of("0123456789.,", end) + 1);
}

std::string edited_sheet(std::string bytes, const Sheet& sheet, const SheetSpelling& spelling,
                         std::span<CellEdit> edits, const Source* source, Diagnostics& diagnostics) {
  if constexpr (has_unpackers) {
    if (!sheet.part.empty()) return edited_workbook(bytes, sheet, edits, source, diagnostics);
  }
  const std::string text =
      spelling.encoding.empty() ? decode_text(bytes) : decode_text(bytes, spelling.encoding).value_or("");
  std::vector<TextEdit> changes;
  for (CellEdit& edit : edits) {
    if (!sheet.is_json) {
      TextEdit change = delimited_edit(text, sheet, edit, spelling.has_decimal_comma);
      // Cells beyond the end of one row share the separators that it gains.
      for (const TextEdit& earlier : changes) {
        if (earlier.offset == change.offset)
          change.text.erase(0, earlier.text.find_first_not_of(sheet.separator));
      }
      changes.push_back(std::move(change));
    } else if (std::optional<TextEdit> change = json_edit(text, sheet, edit)) {
      changes.push_back(std::move(*change));
    } else {
      edit.refusal = "its row has no such key";
    }
  }
  std::stable_sort(changes.begin(), changes.end(),
                   [](const TextEdit& a, const TextEdit& b) { return a.offset < b.offset; });
  return edited_text(std::move(bytes), spelling.encoding, changes);
}

}  // namespace infinity

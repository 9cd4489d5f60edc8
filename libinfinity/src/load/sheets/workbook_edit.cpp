#include <algorithm>
#include <map>
#include <sstream>

#include <fmt/format.h>
#include <zip.h>

#include "load/sheets/sheet_edit.hpp"
#include "load/sheets/workbook_cells.hpp"

namespace infinity {
namespace {

std::string address_text(CellAddress address) {
  std::string letters;
  for (std::size_t rest = address.column; rest > 0; rest = (rest - 1) / 26)
    letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
  return letters + std::to_string(address.row);
}

/// The name of an element that has `other`'s namespace prefix.
std::string name_beside(pugi::xml_node other, std::string_view name) {
  const std::string_view whole = other.name();
  return std::string(whole.substr(0, whole.find(':') + 1)).append(name);
}

/// It is made if its row lacks it. Empty if there is no such row.
pugi::xml_node cell_element(pugi::xml_node sheet, CellAddress wanted) {
  CellAddress address;
  for (pugi::xml_node row : children_named(child_named(sheet, "sheetData"), "row")) {
    address = {parse_index(attribute_named(row, "r")).value_or(address.row + 1), 0};
    if (address.row != wanted.row) continue;
    pugi::xml_node last;
    for (const pugi::xml_node cell : children_named(row, "c")) {
      const std::string_view written = attribute_named(cell, "r");
      address.column = written.empty() ? address.column + 1 : parse_address(written).column;
      if (address.column == wanted.column) return cell;
      if (address.column < wanted.column) last = cell;
    }
    const std::string name = name_beside(row, "c");
    pugi::xml_node cell =
        last.empty() ? row.prepend_child(name.c_str()) : row.insert_child_after(name.c_str(), last);
    cell.append_attribute("r") = address_text(wanted).c_str();
    return cell;
  }
  return {};
}

bool is_merged(pugi::xml_node sheet, CellAddress cell) {
  const auto merged = children_named(child_named(sheet, "mergeCells"), "mergeCell");
  return std::any_of(merged.begin(), merged.end(), [&](pugi::xml_node element) {
    const std::string_view range = attribute_named(element, "ref");
    const CellAddress first = parse_address(range.substr(0, range.find(':')));
    const CellAddress last = parse_address(range.substr(range.find(':') + 1));
    return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
           cell.column <= last.column;
  });
}

/// Text such as `6 m/s` stays text. A number's unit is in its style, which is kept.
void store_in(pugi::xml_node cell, const std::string& number, std::string_view suffix) {
  cell.remove_children();
  cell.remove_attribute("t");
  if (suffix.empty()) {
    cell.append_child(name_beside(cell, "v").c_str()).text() = number.c_str();
    return;
  }
  cell.append_attribute("t") = "inlineStr";
  cell.append_child(name_beside(cell, "is").c_str()).append_child(name_beside(cell, "t").c_str()).text() =
      std::string(number).append(suffix).c_str();
}

std::string xml_text(const pugi::xml_document& document) {
  std::ostringstream out;
  out << R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)" << '\n';
  document.save(out, "", pugi::format_raw | pugi::format_no_declaration, pugi::encoding_utf8);
  return out.str();
}

/// The parts keep their dates, so the same edits give the same bytes. Nothing if it fails.
std::optional<std::string> with_parts(std::string_view bytes,
                                      const std::map<std::string, std::string>& parts) {
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> buffer(
      zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open_from_source(buffer.get(), 0, nullptr),
                                                   zip_discard);
  if (!archive) return std::nullopt;
  zip_source_keep(buffer.get());
  for (const auto& [name, text] : parts) {
    zip_stat_t entry;
    if (zip_stat(archive.get(), name.c_str(), ZIP_FL_NOCASE, &entry) != 0) return std::nullopt;
    zip_source_t* content = zip_source_buffer(archive.get(), text.data(), text.size(), 0);
    if (zip_file_replace(archive.get(), entry.index, content, 0) != 0) {
      zip_source_free(content);
      return std::nullopt;
    }
    zip_file_set_mtime(archive.get(), entry.index, entry.mtime, 0);
  }
  zip_t* closing = archive.release();
  if (zip_close(closing) != 0) {
    zip_discard(closing);
    return std::nullopt;
  }
  zip_stat_t whole;
  if (zip_source_stat(buffer.get(), &whole) != 0 || zip_source_open(buffer.get()) != 0) return std::nullopt;
  std::string result(whole.size, '\0');
  const bool is_read = zip_source_read(buffer.get(), result.data(), result.size()) == std::ssize(result);
  zip_source_close(buffer.get());
  return is_read ? std::optional(result) : std::nullopt;
}

}  // namespace

std::string edited_workbook(std::string_view bytes, const Sheet& sheet, std::span<CellEdit> edits,
                            const Source* source, Diagnostics& diagnostics) {
  WorkbookParts parts(bytes, source, diagnostics);
  const pugi::xml_document cells = parts.read(sheet.part);
  for (CellEdit& edit : edits) {
    const SheetRow& row = sheet.rows[edit.row];
    // The copies of a merged cell have the place of its first row.
    int line = 0;
    for (const SheetCell& cell : row) line = std::max(line, cell.at.line);
    const CellAddress address{static_cast<std::size_t>(line),
                              static_cast<std::size_t>(sheet.header[edit.column].at.column)};
    if (is_merged(cells.document_element(), address)) {
      edit.refusal = fmt::format("the cell {} is merged with others", address_text(address));
      continue;
    }
    const pugi::xml_node cell = cell_element(cells.document_element(), address);
    if (!child_named(cell, "f").empty()) {
      edit.refusal = fmt::format("the cell {} holds a formula", address_text(address));
      continue;
    }
    const bool is_text = edit.column < row.size() && row[edit.column].kind == CellKind::Text;
    store_in(cell, edit.number, is_text ? suffix_in(row[edit.column].text) : "");
  }
  std::map<std::string, std::string> changed{{sheet.part, xml_text(cells)}};

  // Formulas that read the new numbers are to be calculated when a spreadsheet opens the file.
  const std::string main = main_part(parts);
  const pugi::xml_document book = parts.read(main);
  if (pugi::xml_node settings = child_named(book.document_element(), "calcPr")) {
    settings.remove_attribute("fullCalcOnLoad");
    settings.append_attribute("fullCalcOnLoad") = "1";
    changed[main] = xml_text(book);
  }
  std::optional<std::string> result = with_parts(bytes, changed);
  if (!result) diagnostics.stop({source}, "cannot make a changed copy of this workbook");
  return std::move(*result);
}

}  // namespace infinity

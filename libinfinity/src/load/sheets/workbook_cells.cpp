#include "load/sheets/workbook_cells.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <utf8proc.h>

#include "load/text/quantity.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

/// Excel writes what XML cannot hold as `_x000D_`. A carriage return is dropped, as in a text file.
std::string unescaped(std::string_view text) {
  constexpr std::size_t escape_size = 7;
  std::string plain;
  while (!text.empty()) {
    const bool is_escape =
        text.size() >= escape_size && text.starts_with("_x") && text[escape_size - 1] == '_';
    const std::optional<std::size_t> code = is_escape ? parse_index(text.substr(2, 4), 16) : std::nullopt;
    if (!code) {
      plain += text.front();
    } else if (*code != '\r') {
      std::array<utf8proc_uint8_t, 4> bytes{};
      plain.append(bytes.begin(),
                   bytes.begin() + utf8proc_encode_char(static_cast<int>(*code), bytes.data()));
    }
    text.remove_prefix(code ? escape_size : 1);
  }
  return without_blanks(plain);
}

/// Plain text, or the runs of rich text, without the phonetic guides beside them.
std::string string_in(pugi::xml_node item) {
  std::string text = child_named(item, "t").text().get();
  for (const pugi::xml_node run : children_named(item, "r")) text += child_named(run, "t").text().get();
  return unescaped(text);
}

/// By the format's first section, which is for positive numbers.
NumberStyle style_of_code(std::string_view code) {
  std::string symbols;
  std::string literal;
  for (std::size_t i = 0; i < code.size() && code[i] != ';'; ++i) {
    if (code[i] == '"' || code[i] == '[') {
      const std::size_t end = std::min(code.find(code[i] == '"' ? '"' : ']', i + 1), code.size());
      if (code[i] == '"') literal += code.substr(i + 1, end - i - 1);
      i = end;
    } else if (code[i] == '\\') {
      literal += code.substr(++i, 1);
    } else if (code[i] == '_' || code[i] == '*') {
      ++i;  // padding with the next character
    } else {
      symbols += code[i];
    }
  }
  return {lower_case(symbols).find_first_of("dhmsy") != absent, symbols.find('%') != absent,
          std::string{unit_in(trimmed(literal))}};
}

/// The formats that a file need not spell out: ECMA-376, part 1, 18.8.30.
NumberStyle built_in_style(std::size_t id) {
  const auto among = [&](std::size_t first, std::size_t last) { return id >= first && id <= last; };
  return {among(14, 22) || among(27, 36) || among(45, 47) || among(50, 58), among(9, 10)};
}

std::vector<NumberStyle> styles_in(pugi::xml_node sheet) {
  std::map<std::string_view, NumberStyle> own;
  for (const pugi::xml_node format : children_named(child_named(sheet, "numFmts"), "numFmt"))
    own[attribute_named(format, "numFmtId")] = style_of_code(attribute_named(format, "formatCode"));
  std::vector<NumberStyle> styles;
  for (const pugi::xml_node style : children_named(child_named(sheet, "cellXfs"), "xf")) {
    const std::string_view id = attribute_named(style, "numFmtId");
    styles.push_back(own.contains(id) ? own.at(id) : built_in_style(parse_index(id).value_or(0)));
  }
  return styles;
}

}  // namespace

CellAddress parse_address(std::string_view text) {
  CellAddress address;
  for (; !text.empty() && is_letter(text.front()) && address.column <= max_sheet_width; text.remove_prefix(1))
    address.column = 26 * address.column + static_cast<std::size_t>(text.front() % 32);
  address.row = parse_index(text).value_or(0);
  return address;
}

std::optional<std::size_t> parse_index(std::string_view text, int base) {
  std::size_t value = 0;
  const auto [last, failure] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  return failure == std::errc{} && last == text.data() + text.size() ? std::optional{value} : std::nullopt;
}

WorkbookCells::WorkbookCells(WorkbookParts& parts, const std::map<std::string, PartLink>& links) {
  for (const auto& [id, link] : links) {
    if (link.type == "styles") styles_ = styles_in(parts.read(link.part).document_element());
    if (link.type != "sharedStrings") continue;
    const pugi::xml_document strings = parts.read(link.part);
    for (const pugi::xml_node item : children_named(strings.document_element(), "si"))
      strings_.push_back(string_in(item));
  }
}

std::optional<SheetCell> WorkbookCells::read(pugi::xml_node cell, const Location& at) const {
  // A spreadsheet makes a date of `1.5` or `3-4` unasked, and its serial number must not pass for a stat.
  constexpr const char* date = "(a date or time)";
  const std::string_view type = attribute_named(cell, "t");
  const pugi::xml_node stored = child_named(cell, "v");
  const std::string_view value = trimmed(stored.text().get());
  if (const pugi::xml_node text = child_named(cell, "is")) return SheetCell{string_in(text), at};
  if (type == "str" && !stored.empty()) return SheetCell{unescaped(value), at};
  if (value.empty()) {
    const pugi::xml_node formula = child_named(cell, "f");
    return formula.empty() ? SheetCell{"", at}
                           : SheetCell{std::string{"="} + formula.text().get(), at, CellKind::Formula};
  }
  if (type == "s") {
    const std::size_t index = parse_index(value).value_or(strings_.size());
    return index < strings_.size() ? std::optional{SheetCell{strings_[index], at}} : std::nullopt;
  }
  if (type == "b") return SheetCell{value == "0" || value == "false" ? "FALSE" : "TRUE", at};
  if (type == "e" || type == "inlineStr") return SheetCell{std::string{value}, at};
  if (type == "d") return SheetCell{date, at};
  const std::optional<Quantity> number = parse_quantity(value);
  if (!number || number->unit) return std::nullopt;
  const std::size_t index = parse_index(attribute_named(cell, "s")).value_or(0);
  const NumberStyle style = index < styles_.size() ? styles_[index] : NumberStyle{};
  if (style.is_date) return SheetCell{date, at};
  return SheetCell{format_number(number->value) + style.unit, at,
                   style.is_percent ? CellKind::Percent : CellKind::Number};
}

}  // namespace infinity

#include "load/sheets/sheet.hpp"

#include <tuple>

#include <fmt/format.h>

#include "load/sheets/delimited.hpp"
#include "load/sheets/json_table.hpp"
#include "load/sheets/layout.hpp"
#include "load/sheets/workbook.hpp"
#include "load/text/unpackers.hpp"

namespace infinity {
namespace {

/// Excel's `sep=;` line, which is taken off `text`.
std::string_view take_named_separator(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  const std::size_t start = line.starts_with('"') ? 1 : 0;
  constexpr std::string_view key = "sep=";
  if (line.size() <= start + key.size() || lower_case(line.substr(start, key.size())) != key) return {};
  const std::string_view separator = line.substr(start + key.size(), 1);
  if (std::string_view{",;\t|:"}.find(separator) == std::string_view::npos) return {};
  text.remove_prefix(line.size());  // its line end stays, so lines keep their numbers
  return separator;
}

NextRow rows_from(RowSplitter& splitter) {
  return [&splitter] { return RawRow{splitter.next(), splitter.width()}; };
}

Sheet read_delimited(std::string_view text, const IsExpected& is_expected, const Source* source,
                     Diagnostics& diagnostics) {
  const std::string_view named = take_named_separator(text);
  const auto rank = [](const Layout& layout) {
    return std::tuple{layout.expected, layout.fitting, layout.headings > 0};
  };
  Sheet sheet;
  Layout best;
  // A tie goes to the earlier, since commas also stand in numbers and prose.
  for (const char separator : named.empty() ? "\t;,|" : named) {
    RowSplitter trial{text, separator, {}};
    const Layout layout = find_layout(rows_from(trial), is_expected);
    if (rank(layout) > rank(best)) std::tie(best, sheet.separator) = std::tuple{layout, separator};
  }
  RowSplitter splitter{text, sheet.separator, {source}};
  if (best.headings > 0) {
    read_rows(rows_from(splitter), best, sheet, diagnostics);
  } else {
    splitter.next();
  }
  if (!splitter.fault().empty()) diagnostics.stop(splitter.fault_at(), splitter.fault());
  if (best.headings == 0) {
    diagnostics.stop(
        {source},
        "a table needs a header such as 'Name,health', with commas, semicolons or tabs between its cells");
  }
  return sheet;
}

void refuse_binary(std::string_view bytes, const Source* source, Diagnostics& diagnostics) {
  refuse_stored_file(bytes, "a table", source, diagnostics);
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
    diagnostics.stop({source}, "this is an .xls workbook, or one with a password; save it as a plain .xlsx");
  }
  if (bytes.starts_with("\xC1\x83\x2A\x9E")) {
    diagnostics.stop({source}, "this is an Unreal asset, not text; use 'Export as CSV' on the DataTable");
  }
  if (bytes.starts_with("version https://git-lfs")) {
    diagnostics.stop({source}, "this is a Git LFS pointer, not the table; run 'git lfs pull'");
  }
}

std::string text_of_table(std::string bytes, const std::optional<SheetCell>& encoding, const Source* source,
                          Diagnostics& diagnostics) {
  if (!encoding) {
    std::string text = decode_text(std::move(bytes));
    check_text(text, source, diagnostics,
               "this is not UTF-8; save the file as UTF-8, or name its code page in the table's 'encoding', "
               "such as 'encoding: cp1252' or 'encoding: cp949'");
    return text;
  }
  std::optional<std::string> text = decode_text(std::move(bytes), encoding->text);
  if (!text) {
    diagnostics.stop(encoding->at, fmt::format("unknown encoding {}; name a code page, such as "
                                               "cp1252, cp932, gbk and cp949",
                                               in_quotes(encoding->text)));
  }
  check_text(*text, source, diagnostics,
             fmt::format("this is not {}; is the table's 'encoding' right?", in_quotes(encoding->text)));
  return std::move(*text);
}

}  // namespace

Sheet read_sheet(std::string bytes, const SheetOptions& options, const Source* source,
                 Diagnostics& diagnostics) {
  refuse_binary(bytes, source, diagnostics);
  if constexpr (has_unpackers) {
    if (bytes.starts_with("PK\x03\x04")) {
      if (options.encoding) diagnostics.warning(options.encoding->at, "a workbook needs no 'encoding'");
      return read_workbook(bytes, options, source, diagnostics);
    }
  }
  if (options.sheet) diagnostics.error(options.sheet->at, "'sheet' is for workbooks, and this file is text");
  const std::string text = text_of_table(std::move(bytes), options.encoding, source, diagnostics);
  if (is_json_table(text) || lower_case(source->name).ends_with(".json"))
    return read_json_table(text, source, diagnostics);
  return read_delimited(text, options.is_expected, source, diagnostics);
}

}  // namespace infinity

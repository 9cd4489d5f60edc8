#include "tools/results/csv_writer.hpp"

namespace infinity {
namespace {

bool needs_apostrophe(std::string_view text) {
  // Some spreadsheets trim blanks before they look for a formula.
  const std::size_t first = text.find_first_not_of(' ');
  return first != std::string_view::npos &&
         std::string_view("=+-@\t\r\n'").find(text[first]) != std::string_view::npos;
}

}  // namespace

void CsvWriter::separate() {
  if (in_row_) out_ += ',';
  in_row_ = true;
}

void CsvWriter::text(std::string_view text) {
  separate();
  // Where the list separator is a semicolon or a tab, a bare one would start a new cell.
  const bool quoted = text.find_first_of(",\"\r\n;\t") != std::string_view::npos;
  if (quoted) out_ += '"';
  if (needs_apostrophe(text)) out_ += '\'';
  for (const char character : text) out_.append(character == '"' ? 2 : 1, character);
  if (quoted) out_ += '"';
}

void CsvWriter::end_row() {
  out_ += '\n';
  in_row_ = false;
}

}  // namespace infinity

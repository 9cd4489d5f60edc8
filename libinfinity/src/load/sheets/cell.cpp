#include "load/sheets/cell.hpp"

#include "load/sheets/sheet_number.hpp"
#include "load/text/quantity.hpp"
#include "load/text/text.hpp"

namespace infinity {

bool is_numeric(const SheetCell& cell) {
  return cell.kind != CellKind::Text || (!cell.text.empty() && readings_of(cell.text).is_number());
}

std::string_view unit_in(std::string_view text) {
  if (text.size() > 2 && (text.front() == '(' || text.front() == '['))
    text = trimmed(text.substr(1, text.size() - 2));
  const std::optional<Quantity> one = parse_quantity("1 " + std::string{text});
  return one && one->unit ? text : std::string_view{};
}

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

std::string squeezed(std::string_view heading) {
  std::string text = lower_case(heading);
  std::erase_if(text, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '\n'; });
  return text;
}

}  // namespace infinity

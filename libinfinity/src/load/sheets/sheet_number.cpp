#include "load/sheets/sheet_number.hpp"

#include <algorithm>
#include <array>

#include "load/text/quantity.hpp"

namespace infinity {
namespace {

constexpr std::string_view digits = "0123456789";

/// With the typographer's minus, spaces and apostrophe as in ASCII.
std::string in_ascii(std::string_view cell) {
  constexpr std::array<std::pair<std::string_view, char>, 5> twins{
      {{"\u2212", '-'}, {"\u00A0", ' '}, {"\u202F", ' '}, {"\u2009", ' '}, {"\u2019", '\''}}};
  std::string text;
  while (!cell.empty()) {
    const auto* twin =
        std::find_if(twins.begin(), twins.end(), [&](const auto& it) { return cell.starts_with(it.first); });
    text += twin == twins.end() ? cell.front() : twin->second;
    cell.remove_prefix(twin == twins.end() ? 1 : twin->first.size());
  }
  return text;
}

std::size_t leading_digits(std::string_view text) {
  return std::min(text.find_first_not_of(digits), text.size());
}

std::optional<std::string> reading(std::string_view text, char decimal_mark, char thousands_mark) {
  std::string number;
  const auto take = [&](std::size_t count) {
    number += text.substr(0, count);
    text.remove_prefix(count);
  };
  if (text.starts_with('-') || text.starts_with('+')) take(1);
  const std::size_t first_group = leading_digits(text);
  const bool may_group = first_group >= 1 && first_group <= 3 && text.front() != '0';
  take(first_group);
  const char mark = text.empty() ? '\0' : text.front();
  if (may_group && (mark == thousands_mark || mark == ' ' || mark == '\'')) {
    while (text.starts_with(mark) && leading_digits(text.substr(1)) == 3) {
      text.remove_prefix(1);
      take(3);
    }
  }
  if (text.starts_with(decimal_mark)) {
    number += '.';
    text.remove_prefix(1);
  }
  if (text.find_first_of(".,") != std::string_view::npos) return std::nullopt;
  take(text.size());
  return parse_quantity(number) ? std::optional{number} : std::nullopt;
}

}  // namespace

Readings readings_of(std::string_view cell) {
  const std::string text = in_ascii(cell);
  return {reading(text, '.', ','), reading(text, ',', '.')};
}

void DecimalEvidence::note(std::string_view cell) {
  const Readings readings = readings_of(cell);
  if (readings.with_point.has_value() == readings.with_comma.has_value()) return;
  (readings.with_point ? point_ : comma_) = true;
  grouped_ = grouped_ || cell.find(readings.with_point ? ',' : '.') != std::string_view::npos;
}

std::optional<std::string> DecimalEvidence::settle(std::string_view cell, char separator) const {
  // Where commas part the cells, the point is the decimal mark unless the table shows otherwise.
  const bool point = point_ || (separator == ',' && !comma_);
  if (point == comma_) return std::nullopt;
  if (cell.find(point ? '.' : ',') == std::string_view::npos && !grouped_) return std::nullopt;
  return point ? readings_of(cell).with_point : readings_of(cell).with_comma;
}

}  // namespace infinity

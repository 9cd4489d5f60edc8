#include "load/text/quantity.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/core/vector.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

/// Multiplies by `factor` times ten to the `exponent`.
struct Suffix {
  std::string_view text;
  Unit unit;
  int exponent = 0;
  int factor = 1;
};

/// The first of each unit is the one that values are kept in, except for shares.
constexpr auto suffixes = std::to_array<Suffix>({
    {"cm", Unit::Length},
    {"m", Unit::Length, 2},
    {"mm", Unit::Length, -1},
    {"km", Unit::Length, 5},
    {"s", Unit::Duration},
    {"ms", Unit::Duration, -3},
    {"min", Unit::Duration, 0, 60},
    {"h", Unit::Duration, 0, 3600},
    {"deg", Unit::Angle},
    {"cm/s", Unit::Speed},
    {"m/s", Unit::Speed, 2},
    {"cm/s^2", Unit::Acceleration},
    {"m/s^2", Unit::Acceleration, 2},
    {"cm/s2", Unit::Acceleration},
    {"m/s2", Unit::Acceleration, 2},
    {"deg/s", Unit::TurnRate},
    {"%", Unit::Share, -2},
});

/// `digits` times ten to the `exponent`.
struct Decimal {
  bool negative = false;
  std::string digits;
  long long exponent = 0;
};

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

/// Whether the sign, if there is one, is a minus.
bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

std::optional<Decimal> take_decimal(std::string_view& text) {
  Decimal decimal{.negative = take_sign(text)};
  decimal.digits = take_digits(text);
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    const std::string_view fraction = take_digits(text);
    decimal.digits += fraction;
    decimal.exponent = -static_cast<long long>(fraction.size());
  }
  if (decimal.digits.empty()) return std::nullopt;
  if (text.starts_with('e') || text.starts_with('E')) {
    text.remove_prefix(1);
    const bool negative = take_sign(text);
    const std::string_view digits = take_digits(text);
    if (digits.empty()) return std::nullopt;
    constexpr long long beyond_any_double = 1'000'000'000;
    long long power = 0;
    for (const char digit : digits) power = std::min(power * 10 + (digit - '0'), beyond_any_double);
    decimal.exponent += negative ? -power : power;
  }
  return decimal;
}

void scale(Decimal& decimal, const Suffix& suffix) {
  int carry = 0;
  // NOLINTNEXTLINE(modernize-loop-convert): clang 14 cannot compile libstdc++ 12's reverse_view.
  for (auto digit = decimal.digits.rbegin(); digit != decimal.digits.rend(); ++digit) {
    carry += (*digit - '0') * suffix.factor;
    *digit = static_cast<char>('0' + carry % 10);
    carry /= 10;
  }
  decimal.digits.insert(0, std::to_string(carry));
  decimal.exponent += suffix.exponent;
}

double nearest_double(const Decimal& decimal) {
  const std::string text = decimal.digits + 'e' + std::to_string(decimal.exponent);
  std::string_view rest = text;
  const double size = take_double(rest).value_or(0);
  return decimal.negative ? 0 - size : size;  // not -size: `-0` must give the same bits as `0`
}

}  // namespace

std::optional<Quantity> parse_quantity(std::string_view text) {
  std::optional<Decimal> decimal = take_decimal(text);
  if (!decimal) return std::nullopt;
  text = trimmed(text);
  if (text.empty()) return Quantity{nearest_double(*decimal)};
  for (const Suffix& suffix : suffixes) {
    if (suffix.text != text) continue;
    scale(*decimal, suffix);
    return Quantity{nearest_double(*decimal), suffix.unit};
  }
  return std::nullopt;
}

bool measures(const Quantity& quantity, Unit unit) {
  return !quantity.unit || *quantity.unit == unit;
}

std::vector<std::string_view> suffixes_of(Unit unit) {
  std::vector<std::string_view> texts;
  for (const Suffix& suffix : suffixes) {
    if (suffix.unit == unit) texts.push_back(suffix.text);
  }
  return texts;
}

std::string describe(Unit unit) {
  switch (unit) {
    case Unit::Count: return "a whole number";
    case Unit::Share: return "a share (0.3 or 30%)";
    case Unit::Length: return "a length (cm, m, mm, km)";
    case Unit::Duration: return "a time (s, ms, min, h)";
    case Unit::Angle: return "an angle (deg)";
    case Unit::Speed: return "a speed (cm/s, m/s)";
    case Unit::Acceleration: return "an acceleration (cm/s^2, m/s^2)";
    case Unit::TurnRate: return "a turn rate (deg/s)";
    case Unit::Number: break;
  }
  return "a number without a unit";
}

std::string format_number(double value) {
  return fmt::format("{}", value);
}

std::string format_quantity(double value, Unit unit) {
  for (const Suffix& suffix : suffixes) {
    if (suffix.unit == unit && suffix.exponent == 0) return fmt::format("{} {}", value, suffix.text);
  }
  return format_number(value);
}

std::optional<double> parse_amount(std::string_view text, Unit unit) {
  const std::optional<Quantity> quantity = parse_quantity(text);
  return quantity && measures(*quantity, unit) ? std::optional(quantity->value) : std::nullopt;
}

}  // namespace infinity

#include "arguments.hpp"

#include <cmath>

#include <fmt/format.h>

#include "infinity/text.hpp"
#include "status.hpp"
#include "words.hpp"

namespace infinity::cli {

std::vector<std::string> Arguments::all(std::string_view option) const {
  const auto found = values_.find(option);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::text(std::string_view option) const {
  if (!has(option)) return std::nullopt;
  return all(option).back();
}

void Arguments::refuse(std::string_view option, std::string_view wanted) const {
  throw Refusal(fmt::format("{} takes {}, not '{}'", option, wanted, text(option).value_or("")));
}

std::optional<std::uint64_t> Arguments::whole(std::string_view option, std::uint64_t low,
                                              std::uint64_t high) const {
  if (!has(option)) return std::nullopt;
  const auto number = read_whole(all(option).back());
  if (!number || *number < low || *number > high)
    refuse(option, fmt::format("a whole number from {} to {}", low, high));
  return number;
}

std::optional<double> Arguments::share(std::string_view option, double high) const {
  if (!has(option)) return std::nullopt;
  const double number = parse_amount(all(option).back(), Unit::Share).value_or(-1);
  if (!(number >= 0 && number <= high)) {
    refuse(option, fmt::format("a share {}, such as 0.05 or 5%",
                               std::isinf(high) ? "of 0 or more" : fmt::format("from 0 to {}", high)));
  }
  return number;
}

std::optional<double> Arguments::seconds(std::string_view option) const {
  constexpr double day = 86'400;
  if (!has(option)) return std::nullopt;
  const double number = parse_amount(all(option).back(), Unit::Duration).value_or(-1);
  if (!(number >= 0 && number <= day))
    refuse(option, "a time of up to a day, such as 2, 1.5s, 500ms or 1min");
  return number;
}

}  // namespace infinity::cli

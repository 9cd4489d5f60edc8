#include "tools/report/rate_plot.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace infinity {
namespace {

constexpr std::size_t columns = 41;  // 2.5 points each

std::size_t column_of(double share) {
  return static_cast<std::size_t>(std::lround(share * (columns - 1)));
}

}  // namespace

std::string plot_scale() {
  return fmt::format("{:<4}{:^{}}{:>4}", "0%", "50%", columns - 6, "100%");
}

std::string plot_row(const Rate& rate, double mark) {
  std::string row(columns, ' ');
  row[column_of(mark)] = ':';
  for (std::size_t column = column_of(rate.low); column <= column_of(rate.high); ++column) row[column] = '-';
  row[column_of(rate.value)] = 'o';
  return "|" + row + "|";
}

}  // namespace infinity

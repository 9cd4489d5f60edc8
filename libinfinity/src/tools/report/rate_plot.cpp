#include "tools/report/rate_plot.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "tools/report/metric_text.hpp"

namespace infinity {
namespace {

constexpr std::size_t columns = 41;  // 2.5 points each

}  // namespace

PlotRange range_around(std::span<const Rate> means) {
  PlotRange range{means.front().low, means.front().high, false};
  for (const Rate& mean : means)
    range = {std::min(range.low, mean.low), std::max(range.high, mean.high), false};
  const double pad = range.low < range.high ? 0 : std::max(std::abs(range.low), 1.0) / 2;
  return {range.low - pad, range.high + pad, false};
}

std::string plot_scale(const PlotRange& range) {
  if (range.is_share) return fmt::format("{:<4}{:^{}}{:>4}", "0%", "50%", columns - 6, "100%");
  return fmt::format("{:<21}{:>22}", figure_text(range.low), figure_text(range.high));
}

std::string plot_row(const Rate& rate, std::optional<double> mark, const PlotRange& range) {
  const auto column_of = [&](double value) {
    const double share = std::clamp((value - range.low) / (range.high - range.low), 0.0, 1.0);
    return static_cast<std::size_t>(std::lround(share * (columns - 1)));
  };
  std::string row(columns, ' ');
  if (mark) row[column_of(*mark)] = ':';
  for (std::size_t column = column_of(rate.low); column <= column_of(rate.high); ++column) row[column] = '-';
  row[column_of(rate.value)] = 'o';
  return "|" + row + "|";
}

}  // namespace infinity

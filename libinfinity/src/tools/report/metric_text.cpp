#include "tools/report/metric_text.hpp"

#include <fmt/format.h>

#include "tools/results/numbers.hpp"

namespace infinity {

std::string figure_text(double value) {
  if (std::abs(value) < 999.95) return fmt::format("{:.4g}", value + 0.0);
  return (value < 0 ? "-" : "") + grouped(static_cast<std::uint64_t>(std::round(std::abs(value))));
}

std::string figure_interval_text(const Rate& mean) {
  return figure_text(mean.low) + " to " + figure_text(mean.high);
}

std::string cut_short_text(std::uint64_t matches) {
  return matches == 0 ? "" : fmt::format("the time limit cut {} short", counted(matches, "match", "matches"));
}

std::vector<std::vector<std::string>> metric_rows(const BatchReport& report) {
  std::vector<std::vector<std::string>> rows{{"metric", "mean", "95% interval", ""}};
  for (const MetricMean& metric : report.metrics) {
    rows.push_back({metric.metric, figure_text(metric.mean.value), figure_interval_text(metric.mean),
                    cut_short_text(metric.cut_short)});
  }
  return rows;
}

}  // namespace infinity

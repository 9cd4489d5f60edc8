#include "ratios.hpp"

#include <algorithm>
#include <ostream>

#include <fmt/core.h>

namespace infinity::bench {

void RatioReporter::ReportRuns(const std::vector<Run>& runs) {
  ConsoleReporter::ReportRuns(runs);
  for (const Run& run : runs) {
    const auto counter = run.counters.find("items_per_second");
    if (counter == run.counters.end() ||
        (run.run_type == Run::RT_Aggregate && run.aggregate_name != "median")) {
      continue;
    }
    const std::string& name = run.run_name.function_name;
    const std::size_t slash = name.rfind('/');
    const Rate rate{name.substr(0, slash), name.substr(slash + 1), counter->second.value};
    // The median of repetitions comes after them, and replaces them.
    std::erase_if(rates_, [&](const Rate& other) { return other.work == rate.work && other.by == rate.by; });
    rates_.push_back(rate);
  }
}

void RatioReporter::Finalize() {
  std::stable_sort(rates_.begin(), rates_.end(),
                   [](const Rate& a, const Rate& b) { return a.work < b.work; });
  std::ostream& out = GetOutputStream();
  out << fmt::format("\n{:<28}{:>14}{:>14}{:>9}  {}\n", "items a second", "infinity", "baseline", "ratio",
                     "against");
  for (const Rate& ours : rates_) {
    for (const Rate& baseline : rates_) {
      if (ours.by != "infinity" || baseline.by == ours.by || baseline.work != ours.work) continue;
      out << fmt::format("{:<28}{:>14.0f}{:>14.0f}{:>8.2f}x  {}\n", ours.work, ours.per_second,
                         baseline.per_second, ours.per_second / baseline.per_second, baseline.by);
    }
  }
}

}  // namespace infinity::bench

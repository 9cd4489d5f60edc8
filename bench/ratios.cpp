#include "ratios.hpp"

#include <algorithm>
#include <ostream>

#include <fmt/format.h>

namespace infinity::bench {

void RatioReporter::ReportRuns(const std::vector<Run>& runs) {
  ConsoleReporter::ReportRuns(runs);
  for (const Run& run : runs) {
    const auto counter = run.counters.find("items_per_second");
    if (counter == run.counters.end() || run.run_type == Run::RT_Aggregate) continue;
    const std::string& name = run.run_name.function_name;
    const std::size_t slash = name.rfind('/');
    const Rate fresh{name.substr(0, slash), name.substr(slash + 1)};
    auto rate = std::find_if(rates_.begin(), rates_.end(), [&](const Rate& other) {
      return other.work == fresh.work && other.by == fresh.by;
    });
    if (rate == rates_.end()) rate = rates_.insert(rate, fresh);
    rate->sum += counter->second.value;
    rate->best = std::max(rate->best, counter->second.value);
    ++rate->runs;
  }
}

void RatioReporter::Finalize() {
  std::stable_sort(rates_.begin(), rates_.end(),
                   [](const Rate& a, const Rate& b) { return a.work < b.work; });
  std::ostream& out = GetOutputStream();
  out << fmt::format("\n{:<28}{:>14}{:>14}{:>9}{:>10}  {}\n", "items a second", "infinity", "baseline",
                     "ratio", "at best", "against");
  for (const Rate& ours : rates_) {
    for (const Rate& baseline : rates_) {
      if (ours.by != "infinity" || baseline.by == ours.by || baseline.work != ours.work) continue;
      out << fmt::format("{:<28}{:>14.0f}{:>14.0f}{:>8.2f}x{:>9.2f}x  {}\n", ours.work, ours.mean(),
                         baseline.mean(), ours.mean() / baseline.mean(), ours.best / baseline.best,
                         baseline.by);
    }
  }
}

}  // namespace infinity::bench

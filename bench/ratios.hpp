#pragma once

// To add a benchmark, put a file in this folder that registers it under the name `WORK/infinity` and its
// baseline as `WORK/ANYTHING`, and have both call SetItemsProcessed. The program then prints their ratio.

#include <string>
#include <vector>

#include <benchmark/benchmark.h>

namespace infinity::bench {

/// Prints the usual table, and then how many times its baselines' items a second Infinity does.
class RatioReporter final : public benchmark::ConsoleReporter {
 public:
  RatioReporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override;
  void Finalize() override;

 private:
  struct Rate {
    std::string work;
    std::string by;
    double per_second = 0;
  };

  std::vector<Rate> rates_;
};

}  // namespace infinity::bench

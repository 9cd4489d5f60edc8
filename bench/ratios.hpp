#pragma once

// To add a benchmark, put a file in this folder that registers it under the name `WORK/infinity` and its
// baseline as `WORK/ANYTHING`, and have both call SetItemsProcessed. The program then prints their ratio.

#include <string>
#include <vector>

#include <benchmark/benchmark.h>

namespace infinity::bench {

/// Prints the usual table, and then how many times its baselines' items a second Infinity does: as the mean
/// of the repetitions, and as the best of them. A shared core flips between two speeds, and a median with it.
class RatioReporter final : public benchmark::ConsoleReporter {
 public:
  RatioReporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override;
  void Finalize() override;

 private:
  struct Rate {
    std::string work;
    std::string by;
    double sum = 0;
    double best = 0;
    int runs = 0;

    double mean() const { return sum / runs; }
  };

  std::vector<Rate> rates_;
};

}  // namespace infinity::bench

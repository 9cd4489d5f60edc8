#pragma once

#include <algorithm>
#include <chrono>

namespace infinity {

/// Seconds since it was made.
class WallClock {
 public:
  double now() const { return std::chrono::duration<double>(Source::now() - start_).count(); }

  /// What one reading adds to the time between two others, which is a good part of one brain's turn.
  double cost_of_reading() const { return cost_; }

 private:
  using Source = std::chrono::steady_clock;

  /// The least of several means, because the thread may be interrupted.
  static double measure_cost() {
    constexpr int readings = 32;
    auto least = Source::duration::max();
    for (int attempt = 0; attempt < 16; ++attempt) {
      const auto first = Source::now();
      auto last = first;
      for (int i = 0; i < readings; ++i) last = Source::now();
      least = std::min(least, last - first);
    }
    return std::chrono::duration<double>(least).count() / readings;
  }

  double cost_ = measure_cost();
  Source::time_point start_ = Source::now();
};

}  // namespace infinity

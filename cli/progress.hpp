#pragma once

#include <chrono>
#include <cstdint>

#include "arguments.hpp"
#include "infinity/study.hpp"

namespace infinity::cli {

/// A bar on standard error with the rate and the time left, if that is a terminal.
class Progress {
 public:
  explicit Progress(const Arguments& arguments);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// What the common flags ask for, reporting to this bar.
  const Execution& execution() const { return execution_; }

  /// Leaves the time so far out of the rate.
  void restart() { start_ = std::chrono::steady_clock::now(); }

  /// Takes the bar away and logs how long the matches took.
  void finish();

 private:
  double elapsed_seconds() const;
  void update(std::uint64_t done, std::uint64_t expected);
  void erase();

  Execution execution_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool visible_;
  double drawn_at_ = 0;  ///< seconds; 0 while there is no bar
  std::uint64_t done_ = 0;
};

}  // namespace infinity::cli

#pragma once

#include <atomic>

#include "infinity/bench.hpp"
#include "tools/study/bench/histogram.hpp"
#include "tools/study/bench/profile.hpp"
#include "tools/study/execution.hpp"

namespace infinity {

/// What to play, and what of it to time.
struct BenchPlan {
  std::uint64_t seed = 1;
  double seconds = 0;         ///< by the wall clock
  std::uint64_t matches = 0;  ///< it ends sooner once this many are done
  bool decisions = false;     ///< only Sense and Decide count
};

struct Work {
  std::uint64_t brain_ticks = 0;
  double seconds = 0;

  void add(const Work& other) {
    brain_ticks += other.brain_ticks;
    seconds += other.seconds;
  }
};

/// What one or more threads have measured.
struct MeterReadings {
  Work work;
  std::uint64_t matches = 0;  ///< finished; the ticks of one that was cut short count all the same
  Histogram slice_rates;      ///< brain ticks a second, on one thread
  Histogram tick_seconds;     ///< of a sample of the ticks
  Profile profile;            ///< of another sample

  void add(const MeterReadings& other);
};

/// Plays matches on one thread, without keeping events, and times them.
class Meter {
 public:
  /// Meters that share `next_match` play different matches. All the references must outlive it.
  Meter(const std::shared_ptr<const Model>& model, const BenchPlan& plan, const Execution& execution,
        std::atomic<std::uint64_t>& next_match);

  /// Goes on from where it was for about that long, at least a tick, and returns what it did.
  Work play_slice(double seconds);

  /// Whether the plan has no match left for it, or the execution is stopped.
  bool done() const { return out_of_matches_ || stopped(execution_); }

  const MeterReadings& readings() const { return readings_; }
  const Simulation& simulation() const { return simulation_; }

 private:
  bool have_match();
  double time_tick();

  const BenchPlan& plan_;
  const Execution& execution_;
  std::atomic<std::uint64_t>& next_match_;
  Simulation simulation_;
  std::shared_ptr<void> user_;  ///< of the current match
  WallClock clock_;
  MeterReadings readings_;
  std::uint64_t ticks_ = 0;
  bool playing_ = false;
  bool out_of_matches_ = false;
};

}  // namespace infinity

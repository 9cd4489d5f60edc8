#include "study/throughput.hpp"

#include <chrono>
#include <future>
#include <vector>

#include "sim/simulation.hpp"

namespace infinity {
namespace {

/// Reading the clock costs about as much as a tenth of a small tick.
constexpr Ticks ticks_between_clock_reads = 32;

}  // namespace

Throughput measure_throughput(const Scenario& scenario, std::uint64_t seed, double seconds,
                              std::uint64_t matches, const Execution& execution) {
  const auto start = std::chrono::steady_clock::now();
  const auto elapsed = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  std::atomic<std::uint64_t> next_match = 0;

  const auto play = [&] {
    Simulation simulation(scenario.model(), execution.collision);
    Throughput part;
    Ticks ticks = 0;
    bool in_time = true;
    for (std::uint64_t match = 0; in_time && (match = next_match++) < matches;) {
      simulation.start(seed + match);
      while (in_time && !simulation.over()) {
        simulation.step_to_limit();
        if (++ticks % ticks_between_clock_reads == 0) in_time = elapsed() < seconds && !stopped(execution);
      }
      if (simulation.over()) ++part.matches;
    }
    part.brain_ticks = simulation.brain_ticks();
    return part;
  };

  std::vector<std::future<Throughput>> others;
  for (unsigned thread = 1; thread < execution.threads; ++thread)
    others.push_back(std::async(std::launch::async, play));
  Throughput total = play();
  for (std::future<Throughput>& other : others) {
    const Throughput part = other.get();
    total.brain_ticks += part.brain_ticks;
    total.matches += part.matches;
  }
  total.seconds = elapsed();
  total.threads = execution.threads;
  return total;
}

}  // namespace infinity

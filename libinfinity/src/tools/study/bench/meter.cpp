#include "tools/study/bench/meter.hpp"

#include "engine/navigation/navigator.hpp"

namespace infinity {
namespace {

/// One tick in so many is timed whole, and one in so many part by part. Reading the clock then takes about 1%
/// of the time. They are primes, so that they share no period with a brain's timers.
struct Strides {
  std::uint64_t timed;
  std::uint64_t profiled;
};

constexpr Strides strides_for(std::size_t combatants) {
  return combatants < 100 ? Strides{29, 211} : Strides{1, 37};
}

}  // namespace

void MeterReadings::add(const MeterReadings& other) {
  work.add(other.work);
  matches += other.matches;
  slice_rates.add(other.slice_rates);
  tick_seconds.add(other.tick_seconds);
  profile.add(other.profile);
}

Meter::Meter(const std::shared_ptr<const Model>& model, const BenchPlan& plan, const Execution& execution,
             std::atomic<std::uint64_t>& next_match)
    : plan_(plan),
      execution_(execution),
      next_match_(next_match),
      simulation_(model, execution.collision),
      readings_{.profile = Profile(*model)} {
  bake_meshes(*model);
}

bool Meter::have_match() {
  if (playing_) return true;
  const std::uint64_t match = next_match_++;
  out_of_matches_ = match >= plan_.matches;
  playing_ = !out_of_matches_;
  if (playing_) user_ = start_with_user(simulation_, execution_, plan_.seed + match);
  return playing_;
}

double Meter::time_tick() {
  if (plan_.decisions) return time_decisions(simulation_, clock_);
  const double began = clock_.now();
  simulation_.step_to_limit();
  return clock_.now() - began - clock_.cost_of_reading();
}

Work Meter::play_slice(double seconds) {
  const Strides strides = strides_for(simulation_.model().members.size());
  const std::uint64_t brain_ticks_before = simulation_.brain_ticks();
  const double began = clock_.now();
  const auto profiled_decisions = [&] {
    const auto& steps = readings_.profile.steps;
    return steps[static_cast<std::size_t>(TickStep::Sense)].seconds +
           steps[static_cast<std::size_t>(TickStep::Decide)].seconds;
  };
  double deciding = -profiled_decisions();
  for (bool in_time = true; in_time && have_match(); ++ticks_) {
    // The second tick is the first to be profiled, so that even the shortest run has both samples.
    if (ticks_ % strides.profiled == 1) {
      profile_tick(simulation_, clock_, readings_.profile);
    } else if (ticks_ % strides.timed == 0) {
      const double tick = time_tick();
      deciding += tick;
      readings_.tick_seconds.add(tick);
      in_time = ticks_ == 0 || (clock_.now() - began < seconds && !stopped(execution_));
    } else if (plan_.decisions) {
      deciding += time_tick();
    } else {
      simulation_.step_to_limit();
    }
    playing_ = !simulation_.over();
    readings_.matches += playing_ ? 0 : 1;
  }
  const Work slice{simulation_.brain_ticks() - brain_ticks_before,
                   plan_.decisions ? deciding + profiled_decisions() : clock_.now() - began};
  readings_.work.add(slice);
  if (slice.brain_ticks > 0 && slice.seconds > 0)
    readings_.slice_rates.add(static_cast<double>(slice.brain_ticks) / slice.seconds);
  return slice;
}

}  // namespace infinity

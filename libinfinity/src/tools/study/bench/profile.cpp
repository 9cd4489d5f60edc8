#include "tools/study/bench/profile.hpp"

#include "engine/sim/workspace.hpp"

namespace infinity {
namespace {

class PartTimer final : public Stopwatch {
 public:
  PartTimer(const Collision& collision, const WallClock& clock, Profile& profile)
      : collision_(collision), clock_(clock), profile_(profile) {}

  void finished(TickStep step) override { profile_.steps[static_cast<std::size_t>(step)].add(lap()); }

  void decided(TypeIndex type, StateIndex state) override {
    PartCost turn = lap();
    profile_.states[type][state].add(turn);
    turn.runs = 0;
    profile_.steps[static_cast<std::size_t>(TickStep::Decide)].add(turn);
    // Reading the clock afresh keeps these sums out of the next turn.
    lap_began_ = clock_.now();
  }

 private:
  PartCost lap() {
    const double now = clock_.now();
    const QueryCounts counts = collision_.counts();
    const PartCost cost{1,
                        now - lap_began_ - clock_.cost_of_reading(),
                        {counts.traces - counts_.traces, counts.sweeps - counts_.sweeps}};
    lap_began_ = now;
    counts_ = counts;
    return cost;
  }

  const Collision& collision_;
  const WallClock& clock_;
  Profile& profile_;
  QueryCounts counts_ = collision_.counts();
  double lap_began_ = clock_.now();
};

class DecisionTimer final : public Stopwatch {
 public:
  explicit DecisionTimer(const WallClock& clock) : clock_(clock) {}

  void finished(TickStep step) override {
    if (step == TickStep::Decide) ended_ = clock_.now();
  }
  void decided(TypeIndex /*type*/, StateIndex /*state*/) override {}

  double seconds() const { return std::max(ended_ - began_ - clock_.cost_of_reading(), 0.0); }

 private:
  const WallClock& clock_;
  double ended_ = 0;
  double began_ = clock_.now();
};

void step_with(Simulation& simulation, Stopwatch& stopwatch) {
  simulation.time_with(&stopwatch);
  simulation.step_to_limit();
  simulation.time_with(nullptr);
}

}  // namespace

void PartCost::add(const PartCost& other) {
  runs += other.runs;
  seconds += other.seconds;
  queries.traces += other.queries.traces;
  queries.sweeps += other.queries.sweeps;
}

Profile::Profile(const Model& model) {
  for (const CharacterType& type : model.types) states.emplace_back(type.brain.states.size());
}

void Profile::add(const Profile& other) {
  for (std::size_t step = 0; step < steps.size(); ++step) steps[step].add(other.steps[step]);
  for (std::size_t type = 0; type < states.size(); ++type) {
    for (std::size_t state = 0; state < states[type].size(); ++state)
      states[type][state].add(other.states[type][state]);
  }
}

void profile_tick(Simulation& simulation, const WallClock& clock, Profile& profile) {
  PartTimer timer(*simulation.workspace().collision, clock, profile);
  step_with(simulation, timer);
}

double time_decisions(Simulation& simulation, const WallClock& clock) {
  DecisionTimer timer(clock);
  step_with(simulation, timer);
  return timer.seconds();
}

}  // namespace infinity

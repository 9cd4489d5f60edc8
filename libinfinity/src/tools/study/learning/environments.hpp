#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "infinity/scenario.hpp"
#include "tools/study/learning/observation.hpp"
#include "tools/study/metric.hpp"

namespace infinity {

struct EnvironmentOptions {
  std::vector<std::string> agents;   ///< members, by name
  std::string reward;                ///< an expression about an agent, whose change is the reward
  std::vector<std::string> observe;  ///< more such expressions, to observe
  std::size_t frame_skip = 1;
  std::optional<std::size_t> enemies;  ///< how many to observe; without it, those there can be, up to four
  std::optional<std::size_t> allies;
  std::size_t rays = 0;
};

/// Where a step's results go. Each has an entry for every match, or for every agent of every match.
struct StepResults {
  std::span<float> observations;
  std::span<bool> masks;  ///< an agent has one for each of `choices`
  std::span<double> rewards;
  std::span<bool> terminated;
  std::span<bool> truncated;
  std::span<std::int32_t> winners;
};

/// Matches of one scenario in which a learner chooses for some members. It throws a Refusal.
class Environments {
 public:
  Environments(const Scenario& scenario, std::size_t count, const EnvironmentOptions& options);

  std::size_t count() const { return episodes_.size(); }
  std::size_t agents() const { return members_.size(); }
  const std::vector<std::string>& features() const { return features_; }
  const Simulation& simulation(std::size_t index) const { return episodes_[index].simulation; }

  /// How many moves, targets and presses an agent chooses among.
  std::array<std::size_t, 3> choices() const;

  /// With a seed, match `i` plays `seed + i`. Each of its later episodes has a seed `count()` higher.
  void reset(std::optional<std::uint64_t> seed, const StepResults& results);

  /// `actions` has each agent's three choices. A match that was over ignores them, and starts anew.
  void step(std::span<const std::int64_t> actions, const StepResults& results);

 private:
  struct Episode {
    Simulation simulation;
    std::uint64_t next_seed = 0;
    std::vector<Slot> slots;     ///< by agent, as is `scores`
    std::vector<double> scores;  ///< the reward's expression when it was last read
    std::vector<LifeId> shown;   ///< for each agent, those in its last observation
  };

  void start(Episode& episode);
  void command(Episode& episode, std::span<const std::int64_t> actions);
  void report(std::size_t index, const StepResults& results);
  void write_mask(const Simulation& simulation, Slot slot, std::span<const LifeId> shown, bool* out) const;

  Scenario scenario_;
  std::vector<MemberIndex> members_;
  ObservationShape shape_;
  Observations observations_;
  std::vector<std::string> features_;
  Metric reward_;
  std::vector<Metric> observed_;
  std::size_t frame_skip_;
  std::vector<Episode> episodes_;
  Inputs inputs_;
};

}  // namespace infinity

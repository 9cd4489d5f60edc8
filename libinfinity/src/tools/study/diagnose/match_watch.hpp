#pragma once

#include <optional>

#include "engine/brain/observer.hpp"
#include "engine/sim/simulation.hpp"
#include "tools/study/diagnose/choice_watch.hpp"
#include "tools/study/diagnose/deadlock.hpp"
#include "tools/study/diagnose/flapping.hpp"
#include "tools/study/diagnose/futile.hpp"
#include "tools/study/diagnose/ignored_attacker.hpp"
#include "tools/study/diagnose/no_progress.hpp"
#include "tools/study/diagnose/stall.hpp"
#include "tools/study/diagnose/stuck.hpp"
#include "tools/study/diagnose/stun_lock.hpp"
#include "tools/study/execution.hpp"

namespace infinity {

/// Plays one match after another and gathers the evidence of each. The model and roles must outlive it.
class MatchWatch final : private Observer {
 public:
  MatchWatch(const Model& model, const BrainRoles& roles);

  /// Leaves the simulation at the end of the match, unless the execution was stopped.
  Evidence play(Simulation& simulation, std::uint64_t seed, const Execution& execution);

  // The parts of `play`, for a caller that steps the match itself. The roster may change in any tick.

  /// The simulation listens, and has just started or been restored.
  void begin(Simulation& simulation);

  /// `is_last` is for a match that will not be watched to its end.
  void after_tick(const Simulation& simulation, bool is_last = false);
  Evidence finish(Simulation& simulation);

 private:
  struct Watched {
    const TypeRole* role = nullptr;
    std::uint32_t generation = 0;
    Vec3 eye;  ///< with `yaw`, as the tick began
    double yaw = 0;
    bool was_alive = false;
    bool acted = false;
    bool dealt_damage = false;
    StallWatch stall;
    StuckWatch stuck;
    FlapWatch flap;
    StunWatch stun;
    FutileWatch futile;
    IgnoredAttackerWatch ignored;
    ChoiceWatch choice;
    TokenWatch token;
  };

  void sensed(const World& world) override;
  void rule_checked(const Senses& senses, const Rule& rule, RuleOutcome outcome) override;
  void state_refused(const Senses& senses, StateIndex state, Refused why) override;
  void child_chosen(const Senses& senses, StateIndex parent, StateIndex current, StateIndex chosen) override;
  void press_missed(const Senses& senses, const Miss& miss) override;

  void note_spawn(const State& state, Slot slot);
  void note_events(const Simulation& simulation);
  void note_entry(std::int32_t brain, const TickEvent& event);
  void note_fighting(const Simulation& simulation, const TickEvent& event);
  void note_action(const Simulation& simulation, const TickEvent& event);
  void note_cover(const Simulation& simulation, const TickEvent& event);
  void sample_brains(const Simulation& simulation, bool ends);
  void sample_match(const Simulation& simulation, bool ends);
  void note_time_in_states(const State& state);
  SymptomCounts& attempt(FindingKind kind, Slot slot, StateIndex state, ActionIndex action = none);

  const BrainRoles& roles_;
  Timeouts timeouts_;
  Evidence blank_;

  /// Over all the matches played here. What has happened once needs no record of its near misses.
  Evidence seen_;

  Evidence evidence_;
  std::vector<Watched> watched_;  ///< by slot
  std::optional<World> world_;
  DeadlockWatch deadlock_;
  ProgressWatch progress_;
};

}  // namespace infinity

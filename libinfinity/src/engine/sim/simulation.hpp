#pragma once

#include <memory>
#include <span>

#include "engine/model/model.hpp"
#include "engine/state/inputs.hpp"
#include "engine/state/state.hpp"
#include "engine/state/tick_event.hpp"
#include "infinity/collision_backend.hpp"
#include "infinity/event.hpp"
#include "infinity/result.hpp"

namespace infinity {

class Navigator;
class Observer;
class Stopwatch;
struct HostWorld;
struct Reports;
struct RouteQuery;
struct Workspace;
struct World;

/// A model with one state and the workspace to step it. One thread uses it, for any number of matches.
class Simulation {
 public:
  explicit Simulation(std::shared_ptr<const Model> model,
                      CollisionBackend backend = CollisionBackend::Native);

  /// One that runs only the brains, in a world that the host owns. No rule ends its matches.
  Simulation(std::shared_ptr<const Model> model, const HostWorld& host);

  ~Simulation();
  Simulation(Simulation&&) noexcept;
  Simulation& operator=(Simulation&&) noexcept;

  /// Whether to keep events, from the next `start` or `step` on. At first it keeps none.
  void listen(bool enabled);

  /// Whether those include impacts.
  void log_impacts(bool enabled);

  /// Tells `observer` about each tick from now on, until this is called with null.
  void watch(Observer* observer);

  /// Tells `stopwatch` about each tick from now on, until this is called with null.
  void time_with(Stopwatch* stopwatch);

  /// What a host's facts and tasks get as `Situation::user`.
  void set_user(void* user);

  /// What the host has to say before the next tick, if only the brains run; otherwise null.
  Reports* reports() { return reports_.get(); }
  bool runs_only_brains() const { return reports_ != nullptr; }

  /// Begins a match, reusing the memory of the last. Afterwards `events()` has the spawns.
  void start(std::uint64_t seed, bool swapped = false);

  /// Goes on from a state of the same model.
  void restore(const State& state);

  /// Goes on with the match of another model, or returns why it cannot. Afterwards `events()` has the spawns
  /// and changes of state that this caused, as of the last tick.
  std::string take_over(const Simulation& earlier);

  /// Runs one tick, unless the match is over.
  void step(const Inputs& inputs = {});

  /// Like `step`, for a caller that needs an end: an `endless` match is a draw at its time limit.
  void step_to_limit(const Inputs& inputs);
  void step_to_limit() { step_to_limit(no_inputs_); }

  /// Steps until the match is over or at its time limit.
  void run();

  bool over() const { return state_.reason != EndReason::None; }
  const Model& model() const { return *model_; }
  const State& state() const { return state_; }
  const Workspace& workspace() const { return *workspace_; }

  /// For evaluating expressions between two ticks.
  World world();

  /// The same without a new census, for queries of the level.
  World world_as_is();
  std::vector<Vec3> route(const RouteQuery& query);

  /// What the last `start` or `step` logged.
  std::span<const TickEvent> events() const;

  /// One of `events()`, with names in place of indices.
  Event describe(const TickEvent& event) const;

  /// What a combatant that was alive at the start of the last tick decided in it.
  const Intent& intent(Slot slot) const;

  /// The state that its brain decided in, which differs from its state now only if it then died.
  StateIndex decided_in(Slot slot) const;

  /// Living combatants taken through a tick since this was made.
  std::uint64_t brain_ticks() const;

  MatchResult result() const;

 private:
  std::shared_ptr<const Model> model_;
  State state_;
  Inputs no_inputs_;
  std::unique_ptr<Workspace> workspace_;
  std::unique_ptr<Reports> reports_;
  std::unique_ptr<Navigator> floor_navigator_;  ///< for `route`, where the brains need none
};

}  // namespace infinity

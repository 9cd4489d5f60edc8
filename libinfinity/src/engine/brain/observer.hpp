#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/brain/senses.hpp"

namespace infinity {

struct HostHit;
struct Reports;
struct Situation;
struct Steering;

enum class RuleOutcome : std::uint8_t {
  Failed,   ///< its guard is false
  Spent,    ///< it is a `once` rule that has fired in this life
  Taken,    ///< the brain is about to change state
  Held,     ///< it names an active state, and is written outside that
  Revisit,  ///< its guard is true, but this tick has already entered its state
  Closed,   ///< its guard is true, but its state cannot be entered
};

/// Why a state cannot be entered.
enum class Refused : std::uint8_t { When, Token, Children };

/// A press that a brain, script or host wanted, or will want, and that started nothing in this tick.
struct Miss {
  enum class Cause : std::uint8_t {
    Obstructed,  ///< by `obstacle`
    Guarded,     ///< `when` is false
    Lacking,     ///< the character has no such action
    NotDue,      ///< a tap's timer runs until `due`
    Answered,    ///< a reaction has started, and its guard has held ever since
  };
  enum class Source : std::uint8_t { Tap, Hold, Reaction };

  Cause cause = Cause::Obstructed;
  Source source = Source::Tap;
  ActionIndex action = none;
  std::string_view name;
  Obstacle obstacle = Obstacle::None;
  const Guard* when = nullptr;
  Time due = never;
};

/// Is told what the brains consider as they run. It gets only constant views, so it cannot change a match.
class Observer {
 public:
  virtual ~Observer() = default;

  /// Between Sense and Decide: targets are chosen, and nothing else has changed since the last tick.
  virtual void sensed(const World& /*world*/) {}

  /// Before the rule has any effect. A combatant that has just died checks its `any` rules too.
  virtual void rule_checked(const Senses& /*senses*/, const Rule& /*rule*/, RuleOutcome /*outcome*/) {}

  virtual void state_refused(const Senses& /*senses*/, StateIndex /*state*/, Refused /*why*/) {}

  /// Before the choice has any effect, and it has none if the parent then cannot be entered. `current` is
  /// `none` except in a rethink, and `chosen` if no child can be entered.
  virtual void child_chosen(const Senses& /*senses*/, StateIndex /*parent*/, StateIndex /*current*/,
                            StateIndex /*chosen*/) {}

  /// The senses have the candidate as their target.
  virtual void target_scored(const Senses& /*senses*/, const TargetScoring& /*scoring*/, double /*bonus*/) {}

  virtual void press_missed(const Senses& /*senses*/, const Miss& /*miss*/) {}

  // What a host says, as it says it. Facts and tasks are numbered as in its registry.

  virtual void host_reported(const Reports& /*reports*/) {}
  virtual void host_traced(Vec3 /*from*/, Vec3 /*to*/, const std::optional<HostHit>& /*hit*/) {}
  virtual void host_routed(Vec3 /*from*/, Vec3 /*to*/, double /*radius*/, std::span<const Vec3> /*corners*/) {
  }
  virtual void host_fact_read(const Situation& /*now*/, std::size_t /*fact*/, std::size_t /*subject*/,
                              double /*value*/) {}
  virtual void host_task_ran(const Situation& /*now*/, std::size_t /*task*/, const Steering& /*steering*/,
                             std::span<const std::uint8_t> /*state*/) {}
};

}  // namespace infinity

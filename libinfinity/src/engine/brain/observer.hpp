#pragma once

#include <string_view>

#include "engine/brain/senses.hpp"

namespace infinity {

enum class RuleOutcome : std::uint8_t {
  Failed,   ///< its guard is false
  Spent,    ///< it is a `once` rule that has fired in this life
  Taken,    ///< the brain is about to change state
  Held,     ///< it is an `any` rule that names the current state
  Revisit,  ///< its guard is true, but this tick has already entered its state
};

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

  virtual void press_missed(const Senses& /*senses*/, const Miss& /*miss*/) {}
};

}  // namespace infinity

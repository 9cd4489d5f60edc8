#pragma once

#include <optional>
#include <vector>

#include "tools/study/watch/wording.hpp"
#include "tools/study/why/viewing.hpp"

namespace infinity {

struct TargetReading {
  std::string name;
  double distance = 0;
  double gap = 0;
  double angle = 0;
  bool visible = false;
};

struct CheckedRule {
  std::string from;  ///< the state that the brain was in
  std::string to;
  bool is_any = false;
  RuleOutcome outcome = RuleOutcome::Failed;
  std::vector<ClauseReading> clauses;  ///< all of them, although the brain stops at the first that fails
};

/// An action that started, or a press that did not start it.
struct PressReading {
  std::string action;
  bool started = false;
  bool is_reaction = false;
  std::string reason;  ///< a word, if it did not start
  std::string because;
  std::vector<ClauseReading> clauses;  ///< of a `when` that is false
};

/// What one combatant sensed, considered and did in one tick.
struct MomentExplanation {
  Protagonist who;
  Ticks tick = 0;
  double time = 0;
  bool alive = false;  ///< as the tick began
  double health = 0;
  Vec3 at;
  double yaw = 0;
  std::string opening_state;
  double state_time = 0;  ///< in `opening_state`
  std::string state;      ///< whose tasks ran
  std::string pattern;
  std::optional<TargetReading> target;
  std::vector<CheckedRule> rules;  ///< in the order checked
  std::vector<PressReading> presses;
  Vec2 move;
};

/// Throws a Refusal if the match has no such combatant or tick.
MomentExplanation explain_moment(const Viewing& viewing, std::string_view who, Ticks tick);

}  // namespace infinity

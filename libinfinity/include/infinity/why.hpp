#pragma once

// `infinity why`: what one combatant sensed, checked and pressed, in one tick or over an interval.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "infinity/recording.hpp"
#include "infinity/study.hpp"
#include "infinity/vector.hpp"

namespace infinity {

struct WhyOptions {
  std::string who;
  std::int64_t tick = 0;               ///< from 0; the first of an interval
  std::int64_t last_tick = INT64_MAX;  ///< of an interval, which includes it

  // A recording has its own seed and sides, so these must be left alone for one.
  std::optional<std::uint64_t> seed;  ///< without it, the scenario's
  bool swapped = false;
};

/// So that a time copied from a report names its tick however it was rounded. It is -1 for a negative time.
INFINITY_API std::int64_t nearest_tick(double seconds, int tick_rate);

struct ExplainedCombatant {
  std::string scenario;
  std::uint64_t seed = 0;
  bool swapped = false;
  std::string name;
  std::string character;
  std::string brain;  ///< `script` or `host` for one that has none
};

struct TargetReading {
  std::string name;
  double distance = 0;
  double gap = 0;
  double angle = 0;
  bool visible = false;
};

/// An enemy that a combatant with `perception` has in mind.
struct BeliefReading {
  std::string name;
  Vec3 believed_at;
  Vec3 at;         ///< where it really is
  double age = 0;  ///< seconds since it was sensed
  bool in_sight = false;
};

struct NoiseReading {
  Vec3 at;
  double age = 0;
};

/// One clause of a guard in one tick.
struct ClauseReading {
  std::string text;
  std::optional<double> value;  ///< absent if the fact has none, as without a target
  bool is_flag = false;
  bool holds = false;
  std::string reading;  ///< such as `angle is 53.6 deg, against 10 deg`
};

struct CheckedRule {
  std::string from;  ///< the state that it is written in; for an `any` rule, the leaf that the brain was in
  std::string to;
  bool is_any = false;
  std::string outcome;                 ///< failed, spent, taken, held, revisit or closed
  std::vector<ClauseReading> clauses;  ///< all of them, although the brain stops at the first that fails
  std::string because;                 ///< if it is closed, what kept it out, for a person
};

struct ChildReading {
  std::string name;
  bool current = false;  ///< it was active, and so has the stickiness
  bool chosen = false;
  std::string refused;          ///< `when`, or in a choice that was made `token` or `children`
  std::string token;            ///< that it needs
  std::optional<double> score;  ///< without stickiness; absent unless the parent goes by scores
  double stickiness = 0;
  std::vector<ClauseReading> clauses;  ///< of its `when`
};

/// How a parent judges its children.
struct ChoiceReading {
  std::string state;
  std::string choose;  ///< first, best, random or start
  bool made = false;   ///< in this tick; if not, it is an active parent as the tick began
  std::vector<ChildReading> children;
};

/// How a map of `targeting` judges one combatant.
struct CandidateReading {
  std::string name;
  bool passes = false;
  double score = 0;  ///< without stickiness
  double stickiness = 0;
  std::vector<ClauseReading> clauses;  ///< of `where`
};

/// One token against the combatant's target, as the tick ended.
struct TokenReading {
  std::string name;
  int limit = 0;
  std::vector<std::string> holders;
  std::vector<std::string> waiting;  ///< the next in turn first
};

/// An action that started, or a press that did not start it.
struct PressReading {
  std::string action;
  bool started = false;
  bool is_reaction = false;
  std::string reason;                  ///< a word such as `cooldown`, if it did not start
  std::string because;                 ///< the same for a person
  std::vector<ClauseReading> clauses;  ///< of a `when` that is false
};

struct PoolReading {
  std::string name;
  double amount = 0;
  double max = 0;
};

struct EffectReading {
  std::string name;
  int stacks = 1;
  std::string source;                  ///< empty if it has none
  std::optional<double> seconds_left;  ///< absent if it lasts until it is removed
};

struct StatChange {
  std::string effect;
  std::string kind;  ///< add, increase, multiply or override
  double value = 0;  ///< for each stack
  int stacks = 1;
};

struct StatReading {
  std::string name;
  double value = 0;
  double base = 0;  ///< without effects
  std::vector<StatChange> changes;
  std::string reading;  ///< such as `420 cm/s, from 600 cm/s; chilled x0.7`
};

struct KitReading {
  std::vector<PoolReading> pools;
  std::vector<EffectReading> effects;
  std::vector<StatReading> stats;  ///< the user's own, and those that an effect changes
};

struct TickExplanation {
  ExplainedCombatant who;
  std::int64_t tick = 0;
  double time = 0;
  bool alive = false;  ///< this and the next five are as the tick began
  double health = 0;
  Vec3 at;
  double yaw = 0;
  std::string opening_state;
  double state_time = 0;
  std::string state;  ///< whose tasks ran
  std::string pattern;
  std::optional<TargetReading> target;
  std::vector<CheckedRule> rules;  ///< in the order checked
  std::vector<PressReading> presses;
  KitReading kit;  ///< as the tick began
  Vec2 move;
  bool has_perception = false;
  std::vector<BeliefReading> beliefs;  ///< by name
  std::optional<NoiseReading> noise;   ///< while `heard` holds
  std::vector<std::string> path;       ///< the active states, from the outermost to `state`
  std::vector<ChoiceReading> choices;
  bool retargeted = false;  ///< the candidates were scored in this tick, and not only for this explanation
  std::vector<CandidateReading> candidates;  ///< nearest first; none without a map of `targeting`
  std::vector<TokenReading> tokens;
};

struct StateHistory {
  std::string name;
  std::uint64_t entries = 0;
  double seconds = 0;
};

struct ClauseHistory {
  std::string text;
  std::uint64_t held = 0;     ///< in how many of its rule's checks
  std::optional<double> min;  ///< absent for a flag, or if the fact never had a value
  std::optional<double> max;
  std::string reading;  ///< such as `angle 3 deg to 53.6 deg`
};

struct RuleHistory {
  std::string from;  ///< empty for an `any` rule
  std::string to;
  std::uint64_t checks = 0;
  std::uint64_t taken = 0;
  std::vector<ClauseHistory> clauses;
};

struct PressHistory {
  std::string action;
  std::string reason;  ///< `started`, or why not
  std::string because;
  std::uint64_t times = 0;  ///< a held press counts in each tick
};

struct ChildHistory {
  std::string parent;
  std::string name;
  std::uint64_t checks = 0;  ///< its parent's choices
  std::uint64_t held = 0;    ///< in how many its `when` held
  std::uint64_t chosen = 0;
  std::optional<double> min;  ///< of its score, without stickiness
  std::optional<double> max;
};

struct IntervalExplanation {
  ExplainedCombatant who;
  std::int64_t tick = 0;
  std::int64_t last_tick = 0;  ///< no later than the match's
  double time = 0;
  double last_time = 0;
  std::vector<StateHistory> states;    ///< those it was in, in the brain's order
  std::vector<RuleHistory> rules;      ///< those it checked, in the brain's order
  std::vector<PressHistory> presses;   ///< sorted by action and reason
  std::vector<ChildHistory> children;  ///< of the parents that chose, in the brain's order
};

// Each fails if the match has no such combatant or ends before `tick`, if it is stopped, or if a recording is
// no longer played as it was recorded.

INFINITY_API StudyResult<TickExplanation> explain_tick(const Scenario& scenario, const WhyOptions& options,
                                                       const Execution& execution = {});
INFINITY_API StudyResult<TickExplanation> explain_tick(const Recording& recording, const WhyOptions& options,
                                                       const Execution& execution = {});
INFINITY_API StudyResult<IntervalExplanation> explain_interval(const Scenario& scenario,
                                                               const WhyOptions& options,
                                                               const Execution& execution = {});
INFINITY_API StudyResult<IntervalExplanation> explain_interval(const Recording& recording,
                                                               const WhyOptions& options,
                                                               const Execution& execution = {});

INFINITY_API std::string to_text(const TickExplanation& explanation, const ReportStyle& style = {});
INFINITY_API std::string to_text(const IntervalExplanation& explanation, const ReportStyle& style = {});
INFINITY_API std::string to_json(const TickExplanation& explanation, const ReportStyle& style = {});
INFINITY_API std::string to_json(const IntervalExplanation& explanation, const ReportStyle& style = {});

}  // namespace infinity

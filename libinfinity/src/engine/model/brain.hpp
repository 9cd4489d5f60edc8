#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/model/guard.hpp"
#include "engine/model/kit.hpp"
#include "engine/model/stats.hpp"
#include "engine/model/task.hpp"

namespace infinity {

/// A brain may have this many `once` rules, and this many reactions: each is one bit of a word in State.
inline constexpr int most_latches = 64;

inline constexpr std::size_t deepest_nesting = 16;  ///< states on one path
inline constexpr std::size_t most_children = 64;    ///< of one state
inline constexpr std::size_t most_tokens = 16;      ///< in one brain
inline constexpr std::size_t most_scored = 200;     ///< candidates for one choice of target

/// A transition, or an `any` rule.
struct Rule {
  Guard when;
  StateIndex to = 0;
  bool is_any = false;
  std::int32_t once = none;  ///< its number among the brain's `once` rules
  std::int32_t id = 0;     ///< its number in the brain: the `any` rules first, then each state's transitions
  StateIndex from = none;  ///< the state that it is written in
};

struct Reaction {
  Guard when;
  ActionIndex action = none;  ///< `none` if the character lacks it
  std::string action_name;
};

struct Pattern {
  std::string name;
  std::vector<Task> tasks;
};

/// A task with parameters that are no constants.
struct LiveTask {
  struct Setting {
    std::size_t parameter = 0;
    Expression value;
  };
  std::int32_t pattern = none;  ///< `none` for the state's `do`
  std::size_t position = 0;
  std::vector<Setting> settings;
};

/// A map under `targeting`.
struct TargetScoring {
  bool allies = false;
  Guard where;
  Expression score;
  bool has_otherwise = false;  ///< then Stats::targeting is that rule
  double stickiness = 0;
  std::size_t among = 0;
  bool reads_attacker = false;  ///< it reads `hurt_by_target`, so the last attacker is always a candidate
};

enum class Choose : std::uint8_t { First, Best, Random };

struct TokenSpec {
  std::string name;
  std::int32_t id = 0;  ///< the same for this name in every brain
  std::int32_t limit = 1;
};

/// Most stats cannot change within a state, so each state has its own copy of the brain's `any` rules and
/// reactions, and of its parents' rules, tasks and patterns, with that state's values in them. A guard then
/// compares with a constant, and the leaf alone has all that runs in a tick.
struct BrainState {
  std::string name;
  Stats stats;                      ///< the character's with this state's overrides, finished
  std::vector<Rule> rules;          ///< the `any` rules, then the transitions of each state on `path`
  std::vector<Reaction> reactions;  ///< the same ones in every state
  std::vector<Task> tasks;          ///< the `do` of each state on `path`
  std::vector<Pattern> patterns;    ///< in the order written
  double every = 0;                 ///< seconds for each pattern; at least `shortest_period` if it has any
  bool keep_clock = false;          ///< `clock: keep`, as opposed to `clock: reset`
  std::vector<LiveTask> live_tasks;
  std::vector<OwnStat> own_stats;  ///< sorted by name
  std::vector<LiveStat> live_stats;
  std::shared_ptr<const TargetScoring> scoring;  ///< null unless `targeting` is a map

  std::vector<StateIndex> path;  ///< from the outermost state to itself
  std::vector<StateIndex> children;
  std::int32_t descendants = 0;     ///< they follow it in Brain::states
  std::size_t first_task = 0;       ///< where its own `do` begins in `tasks`
  StateIndex pattern_owner = none;  ///< the state on `path` that `patterns` are written in
  std::size_t pattern_memory = 0;   ///< where a pattern's tasks begin in Mind::tasks

  StateIndex start = none;  ///< the child to enter; without one it chooses
  Choose choose = Choose::First;
  double rethink = 0;  ///< seconds; 0 for never
  double stickiness = 0;

  // These are compiled for use in any state.
  Guard when;
  Expression score;
  std::string score_text;     ///< as written, if it is
  std::int32_t token = none;  ///< into Brain::tokens
  Outcomes on_enter;
  Outcomes on_exit;

  std::size_t depth() const { return path.size() - 1; }
  StateIndex parent() const { return path.size() > 1 ? path[path.size() - 2] : none; }
};

/// A brain, compiled for one character type.
struct Brain {
  std::string name;
  std::vector<BrainState> states;  ///< in the order written, each before those inside it; at least one
  StateIndex start = 0;
  StateIndex fallback = 0;  ///< the leaf to start in if no child of `start` can be entered; it needs no token
  bool is_plain = true;     ///< no state has children, a `when`, a token or outcomes
  std::vector<TokenSpec> tokens;  ///< sorted by name

  /// Whether `inner` is `outer` or lies inside it.
  bool contains(StateIndex outer, StateIndex inner) const {
    return inner >= outer && inner <= outer + states[outer].descendants;
  }
};

}  // namespace infinity

#pragma once

#include <string>
#include <vector>

#include "engine/model/guard.hpp"
#include "engine/model/kit.hpp"
#include "engine/model/stats.hpp"
#include "engine/model/task.hpp"

namespace infinity {

/// A brain may have this many `once` rules, and this many reactions: each is one bit of a word in State.
inline constexpr int most_latches = 64;

/// A transition, or an `any` rule.
struct Rule {
  Guard when;
  StateIndex to = 0;
  bool is_any = false;
  std::int32_t once = none;  ///< its number among the brain's `once` rules
  std::int32_t id = 0;  ///< its number in the brain: the `any` rules first, then each state's transitions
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

/// Most stats cannot change within a state, so each state has its own copy of the brain's `any` rules and
/// reactions with that state's values in them, and a guard compares with a constant.
struct BrainState {
  std::string name;
  Stats stats;                      ///< the character's with this state's overrides, finished
  std::vector<Rule> rules;          ///< the `any` rules, then its own transitions
  std::vector<Reaction> reactions;  ///< the same ones in every state
  std::vector<Task> tasks;          ///< `do`, which runs before the pattern's tasks
  std::vector<Pattern> patterns;    ///< in the order written
  double every = 0;                 ///< seconds for each pattern; at least `shortest_period` if it has any
  bool keep_clock = false;          ///< `clock: keep`, as opposed to `clock: reset`
  std::vector<LiveTask> live_tasks;
  std::vector<OwnStat> own_stats;  ///< sorted by name
  std::vector<LiveStat> live_stats;
};

/// A brain, compiled for one character type.
struct Brain {
  std::string name;
  std::vector<BrainState> states;  ///< in the order written; at least one
  StateIndex start = 0;
};

}  // namespace infinity

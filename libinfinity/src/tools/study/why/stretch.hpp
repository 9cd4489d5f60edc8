#pragma once

#include <vector>

#include "tools/study/watch/clause_record.hpp"
#include "tools/study/why/viewing.hpp"

namespace infinity {

struct StateStay {
  std::string name;
  std::uint64_t entries = 0;
  double seconds = 0;
};

struct RuleHistory {
  std::int32_t id = 0;
  std::string from;  ///< empty for an `any` rule
  std::string to;
  Guard guard;
  std::uint64_t taken = 0;
  GuardRecord record;
  std::uint64_t checks = 0;
};

struct PressHistory {
  std::string action;
  std::string reason;  ///< `started`, or why not
  std::string because;
  std::uint64_t times = 0;  ///< a held press counts in each tick
};

/// What one combatant considered and did over consecutive ticks.
struct StretchExplanation {
  Protagonist who;
  Ticks tick = 0;
  Ticks last_tick = 0;  ///< no later than the match's
  double time = 0;
  double last_time = 0;
  std::vector<StateStay> states;      ///< those it was in, in the brain's order
  std::vector<RuleHistory> rules;     ///< those it checked, in the brain's order
  std::vector<PressHistory> presses;  ///< sorted by action and reason
};

/// Both ticks are included. Throws a Refusal if the match has no such combatant, or ends before `first`.
StretchExplanation explain_stretch(const Viewing& viewing, std::string_view who, Ticks first, Ticks last);

}  // namespace infinity

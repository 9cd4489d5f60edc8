#pragma once

// What was counted in one match, or summed over many.

#include <array>
#include <map>
#include <string_view>

#include "infinity/diagnose.hpp"
#include "tools/study/diagnose/brain_roles.hpp"
#include "tools/study/diagnose/occupation.hpp"
#include "tools/study/watch/clause_record.hpp"

namespace infinity {

/// One occurrence of a symptom.
struct Episode {
  std::uint64_t seed = 0;
  std::string who;  ///< empty while there has been none
  Ticks tick = 0;
  Ticks last_tick = 0;
  double size = 0;                  ///< the largest is the one shown; of equals, the first
  double value = 0;                 ///< a number that its kind of finding quotes
  std::vector<std::int32_t> rules;  ///< the ids of those involved
  Vec3 at;
  TypeIndex type = none;    ///< of `who`
  StateIndex state = none;  ///< for a symptom that is counted over all states
  std::string other;        ///< the target, the attacker or the body in the way
  std::vector<Occupation> occupations;
};

struct StateCounts {
  Usage usage;
  Ticks ticks = 0;
  Ticks longest_clock = 0;  ///< kept only for a state with patterns
  std::vector<Usage> patterns;

  // Complete only if it was never entered.
  GuardRecord when;
  std::uint64_t lacked_token = 0;
  std::uint64_t lost = 0;  ///< choices in which its `when` held, and a sibling came before it
  Episode nearest_loss;    ///< its `value` is its score, `size` its lead, and `state` the winner
};

/// A guard's record is complete only if what it guards never happened.
struct RuleTally {
  Usage usage;
  GuardRecord record;
  std::uint64_t closed = 0;  ///< times that its guard held, and its state could not be entered
};

struct GuardedPress {
  const Guard* when = nullptr;
  GuardRecord record;
};

struct ActionCounts {
  Usage usage;
  std::map<std::string_view, GuardedPress> guarded;  ///< by the text of `when`; complete like a rule's record
  std::uint64_t attacks = 0;  ///< uses that could do damage, on a target that was alive at their release
  std::uint64_t hits = 0;
};

/// In the shape of a BrainRole.
struct BrainCounts {
  std::vector<StateCounts> states;
  std::vector<RuleTally> rules;
  std::vector<ActionCounts> actions;
};

struct Symptom {
  FindingKind kind = FindingKind::Stall;
  std::int32_t brain = 0;      ///< `none` if it is about the whole match
  StateIndex state = 0;        ///< `none` if it is counted over all states
  std::int32_t action = none;  ///< into the BrainRole's
  std::int32_t cause = 0;      ///< a MissCause, a Blockage or a Distraction

  friend auto operator<=>(const Symptom&, const Symptom&) = default;
};

struct SymptomCounts {
  Usage usage;
  std::uint64_t chances =
      0;  ///< for a symptom that is judged as a share: all attempts, or those in futile runs
  std::array<std::uint64_t, 6> obstacles{};  ///< of dropped taps, by Obstacle
  Episode worst;

  void add(Episode episode);
};

struct Evidence {
  std::vector<BrainCounts> brains;
  std::map<Symptom, SymptomCounts> symptoms;
};

Evidence blank_evidence(const BrainRoles& roles);

/// Matches come in the order of their seeds. In `match`, no Usage counts matches yet.
void add_match(Evidence& total, const Evidence& match);

}  // namespace infinity

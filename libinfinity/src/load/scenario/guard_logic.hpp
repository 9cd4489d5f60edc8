#pragma once

// What can be proved about guards from their compiled clauses. A clause that is not understood may be true or
// false at any time, so nothing is ever proved from it.

#include <optional>
#include <string>

#include "engine/model/model.hpp"

namespace infinity {

/// Pairs of rules to compare for one scenario. It keeps a generated brain with thousands of rules in a state
/// quick to load; the rest of them are not checked for shadowing.
inline constexpr std::int64_t most_rule_pairs = 20'000;

/// Whose guard it is, and the state in which it is checked: `none` if that can be any.
struct GuardSite {
  const CharacterType& type;
  StateIndex state;
};

bool can_hold(const Guard& guard, const GuardSite& site);

/// Completes "it can never hold: ...". Nothing if it may hold.
std::optional<std::string> why_impossible(const Guard& guard, const GuardSite& site);

/// Whether `consequence` is sure to hold whenever `premise` does.
bool implies(const Guard& premise, const Guard& consequence, const GuardSite& site);

/// Whether no `when` or token can keep a brain that is in `from` out of `to`.
bool always_enters(const Brain& brain, StateIndex from, StateIndex to);

/// Whether an earlier rule of the site's state is sure to end the scan whenever a later one could fire.
bool shadows(const Rule& earlier, const Rule& later, const GuardSite& site);

}  // namespace infinity

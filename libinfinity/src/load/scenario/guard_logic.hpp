#pragma once

// What can be proved about guards from their compiled clauses. A clause that is not understood may be true or
// false at any time, so nothing is ever proved from it.

#include <optional>
#include <string>

#include "engine/model/model.hpp"

namespace infinity {

/// Whose guard it is, and the state in which it is checked.
struct GuardSite {
  const CharacterType& type;
  StateIndex state;
};

bool can_hold(const Guard& guard, const GuardSite& site);

/// Completes "it can never hold: ...". Nothing if it may hold.
std::optional<std::string> why_impossible(const Guard& guard, const GuardSite& site);

/// Whether `consequence` is sure to hold whenever `premise` does.
bool implies(const Guard& premise, const Guard& consequence, const GuardSite& site);

}  // namespace infinity

#pragma once

#include <optional>

#include "engine/brain/senses.hpp"

namespace infinity {

/// The value of a clause's fact, with a flag as 0 or 1; nothing if it is about a target and there is none.
std::optional<double> fact_value(const Senses& senses, const Clause& clause);

/// Whether a clause holds, given its fact's value.
bool clause_holds(const Clause& clause, std::optional<double> value);

/// Checks the clauses in order and stops at the first that fails.
bool clauses_hold(const Senses& senses, const Guard& guard);

/// False for most guards that do not hold, and for none that does.
inline bool may_hold(const Senses& senses, const Guard& guard) {
  return (senses.flags() & guard.flags_asked) == guard.flags_wanted &&
         senses.distance_squared() <= guard.within_squared;
}

inline bool holds(const Senses& senses, const Guard& guard) {
  return may_hold(senses, guard) && clauses_hold(senses, guard);
}

}  // namespace infinity

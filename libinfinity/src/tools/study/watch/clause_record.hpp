#pragma once

// What the clauses of a guard read over many checks, and which of them kept it from holding.

#include <optional>
#include <string>
#include <vector>

#include "engine/brain/senses.hpp"

namespace infinity {

/// The failed check that came nearest to holding. Of equals, the earliest stays.
struct NearestCheck {
  std::optional<double> value;  ///< of `measured_fact`
  double needed = 0;
  std::uint64_t seed = 0;
  std::string who;  ///< empty until a check fails
  Ticks tick = 0;
};

struct ClauseRecord {
  std::uint64_t checks = 0;
  std::uint64_t held = 0;
  std::uint64_t failed_alone = 0;  ///< while every other clause of its guard held
  double least = unlimited;        ///< of `measured_fact`; above `most` while it has had no value
  double most = -unlimited;
  NearestCheck nearest;
  NearestCheck nearest_alone;
};

/// One for each clause, from the first check on.
using GuardRecord = std::vector<ClauseRecord>;

/// The fact that a clause is about. One of a host's has its own name and unit.
FactDescriptor fact_of(const Model& model, const Clause& clause);

/// The number behind a clause: its own fact, `angle` for `facing`, or the left side of a formula's
/// comparison. Other flags have none.
std::optional<FactDescriptor> measured_fact(const Model& model, const Clause& clause);

/// The value of `measured_fact`, if it has one now. `value` is that of the clause's own fact.
std::optional<double> measure(const Senses& senses, const Clause& clause, std::optional<double> value);

/// What the clause compares `measured_fact` with.
double needed_by(const Senses& senses, const Clause& clause);

/// Checks every clause, even after one has failed.
void record_check(const Senses& senses, const Guard& guard, GuardRecord& record);

void add_later(GuardRecord& record, const GuardRecord& later);

/// The clause most to blame: one that never held or, failing that, the one that most often failed alone.
/// The record must not be empty.
std::size_t blocking_clause(const GuardRecord& record);

/// Prefers the checks at which nothing else was in the way.
inline const NearestCheck& nearest_check(const ClauseRecord& record) {
  return record.held > 0 && record.failed_alone > 0 ? record.nearest_alone : record.nearest;
}

}  // namespace infinity

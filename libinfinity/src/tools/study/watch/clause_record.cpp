#include "tools/study/watch/clause_record.hpp"

#include <algorithm>
#include <tuple>

#include "engine/brain/guards.hpp"

namespace infinity {
namespace {

double shortfall(const NearestCheck& check) {
  return check.value ? std::abs(*check.value - check.needed) : unlimited;
}

void keep_nearer(NearestCheck& kept, const NearestCheck& later) {
  if (later.slot != none && (kept.slot == none || shortfall(later) < shortfall(kept))) kept = later;
}

}  // namespace

std::optional<Fact> measured_fact(const Clause& clause) {
  if (clause.fact == Fact::Facing) return Fact::Angle;
  return descriptor_of(clause.fact).is_flag ? std::nullopt : std::optional(clause.fact);
}

std::optional<double> measure(const Senses& senses, const Clause& clause) {
  if (clause.fact == Fact::Facing) return fact_value(senses, {.fact = Fact::Angle});
  return measured_fact(clause) ? fact_value(senses, clause) : std::nullopt;
}

double needed_by(const Senses& senses, const Clause& clause) {
  return clause.fact == Fact::Facing ? senses.state().stats.rotate_threshold : clause.value;
}

void record_check(const Senses& senses, const Guard& guard, GuardRecord& record) {
  record.resize(guard.clauses.size());
  NearestCheck check{
      .seed = senses.world().state.seed, .slot = senses.slot(), .tick = senses.world().state.tick};
  int failures = 0;
  ClauseRecord* failed = nullptr;
  for (std::size_t i = 0; i < record.size(); ++i) {
    const Clause& clause = guard.clauses[i];
    ClauseRecord& entry = record[i];
    ++entry.checks;
    const std::optional<double> value = fact_value(senses, clause);
    const std::optional<double> measured =
        measured_fact(clause) == clause.fact ? value : measure(senses, clause);
    if (measured) {
      entry.least = std::min(entry.least, *measured);
      entry.most = std::max(entry.most, *measured);
    }
    if (clause_holds(clause, value)) {
      ++entry.held;
      continue;
    }
    check.value = measured;
    check.needed = needed_by(senses, clause);
    keep_nearer(entry.nearest, check);
    ++failures;
    failed = &entry;
  }
  if (failures != 1) return;
  ++failed->failed_alone;
  keep_nearer(failed->nearest_alone, check);
}

void add_later(GuardRecord& record, const GuardRecord& later) {
  record.resize(std::max(record.size(), later.size()));
  for (std::size_t i = 0; i < later.size(); ++i) {
    record[i].checks += later[i].checks;
    record[i].held += later[i].held;
    record[i].failed_alone += later[i].failed_alone;
    record[i].least = std::min(record[i].least, later[i].least);
    record[i].most = std::max(record[i].most, later[i].most);
    keep_nearer(record[i].nearest, later[i].nearest);
    keep_nearer(record[i].nearest_alone, later[i].nearest_alone);
  }
}

std::size_t blocking_clause(const GuardRecord& record) {
  const auto blame = [](const ClauseRecord& clause) {
    return std::tuple(clause.held == 0, clause.failed_alone, clause.checks - clause.held);
  };
  const auto worst = std::max_element(record.begin(), record.end(),
                                      [&](const auto& a, const auto& b) { return blame(a) < blame(b); });
  return static_cast<std::size_t>(worst - record.begin());
}

}  // namespace infinity

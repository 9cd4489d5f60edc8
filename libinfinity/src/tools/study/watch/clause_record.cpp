#include "tools/study/watch/clause_record.hpp"

#include <algorithm>
#include <tuple>

#include "engine/brain/guards.hpp"
#include "engine/brain/values.hpp"
#include "infinity/registry.hpp"

namespace infinity {
namespace {

double shortfall(const NearestCheck& check) {
  return check.value ? std::abs(*check.value - check.needed) : unlimited;
}

/// `who` is given apart, so that the name is copied only when the check is kept.
void keep_nearer(NearestCheck& kept, const NearestCheck& later, const std::string& who) {
  if (who.empty() || (!kept.who.empty() && !(shortfall(later) < shortfall(kept)))) return;
  kept = later;
  kept.who = who;
}

}  // namespace

FactDescriptor fact_of(const Model& model, const Clause& clause) {
  if (clause.fact != Fact::Host) return descriptor_of(clause.fact);
  const HostFact& fact = model.registry->facts[clause.subject];
  return {.name = fact.name, .is_flag = fact.is_flag, .unit = fact.unit, .about_target = fact.about_target};
}

std::optional<FactDescriptor> measured_fact(const Model& model, const Clause& clause) {
  if (clause.fact == Fact::Facing) return descriptor_of(Fact::Angle);
  if (clause.formula && !clause.formula->left_text.empty())
    return FactDescriptor{.name = clause.formula->left_text, .unit = clause.formula->unit};
  const FactDescriptor fact = fact_of(model, clause);
  return fact.is_flag ? std::nullopt : std::optional(fact);
}

std::optional<double> measure(const Senses& senses, const Clause& clause, std::optional<double> value) {
  if (clause.fact == Fact::Facing) return fact_value(senses, {.fact = Fact::Angle});
  if (clause.formula && !clause.formula->left_text.empty()) {
    const bool has_right = sensed_value(senses, clause.formula->right).has_value();
    return has_right ? sensed_value(senses, clause.formula->left) : std::nullopt;
  }
  return fact_of(senses.world().model, clause).is_flag ? std::nullopt : value;
}

double needed_by(const Senses& senses, const Clause& clause) {
  if (clause.formula) return sensed_value(senses, clause.formula->right).value_or(0);
  return clause.fact == Fact::Facing ? senses.stats().rotate_threshold : clause.value;
}

void record_check(const Senses& senses, const Guard& guard, GuardRecord& record) {
  record.resize(guard.clauses.size());
  NearestCheck check{.seed = senses.world().state.seed, .tick = senses.world().state.tick};
  int failures = 0;
  ClauseRecord* failed = nullptr;
  for (std::size_t i = 0; i < record.size(); ++i) {
    const Clause& clause = guard.clauses[i];
    ClauseRecord& entry = record[i];
    ++entry.checks;
    const std::optional<double> value = fact_value(senses, clause);
    const std::optional<double> measured = measure(senses, clause, value);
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
    keep_nearer(entry.nearest, check, senses.self().name);
    ++failures;
    failed = &entry;
  }
  if (failures != 1) return;
  ++failed->failed_alone;
  keep_nearer(failed->nearest_alone, check, senses.self().name);
}

void add_later(GuardRecord& record, const GuardRecord& later) {
  record.resize(std::max(record.size(), later.size()));
  for (std::size_t i = 0; i < later.size(); ++i) {
    record[i].checks += later[i].checks;
    record[i].held += later[i].held;
    record[i].failed_alone += later[i].failed_alone;
    record[i].least = std::min(record[i].least, later[i].least);
    record[i].most = std::max(record[i].most, later[i].most);
    keep_nearer(record[i].nearest, later[i].nearest, later[i].nearest.who);
    keep_nearer(record[i].nearest_alone, later[i].nearest_alone, later[i].nearest_alone.who);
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

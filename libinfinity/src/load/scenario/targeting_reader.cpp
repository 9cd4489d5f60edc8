#include "load/scenario/targeting_reader.hpp"

#include <algorithm>

#include "load/scenario/expression_reader.hpp"
#include "load/scenario/map_reader.hpp"

namespace infinity {
namespace {

bool reads_attacker(const Expression& expression) {
  return std::any_of(expression.code.begin(), expression.code.end(), [](const Instruction& step) {
    return step.op == Op::Read && step.reading.fact == Fact::HurtByTarget;
  });
}

}  // namespace

bool take_targeting_map(const Entry& entry, StatScope& scope, Reader& reader) {
  if (entry.name != "targeting") return false;
  scope.targeting = entry.value->kind == NodeKind::Map ? entry.value.get() : nullptr;
  if (scope.targeting == nullptr) return false;
  const MapReader map{scope.targeting, entry.name, reader.format().targeting, reader};
  scope.written.targeting = static_cast<Targeting>(static_cast<int>(map.given("otherwise").value_or(0)));
  return true;
}

std::shared_ptr<const TargetScoring> read_targeting(const BrainScope& scope, Reader& reader) {
  if (scope.stats.targeting == nullptr) return nullptr;
  const MapReader map{scope.stats.targeting, "targeting", reader.format().targeting, reader};
  TargetScoring scoring{.allies = map.number("team") == 1,
                        .where = read_guard(map["where"], scope, reader),
                        .score = read_expression(map["score"], map.described("score"),
                                                 {.stats = &scope.stats, .brain = &scope}, reader)
                                     .value_or(Expression{}),
                        .has_otherwise = map["otherwise"] != nullptr,
                        .stickiness = map.number("stickiness"),
                        .among = static_cast<std::size_t>(map.number("among"))};
  const std::vector<Clause>& clauses = scoring.where.clauses;
  scoring.reads_attacker =
      reads_attacker(scoring.score) || std::any_of(clauses.begin(), clauses.end(), [](const Clause& clause) {
        return clause.formula ? reads_attacker(clause.formula->whole) : clause.fact == Fact::HurtByTarget;
      });
  return std::make_shared<const TargetScoring>(std::move(scoring));
}

}  // namespace infinity

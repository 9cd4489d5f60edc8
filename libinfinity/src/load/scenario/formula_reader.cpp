#include "load/scenario/formula_reader.hpp"

#include "load/scenario/expression_reader.hpp"

namespace infinity {
namespace {

static_assert(static_cast<int>(Op::NotEqual) == static_cast<int>(Comparison::NotEqual));

/// Sets the clause's fact, if the part is one of its own that a plain clause can read.
bool take_fact(const ParsedExpression& parsed, const ExpressionPart& part, Clause& clause) {
  const Reading& reading = parsed.code[part.first].reading;
  if (part.op != Op::Read || reading.of != Party::Self || reading.fact > Fact::Host || reading.names_action)
    return false;
  if (reading.fact < Fact::Host && descriptor_of(reading.fact).about_match) return false;
  clause.fact = reading.fact;
  clause.host_subject = reading.host_subject;
  clause.subject = reading.subject;
  clause.second = reading.second;
  return true;
}

Clause clause_of(const ParsedExpression& parsed, const ExpressionPart& whole, std::string_view text) {
  const auto text_of = [&](const ExpressionPart& part) {
    return std::string{text.substr(part.begin, part.end - part.begin)};
  };
  Clause clause{.negated = whole.op == Op::Not, .text = text_of(whole)};
  const ExpressionPart& part = clause.negated ? whole.operands.front() : whole;
  if (take_fact(parsed, part, clause)) return clause;

  Formula formula{.whole = parsed.expression_of(part)};
  if (part.op <= Op::NotEqual) {
    const ExpressionPart& left = part.operands.front();
    formula.right = parsed.expression_of(part.operands.back());
    if (formula.right.is_constant() && take_fact(parsed, left, clause)) {
      clause.comparison = static_cast<Comparison>(part.op);
      clause.value = formula.right.constant;
      return clause;
    }
    formula.left_text = text_of(left);
    formula.left = parsed.expression_of(left);
    formula.unit = left.unit;
  } else {
    for (const ExpressionPart& operand : part.operands)
      formula.parts.push_back(clause_of(parsed, operand, text));
  }
  clause.fact = Fact::Formula;
  clause.formula = std::make_shared<const Formula>(std::move(formula));
  return clause;
}

}  // namespace

std::vector<Clause> read_formula(const Node& node, const ExpressionScope& scope, Reader& reader) {
  std::vector<Clause> clauses;
  const auto parsed = parse_node(node, scope, reader);
  if (!parsed) return clauses;
  // Each level of nesting keeps a copy of what is inside it.
  reader.diagnostics().count_expansion(parsed->code.size() * parsed->code.size() / 64, node.at);
  const ExpressionPart& whole = parsed->whole;
  for (const ExpressionPart& part : whole.op == Op::And ? std::span(whole.operands) : std::span(&whole, 1))
    clauses.push_back(clause_of(*parsed, part, node.text));
  return clauses;
}

void compare_with(Clause& clause, const Expression& right, const FactDescriptor& fact) {
  if (right.is_constant()) return;
  const Instruction read{
      .op = Op::Read,
      .reading = {.fact = clause.fact, .host_subject = clause.host_subject, .subject = clause.subject}};
  Formula formula{.whole = right, .left_text = std::string{fact.name}, .right = right, .unit = fact.unit};
  formula.left.code.push_back(read);
  formula.whole.code.insert(formula.whole.code.begin(), read);
  formula.whole.code.push_back(comparison_of(static_cast<Op>(clause.comparison), fact.unit));
  clause = {.fact = Fact::Formula,
            .negated = clause.negated,
            .text = std::move(clause.text),
            .formula = std::make_shared<const Formula>(std::move(formula))};
}

}  // namespace infinity

#include "load/scenario/expression_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "load/scenario/expression_names.hpp"
#include "load/text/text.hpp"

namespace infinity {
namespace {

/// What is neither is left to `Reader::number`, which knows the usual slips in a number.
bool is_more_than_a_number(const Node& node, const Parameter& parameter) {
  if (node.kind != NodeKind::Scalar || node.text.empty() || parameter.words_only || parameter.is_flag)
    return false;
  const Names words = keys::words_in(parameter);
  if (parse_quantity(node.text) || std::find(words.begin(), words.end(), node.text) != words.end())
    return false;
  return node.text.find_first_of("+-*/()<>=") != std::string::npos ||
         (continues_name(node.text.front()) && !is_digit(node.text.front()));
}

std::optional<Expression> as_constant(std::optional<double> value) {
  return value ? std::optional(Expression{.constant = *value}) : std::nullopt;
}

}  // namespace

Token number_token(std::string_view text) {
  constexpr std::size_t longest_tail = 16;  // an exponent, spaces and a unit
  const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
  for (std::size_t length = std::min(digits + longest_tail, text.size()); length >= digits; --length) {
    if (text[length - 1] == ' ' || (length < text.size() && continues_name(text[length]))) continue;
    const std::optional<Quantity> quantity = parse_quantity(text.substr(0, length));
    if (!quantity) continue;
    if (!std::isfinite(quantity->value)) return {.error = SyntaxError{0, "this number is too large"}};
    return {length, {.value = quantity->value}, quantity->unit.value_or(Unit::Number)};
  }
  const std::string_view written = text.substr(0, digits + leading_name(text.substr(digits)).size());
  return {.error = SyntaxError{0, fmt::format("{} is not a number with a known unit", in_quotes(written))}};
}

std::optional<ParsedExpression> parse_node(const Node& node, const ExpressionScope& scope, Reader& reader) {
  const auto locate = [&](std::size_t offset) {
    Location start = node.at;
    start.column += node.quoted ? 1 : 0;
    return TextCursor{node.text, start}.locate(offset);
  };
  const auto name = [&](std::string_view text) {
    return name_token(text, locate(static_cast<std::size_t>(text.data() - node.text.data())),
                      node.at.source->built_in, scope, reader);
  };
  ParsedExpression parsed = parse_expression(node.text, {number_token, name, scope.is_magnitude});
  reader.diagnostics().count_expansion(1 + parsed.code.size(), node.at);
  if (!parsed.error) return parsed;
  const bool may_be_split = parsed.error->is_unclosed && !node.quoted;
  reader.diagnostics().error(
      locate(parsed.error->offset),
      parsed.error->message +
          (may_be_split ? "; inside {...} or [...] a comma ends a value, so quote the expression" : ""));
  return std::nullopt;
}

std::optional<Expression> read_expression(const Node* node, const Parameter& parameter,
                                          const ExpressionScope& scope, Reader& reader) {
  if (node == nullptr) return std::nullopt;
  if (!is_more_than_a_number(*node, parameter)) return as_constant(reader.number(node, parameter));
  const std::optional<ParsedExpression> parsed = parse_node(*node, scope, reader);
  if (!parsed) return std::nullopt;
  // A plain number, such as a score or a counter, may be a measure of anything.
  if (parameter.unit != Unit::Number && has_dimension(parsed->whole.unit) &&
      parsed->whole.unit != parameter.unit) {
    reader.mismatch(*node, parameter.name, describe(parameter.unit));
    return std::nullopt;
  }
  Expression expression = parsed->expression_of(parsed->whole);
  if (scope.stats != nullptr && scope.stats->is_open) return std::nullopt;
  if (expression.is_constant() && !reader.in_range(expression.constant, *node, parameter))
    return std::nullopt;
  expression.low = parameter.low;
  expression.high = parameter.high;
  return expression;
}

std::optional<Expression> read_magnitude(const Node* node, const Parameter& parameter, ExpressionScope scope,
                                         Reader& reader) {
  scope.is_magnitude = true;
  return read_expression(node, parameter, scope, reader);
}

std::optional<Expression> read_setting(const Node* node, const Parameter& parameter,
                                       const ExpressionScope& scope, Reader& reader) {
  if (node == nullptr) return std::nullopt;
  const std::string_view text = trimmed(node->text);
  if (!is_more_than_a_number(*node, parameter)) return as_constant(reader.number(node, parameter));
  if (!is_plain_value(text, *scope.stats, reader)) return read_expression(node, parameter, scope, reader);
  const std::optional<double> value = read_value(node, parameter, *scope.stats, reader);
  const std::string_view stat = stat_in_plain_value(text).value_or("");
  suggest_max_health(stat, node->at, reader);
  if (!value || !can_change(stat, *scope.stats, reader)) return as_constant(value);
  std::optional<Expression> expression = compile_plain_value(text, node->at, scope, reader);
  if (expression) {
    expression->low = parameter.low;
    expression->high = parameter.high;
  }
  return expression;
}

std::optional<double> read_constant(const Node* node, const Parameter& parameter, const StatScope& stats,
                                    Reader& reader) {
  const std::optional<Expression> value =
      read_setting(node, parameter, {.stats = &stats, .is_at_load = true}, reader);
  if (value && value->is_constant()) return value->constant;
  if (value)
    reader.error(
        *node, in_quotes(parameter.name) + " is settled at load, so it can read only the character's stats");
  return std::nullopt;
}

Expression read_condition(const Node* node, ExpressionScope scope, Reader& reader) {
  scope.is_magnitude = false;
  Expression all{.constant = 1};
  for (const Node* guard : one_or_many(node)) {
    if (guard->kind != NodeKind::Scalar) {
      reader.error(*guard, "a guard is text such as 'distance < 200', not " + describe(*guard));
    } else if (const std::optional<ParsedExpression> parsed = parse_node(*guard, scope, reader)) {
      if (!all.code.empty())
        all.code.push_back({.op = Op::And, .skip = static_cast<std::int32_t>(parsed->code.size())});
      all.code.insert(all.code.end(), parsed->code.begin(), parsed->code.end());
    }
  }
  return all.code.size() == 1 && all.code[0].op == Op::Constant ? Expression{.constant = all.code[0].value}
                                                                : all;
}

bool is_plain_value(std::string_view text, const StatScope& stats, const Reader& reader) {
  const std::optional<std::string_view> stat = stat_in_plain_value(text);
  return stat && (stat->empty() || find_stat(*stat, stats, reader) || !is_fact_or_pool(*stat, reader));
}

std::optional<Expression> compile_plain_value(std::string_view text, const Location& at,
                                              ExpressionScope scope, Reader& reader) {
  scope.is_plain = true;
  const auto parsed =
      parse_node({.kind = NodeKind::Scalar, .at = at, .text = std::string{text}}, scope, reader);
  return parsed ? std::optional(parsed->expression_of(parsed->whole)) : std::nullopt;
}

bool can_change(std::string_view stat, const StatScope& stats, const Reader& reader) {
  const Declared& declared = reader.declared();
  if (stats.is_for_any_state && index_in(declared.overridden, stat) != none) return true;
  if (declared.modified.empty() && declared.set.empty() && stats.live.empty()) return false;
  const std::optional<StatId> id = find_stat_id(stat, &stats, reader);
  const auto is_it = [&](const LiveStat& live) { return live.stat == id; };
  return id && (index_in(declared.modified, stat) != none || index_in(declared.set, stat) != none ||
                std::any_of(stats.live.begin(), stats.live.end(), is_it));
}

void suggest_max_health(std::string_view stat, const Location& at, Reader& reader) {
  if (stat == "health" && !at.source->built_in)
    reader.diagnostics().warning(
        at, "here 'health' is the maximum; write 'max_health', or 'self.health' for what is left");
}

}  // namespace infinity

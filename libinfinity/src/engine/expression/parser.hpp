#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/model/expression.hpp"
#include "infinity/unit.hpp"

namespace infinity {

struct SyntaxError {
  std::size_t offset = 0;  ///< in bytes
  std::string message;
  bool is_unclosed = false;  ///< the text ended inside a function's parentheses
};

/// A number or a name.
struct Token {
  std::size_t length = 0;
  Instruction instruction;  ///< a Constant, a Read or a ReadWith
  Unit unit = Unit::Number;
  bool is_flag = false;
  std::optional<SyntaxError> error;  ///< with its offset from the token's start
};

/// What the words of an expression mean where it is written.
struct Lexicon {
  /// Each gets the text from the token's start to the expression's end.
  std::function<Token(std::string_view)> number;
  std::function<Token(std::string_view)> name;
  bool allows_random = false;
};

/// A piece of an expression, whose code can run alone.
struct ExpressionPart {
  std::size_t begin = 0;  ///< in the text
  std::size_t end = 0;
  std::size_t first = 0;  ///< in the code
  std::size_t last = 0;   ///< one past it
  Op op = Op::Constant;   ///< the outermost
  Unit unit = Unit::Number;
  bool is_flag = false;
  std::vector<ExpressionPart> operands;  ///< of `and`, `or`, `not` and a comparison
};

struct ParsedExpression {
  std::vector<Instruction> code;
  ExpressionPart whole;
  std::optional<SyntaxError> error;  ///< the first; with one, the rest means nothing

  Expression expression_of(const ExpressionPart& part) const;
};

/// Compiles an expression, and folds what cannot change.
ParsedExpression parse_expression(std::string_view text, const Lexicon& lexicon);

/// Whether a unit is more than a plain number, which may stand for any.
constexpr bool has_dimension(Unit unit) {
  return unit != Unit::Number && unit != Unit::Count && unit != Unit::Share;
}

/// Times within a nanosecond count as equal, so that `3 * 0.1s`, which is a little over 0.3, is not a tick
/// late.
constexpr Instruction comparison_of(Op op, Unit unit) {
  return {.op = op, .value = unit == Unit::Duration ? 1e-9 : 0};
}

/// Whether a name can go on with this byte.
constexpr bool continues_name(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
         static_cast<unsigned char>(c) >= 0x80;
}

/// The name that a text starts with, up to a dot; empty if there is none.
constexpr std::string_view leading_name(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size() && continues_name(text[length])) ++length;
  return text.substr(0, length);
}

std::vector<std::string_view> function_names();

}  // namespace infinity

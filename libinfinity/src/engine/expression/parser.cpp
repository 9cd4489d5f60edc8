#include "engine/expression/parser.hpp"

#include <algorithm>
#include <array>

#include "engine/expression/evaluate.hpp"

namespace infinity {
namespace {

using Part = ExpressionPart;

struct Function {
  std::string_view name;
  std::size_t arguments;
  std::array<Op, 3> after;  ///< what follows each argument's code; Constant for nothing
  bool keeps_unit = true;
  bool takes_more = false;
};

constexpr auto functions = std::to_array<Function>({
    {"min", 2, {Op::Constant, Op::Min, Op::Min}, true, true},
    {"max", 2, {Op::Constant, Op::Max, Op::Max}, true, true},
    {"clamp", 3, {Op::Constant, Op::Max, Op::Min}},
    {"abs", 1, {Op::Abs}},
    {"floor", 1, {Op::Floor}},
    {"sqrt", 1, {Op::Sqrt}, false},
    {"pow", 2, {Op::Constant, Op::Pow}, false},
    {"if", 3, {Op::SkipUnless, Op::Skip, Op::Constant}},
    {"random", 2, {Op::Constant, Op::Random}},
});

/// In the order of Op.
constexpr std::array<std::string_view, 6> comparison_signs{"<", "<=", ">", ">=", "==", "!="};

struct NoFacts {
  static std::optional<double> read(const Reading& /*reading*/, double /*argument*/) { return 0; }
  static double draw() { return 0; }
};

/// Recursive descent. After an error it is at the end of the text, so every loop stops.
class ExpressionParser {
 public:
  ExpressionParser(std::string_view text, const Lexicon& lexicon) : text_(text), lexicon_(lexicon) {}

  ParsedExpression parse() {
    const auto starts_character = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; };
    if (static_cast<std::size_t>(std::count_if(text_.begin(), text_.end(), starts_character)) >
        longest_expression) {
      fail(0, "this expression is over the limit of " + std::to_string(longest_expression) + " characters");
    }
    out_.whole = either();
    if (!rest().empty()) fail_at_leftover();
    return std::move(out_);
  }

 private:
  std::string_view rest() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    return text_.substr(at_);
  }

  bool take(std::string_view token) {
    const bool is_next =
        continues_name(token.front()) ? leading_name(rest()) == token : rest().starts_with(token);
    if (is_next) taken_ = at_ += token.size();
    return is_next;
  }

  void fail(std::size_t offset, std::string message, bool is_unclosed = false) {
    if (!out_.error) out_.error = SyntaxError{offset, std::move(message), is_unclosed};
    at_ = text_.size();
  }

  void fail_at_leftover() {
    const std::string_view left = rest();
    if (left.starts_with('&') || left.starts_with('|')) return fail(at_, "write 'and' or 'or'");
    if (left.starts_with('^')) return fail(at_, "write a power as 'pow(base, exponent)'");
    fail(at_, left.starts_with(')') ? "this ')' closes nothing" : "expected an operator here");
  }

  Part start() {
    rest();
    return {.begin = at_, .first = out_.code.size()};
  }

  /// Ends a part with the code so far, which becomes one constant if `is_constant`.
  Part finish(Part part, Op op, bool is_constant) {
    part.op = op;
    if (is_constant && !out_.error) {
      const double value = evaluate(std::span(out_.code).subspan(part.first), NoFacts{}).value;
      out_.code.resize(part.first);
      out_.code.push_back({.value = value});
      part.op = Op::Constant;
      part.operands.clear();
    }
    part.end = taken_;
    part.last = out_.code.size();
    return part;
  }

  static bool is_constant(const Part& part) { return part.op == Op::Constant; }

  void emit(Op op) { out_.code.push_back({.op = op}); }

  /// Makes the instruction at `index` skip all that has come after it.
  void land(std::size_t index) {
    out_.code[index].skip = static_cast<std::int32_t>(out_.code.size() - index - 1);
  }

  Unit common_unit(Unit unit, const Part& other) {
    if (has_dimension(unit) && has_dimension(other.unit) && unit != other.unit)
      fail(other.begin, "this has another kind of unit than the value before it");
    return has_dimension(other.unit) || unit == Unit::Number ? other.unit : unit;
  }

  Part nested(Part (ExpressionParser::*inner)()) {
    if (depth_ == deepest_expression) {
      fail(at_ - 1, "this expression is over the nesting limit of " + std::to_string(deepest_expression));
      return {};
    }
    ++depth_;
    Part part = (this->*inner)();
    --depth_;
    return part;
  }

  Part joined(std::string_view word, Op op, Part (ExpressionParser::*operand)()) {
    Part part = start();
    part.operands.push_back((this->*operand)());
    while (take(word)) {
      const std::size_t jump = out_.code.size();
      emit(op);
      part.operands.push_back((this->*operand)());
      land(jump);
    }
    if (part.operands.size() == 1) return std::move(part.operands.front());
    emit(Op::Truth);
    part.is_flag = true;
    const bool folds = std::all_of(part.operands.begin(), part.operands.end(), is_constant);
    return finish(std::move(part), op, folds);
  }

  Part either() { return joined("or", Op::Or, &ExpressionParser::both); }
  Part both() { return joined("and", Op::And, &ExpressionParser::negation); }

  Part negation() {
    Part part = start();
    if (!take("not")) return comparison();
    part.operands.push_back(nested(&ExpressionParser::negation));
    emit(Op::Not);
    part.is_flag = true;
    const bool folds = is_constant(part.operands.front());
    return finish(std::move(part), Op::Not, folds);
  }

  std::string_view next_sign() {
    const std::string_view left = rest();
    return left.substr(0, left.find_first_not_of("<>=!"));
  }

  Part comparison() {
    Part part = start();
    Part left = sum();
    const std::string_view sign = next_sign();
    if (sign.empty()) return left;
    const auto found = std::find(comparison_signs.begin(), comparison_signs.end(), sign);
    if (found == comparison_signs.end()) {
      fail(at_, "unknown comparison '" + std::string{sign.substr(0, 8)} +
                    "'; expected one of <, <=, >, >=, ==, !=");
      return left;
    }
    take(sign);
    Part right = sum();
    if (!next_sign().empty()) fail(at_, "comparisons cannot be chained; join two with 'and'");
    const auto op = static_cast<Op>(found - comparison_signs.begin());
    left.unit = common_unit(left.unit, right);
    out_.code.push_back(comparison_of(op, left.unit));
    const bool folds = is_constant(left) && is_constant(right);
    part.is_flag = true;
    part.operands.push_back(std::move(left));
    part.operands.push_back(std::move(right));
    return finish(std::move(part), op, folds);
  }

  Part combined(const Part& left, Op op, const Part& right, Unit unit) {
    emit(op);
    return finish({.begin = left.begin, .first = left.first, .unit = unit}, op,
                  is_constant(left) && is_constant(right));
  }

  Part sum() {
    Part left = product();
    for (bool adds = false; (adds = take("+")) || take("-");) {
      const Part right = product();
      left = combined(left, adds ? Op::Add : Op::Subtract, right, common_unit(left.unit, right));
    }
    return left;
  }

  /// A factor may stand for any conversion, as in `0.5 * move_speed`, so a product has no unit.
  Part product() {
    Part left = signed_value();
    for (bool multiplies = false; (multiplies = take("*")) || take("/");) {
      const Part right = signed_value();
      left = combined(left, multiplies ? Op::Multiply : Op::Divide, right, Unit::Number);
    }
    return left;
  }

  Part signed_value() {
    Part part = start();
    if (take("+")) return nested(&ExpressionParser::signed_value);
    if (!take("-")) return value();
    const Part operand = nested(&ExpressionParser::signed_value);
    emit(Op::Negate);
    part.unit = operand.unit;
    return finish(std::move(part), Op::Negate, is_constant(operand));
  }

  void close(std::size_t opening, bool is_call) {
    if (take(")")) return;
    if (rest().empty()) return fail(opening, "this '(' is never closed", is_call);
    fail_at_leftover();
  }

  Part value() {
    Part part = start();
    if (take("(")) {
      Part inner = nested(&ExpressionParser::either);
      close(part.begin, false);
      inner.begin = part.begin;
      inner.end = taken_;
      return inner;
    }
    const std::string_view left = rest();
    const std::string_view word = leading_name(left);
    const bool is_number = !left.empty() && (left[0] == '.' || (left[0] >= '0' && left[0] <= '9'));
    if (!is_number && (word.empty() || word == "and" || word == "or" || word == "not")) {
      fail(at_, left.empty()            ? "the expression ends where a value should follow"
                : left.starts_with('!') ? "write 'not'"
                                        : "expected a number, a name or '(' here");
      return part;
    }
    const std::size_t after = left.find_first_not_of(' ', word.size());
    for (const Function& function : functions) {
      if (function.name == word && after != std::string_view::npos && left[after] == '(')
        return call(function);
    }
    return token_value(is_number ? lexicon_.number(left) : lexicon_.name(left));
  }

  Part token_value(const Token& token) {
    Part part = start();
    if (token.error) {
      fail(at_ + token.error->offset, token.error->message);
      return part;
    }
    taken_ = at_ += token.length;
    if (token.instruction.op == Op::ReadWith) {
      if (!take("(")) fail(part.begin, "this takes a value in parentheses");
      const std::size_t opening = at_ - 1;
      nested(&ExpressionParser::either);
      close(opening, false);
    }
    out_.code.push_back(token.instruction);
    part.unit = token.unit;
    part.is_flag = token.is_flag;
    return finish(std::move(part), token.instruction.op, false);
  }

  Part call(const Function& function) {
    Part part = start();
    const bool is_random = function.after[1] == Op::Random;
    const bool is_choice = function.after[0] == Op::SkipUnless;
    if (is_random && !lexicon_.allows_random)
      fail(at_, "'random' is allowed only in magnitudes, such as a damage; a guard can read 'roll'");
    take(function.name);
    take("(");
    const std::size_t opening = at_ - 1;
    bool folds = !is_random;
    std::size_t count = 0;
    std::size_t jump = 0;
    do {
      const Part argument = nested(&ExpressionParser::either);
      folds = folds && is_constant(argument);
      if (function.keeps_unit && (!is_choice || count > 0)) part.unit = common_unit(part.unit, argument);
      if (const Op op = function.after[std::min<std::size_t>(count, 2)]; op != Op::Constant) emit(op);
      if (is_choice && count > 0 && !out_.error) land(jump);
      jump = out_.code.size() - 1;
      ++count;
    } while ((count < function.arguments || function.takes_more) && take(","));
    const bool is_short = count < function.arguments && rest().starts_with(')');
    if (is_short || rest().starts_with(',')) {
      fail(part.begin, "'" + std::string{function.name} + "' takes " + std::to_string(function.arguments) +
                           (function.takes_more ? " or more" : "") +
                           (function.arguments == 1 ? " value" : " values"));
    }
    close(opening, true);
    return finish(std::move(part), is_choice ? Op::Skip : function.after[function.arguments - 1], folds);
  }

  std::string_view text_;
  const Lexicon& lexicon_;
  std::size_t at_ = 0;
  std::size_t taken_ = 0;  ///< the end of the last token
  std::size_t depth_ = 0;
  ParsedExpression out_;
};

}  // namespace

Expression ParsedExpression::expression_of(const ExpressionPart& part) const {
  if (part.op == Op::Constant) return {.constant = code[part.first].value};
  const auto piece = std::span(code).subspan(part.first, part.last - part.first);
  return {.code = {piece.begin(), piece.end()}};
}

ParsedExpression parse_expression(std::string_view text, const Lexicon& lexicon) {
  return ExpressionParser{text, lexicon}.parse();
}

std::vector<std::string_view> function_names() {
  std::vector<std::string_view> names;
  names.reserve(functions.size());
  for (const Function& function : functions) names.push_back(function.name);
  return names;
}

}  // namespace infinity

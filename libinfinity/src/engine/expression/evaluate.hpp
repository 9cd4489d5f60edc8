#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>

#include "engine/expression/power.hpp"
#include "engine/model/expression.hpp"

namespace infinity {

inline constexpr std::size_t longest_expression = 4000;  ///< characters
inline constexpr std::size_t deepest_expression = 64;

/// It has no initialisers, so that a stack of them costs nothing to make.
struct Operand {
  double value;
  bool is_missing;  ///< it needed a target or a source that there is not, and took 0 in its place
};

constexpr double as_flag(bool value) {
  return value ? 1 : 0;
}

inline bool compare(Op op, double a, double b, double tolerance) {
  if (std::abs(a - b) < tolerance) a = b;
  switch (op) {
    case Op::Less: return a < b;
    case Op::LessOrEqual: return a <= b;
    case Op::Greater: return a > b;
    case Op::GreaterOrEqual: return a >= b;
    case Op::Equal: return a == b;
    default: return a != b;
  }
}

inline double arithmetic(Op op, double a, double b) {
  switch (op) {
    case Op::Add: return a + b;
    case Op::Subtract: return a - b;
    case Op::Multiply: return a * b;
    case Op::Divide: return b == 0 ? 0 : a / b;
    case Op::Min: return std::min(a, b);
    case Op::Max: return std::max(a, b);
    default: return power(a, b);
  }
}

inline Operand unary(Op op, Operand a) {
  switch (op) {
    case Op::Negate: return {0 - a.value, a.is_missing};
    case Op::Abs: return {std::abs(a.value), a.is_missing};
    case Op::Floor: return {std::floor(a.value), a.is_missing};
    case Op::Sqrt: return {a.value > 0 ? std::sqrt(a.value) : 0, a.is_missing};
    case Op::Not: return {as_flag(a.value == 0), false};
    default: return {as_flag(a.value != 0), false};
  }
}

/// Runs compiled code, which must not be empty. It allocates nothing. `facts` has
/// `std::optional<double> read(const Reading&, double argument)`, and `double draw()`, uniform in [0, 1).
template <class Facts>
Operand evaluate(std::span<const Instruction> code, const Facts& facts) {
  // At each level of nesting there can wait an argument and the left side of a comparison, a sum and a
  // product.
  std::array<Operand, 4 * (deepest_expression + 2)> stack;  // NOLINT(*-member-init)
  stack[0] = {0, false};
  Operand* top = stack.data();
  const auto read = [&](const Reading& reading, double argument) {
    const std::optional<double> value = facts.read(reading, argument);
    return Operand{value.value_or(0), !value};
  };
  for (std::size_t next = 0; next < code.size(); ++next) {
    const Instruction& step = code[next];
    if (step.op == Op::Constant) {
      *++top = {step.value, false};
    } else if (step.op == Op::Read) {
      *++top = read(step.reading, 0);
    } else if (step.op <= Op::Random) {
      const Operand b = *top--;
      const bool is_missing = top->is_missing || b.is_missing;
      if (step.op <= Op::NotEqual) {
        *top = {as_flag(!is_missing && compare(step.op, top->value, b.value, step.value)), false};
        continue;
      }
      const double value = step.op == Op::Random ? top->value + (b.value - top->value) * facts.draw()
                                                 : arithmetic(step.op, top->value, b.value);
      *top = {std::isnan(value) ? 0 : value, is_missing};
    } else if (step.op <= Op::Truth) {
      *top = unary(step.op, *top);
    } else if (step.op == Op::ReadWith) {
      const Operand result = read(step.reading, top->value);
      *top = {result.value, result.is_missing || top->is_missing};
    } else {
      const bool skips = step.op == Op::Skip || (top->value != 0) == (step.op == Op::Or);
      if (step.op == Op::SkipUnless || !skips) --top;
      if (skips) next += static_cast<std::size_t>(step.skip);
    }
  }
  return *top;
}

}  // namespace infinity

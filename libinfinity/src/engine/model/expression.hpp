#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/vector.hpp"
#include "engine/model/index.hpp"

namespace infinity {

enum class Fact : std::uint8_t;

/// Whom a name in an expression is about.
enum class Party : std::uint8_t { Self, Target, Source };

/// A name in an expression whose value is known only as the match runs.
struct Reading {
  Fact fact{};
  Party of = Party::Self;
  /// `subject` is one of `KitNames::actions`, because it is not known at load which character will be read.
  bool names_action = false;
  std::uint8_t host_subject = 0;
  std::int32_t subject = none;  ///< as in Clause
  std::int32_t second = none;   ///< what follows a second dot
};

/// The operations of a stack machine. Each takes its operands from the top and leaves its result there.
enum class Op : std::uint8_t {
  // In the order of Comparison. Operands within `value` of each other count as equal.
  Less,
  LessOrEqual,
  Greater,
  GreaterOrEqual,
  Equal,
  NotEqual,

  Add,
  Subtract,
  Multiply,
  Divide,
  Min,
  Max,
  Pow,
  Random,

  Negate,
  Abs,
  Floor,
  Sqrt,
  Not,
  Truth,  ///< 1 unless its operand is 0

  Constant,
  Read,
  ReadWith,  ///< a fact that takes an argument

  And,         ///< skips if its operand is 0, and otherwise drops it
  Or,          ///< skips unless its operand is 0, and otherwise drops it
  SkipUnless,  ///< drops its operand, and skips if that was 0
  Skip,
};

struct Instruction {
  Op op = Op::Constant;
  Reading reading;
  std::int32_t skip = 0;  ///< instructions
  double value = 0;
};

/// A compiled expression.
struct Expression {
  std::vector<Instruction> code;  ///< empty if it is a constant
  double constant = 0;
  double low = -unlimited;  ///< the range of its key, which its value is held within
  double high = unlimited;

  bool is_constant() const { return code.empty(); }
  bool is(double value) const { return code.empty() && constant == value; }
};

}  // namespace infinity

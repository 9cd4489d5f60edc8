#include <cmath>
#include <random>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "engine/expression/evaluate.hpp"
#include "engine/expression/parser.hpp"
#include "support/loading.hpp"

namespace infinity::test {
namespace {

/// The names `a`, `b` and `c`; `m`, which is missing; and `twice(X)`.
struct Letters {
  static constexpr std::array values{2.5, -3.0, 0.0};

  static std::optional<double> read(const Reading& reading, double argument) {
    if (reading.subject == 't') return 2 * argument;
    return reading.subject == 'm' ? std::nullopt : std::optional(values.at(reading.subject - 'a'));
  }
  static double draw() { return 0.25; }
};

ParsedExpression parse_letters(std::string_view text) {
  const auto number = [](std::string_view rest) {
    const std::string digits{rest.substr(0, rest.find_first_not_of("0123456789."))};
    return Token{digits.size(), {.value = std::stod(digits)}};
  };
  const auto name = [](std::string_view rest) {
    return Token{leading_name(rest).size(), {rest[0] == 't' ? Op::ReadWith : Op::Read, {.subject = rest[0]}}};
  };
  return parse_expression(text, {number, name, true});
}

/// A random expression, written out and worked out side by side, with no compiling.
struct Sample {
  std::string text;
  double value = 0;
  bool missing = false;
  int level = 7;  ///< how tightly it binds

  std::string inside(int outer) const { return level < outer ? "(" + text + ")" : text; }
};

Sample sample(std::mt19937& random, int depth) {
  if (depth == 0 || random() % 6 == 0) {
    const auto pick = random() % 8;
    if (pick < 3) return {std::string(1, "abc"[pick]), Letters::values.at(pick)};
    const double number = static_cast<double>(random() % 9) / 2;
    return pick == 3 ? Sample{"m", 0, true} : Sample{fmt::format("{}", number), number};
  }
  const Sample x = sample(random, depth - 1);
  const Sample y = sample(random, depth - 1);
  const Sample z = sample(random, depth / 2);
  const double a = x.value;
  const double b = y.value;
  const bool missing = x.missing || y.missing;
  const auto infix = [&](const char* sign, int level, double value) {
    const std::string text =
        fmt::format("{} {} {}", x.inside(level == 3 ? 4 : level), sign, y.inside(level + 1));
    return Sample{text, level == 3 && missing ? 0 : value, level > 3 && missing, level};
  };
  const std::string two = x.text + ", " + y.text;
  switch (random() % 23) {
    case 0: return infix("or", 0, a != 0 || b != 0);
    case 1: return infix("and", 1, a != 0 && b != 0);
    case 2: return {"not " + x.inside(2), a == 0 ? 1.0 : 0.0, false, 2};
    case 3: return infix("<", 3, a < b);
    case 4: return infix("<=", 3, a <= b);
    case 5: return infix(">", 3, a > b);
    case 6: return infix(">=", 3, a >= b);
    case 7: return infix("==", 3, a == b);
    case 8: return infix("!=", 3, a != b);
    case 9: return infix("+", 4, a + b);
    case 10: return infix("-", 4, a - b);
    case 11: return infix("*", 5, a * b);
    case 12: return infix("/", 5, b == 0 ? 0 : a / b);
    case 13: return {"-" + x.inside(6), -a, x.missing, 6};
    case 14: return {"min(" + two + ")", std::fmin(a, b), missing};
    case 15: return {"max(" + two + "," + z.text + ")", std::max({a, b, z.value}), missing || z.missing};
    case 16:
      return {"clamp(" + two + "," + z.text + ")", std::fmin(std::fmax(a, b), z.value), missing || z.missing};
    case 17: return {"abs(" + x.text + ")", std::fabs(a), x.missing};
    case 18: return {"floor(" + x.text + ")", std::floor(a), x.missing};
    case 19: return {"sqrt(" + x.text + ")", a < 0 ? 0 : std::sqrt(a), x.missing};
    case 20: return {"random(" + two + ")", a + (b - a) / 4, missing};
    case 21: return {"twice(" + x.text + ")", 2 * a, x.missing};
    default: return {"if(" + two + "," + z.text + ")", (a != 0 ? y : z).value, (a != 0 ? y : z).missing};
  }
}

TEST(Expression, AgreesWithAPlainEvaluatorOnRandomExpressions) {
  std::mt19937 random(14);
  for (int i = 0; i < 5000; ++i) {
    const Sample expected = sample(random, 1 + i % 5);
    const ParsedExpression parsed = parse_letters(expected.text);
    ASSERT_FALSE(parsed.error) << expected.text << ": " << parsed.error->message;
    const Operand result = evaluate(parsed.code, Letters{});
    ASSERT_EQ(result.value, expected.value) << expected.text;
    ASSERT_EQ(result.is_missing, expected.missing) << expected.text;
  }
}

TEST(Expression, FoldsWhatCannotChange) {
  const ParsedExpression constant = parse_letters("if(1 < 2 and not 0, pow(2, 10), 5) / (3 - 1)");
  EXPECT_TRUE(constant.expression_of(constant.whole).is(512));
  EXPECT_EQ(parse_letters("a * (2 + 3 * 4)").code.size(), 3);
  EXPECT_EQ(parse_letters("random(1, 2)").code.size(), 3);
}

TEST(Expression, WhatWouldBeNaNIsZero) {
  for (const char* text : {"a / c", "sqrt(b)", "pow(b, 0.5)", "pow(c, b)", "pow(a, 9999) - pow(a, 9999)"})
    EXPECT_EQ(evaluate(parse_letters(text).code, Letters{}).value, 0) << text;
}

TEST(Expression, PowerIsNearTheLibrarys) {
  std::mt19937 random(1);
  for (int i = 0; i < 20000; ++i) {
    const double base = std::ldexp(1 + static_cast<double>(random() % 9973) / 9973, i % 41 - 20);
    const double exponent = static_cast<double>(random() % 6401) / 80 - 40;
    ASSERT_NEAR(power(base, exponent) / std::pow(base, exponent), 1, 1e-12) << base << ' ' << exponent;
  }
  EXPECT_EQ(power(-2, 3), -8);
}

TEST(Expression, ErrorsHaveTheirOffsets) {
  const std::vector<std::pair<std::string, std::size_t>> cases{
      {"a +", 3},        {"a b", 2},       {"(a", 0},         {"a)", 1},    {"a = b", 2}, {"a < b < c", 6},
      {"1 + min(a)", 4}, {"abs(a, b)", 0}, {"a and or b", 6}, {"twice", 0}, {"", 0}};
  for (const auto& [text, offset] : cases)
    EXPECT_EQ(parse_letters(text).error.value_or(SyntaxError{99}).offset, offset) << text;
}

TEST(Expression, StopsAtItsLimits) {
  const auto nested = [](std::size_t depth) {
    return repeated("max(a, a < a + a * ", depth) + "a < a + a * a" + repeated(")", depth);
  };
  EXPECT_EQ(evaluate(parse_letters(nested(64)).code, Letters{}).value, 2.5);
  EXPECT_TRUE(parse_letters(nested(65)).error);
  EXPECT_TRUE(parse_letters(repeated("-", 65) + "a").error);
  EXPECT_EQ(evaluate(parse_letters(repeated("a+", 1999) + "a ").code, Letters{}).value, 5000);
  EXPECT_TRUE(parse_letters(repeated("a+", 2000) + "a").error);
}

}  // namespace
}  // namespace infinity::test

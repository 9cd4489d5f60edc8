#pragma once

#include <optional>

#include "engine/expression/parser.hpp"
#include "load/scenario/guard_reader.hpp"

namespace infinity {

/// Where an expression is written, which decides what its names mean.
struct ExpressionScope {
  const StatScope* stats = nullptr;   ///< of `self`; absent where that can be any character, as in an effect
  const BrainScope* brain = nullptr;  ///< where it is compiled once for each state of a brain
  bool has_self = true;               ///< without it, only the facts `about_match` can be read
  bool has_source = false;
  bool has_place = false;        ///< the facts `about_place` can be read
  bool in_hit = false;           ///< `amount` and `type.NAME` can be read
  bool is_magnitude = false;     ///< `random` is allowed
  bool is_at_load = false;       ///< every stat is taken as it is at load
  bool is_plain = false;         ///< `health` is the stat, as in release 1
  const Node* frozen = nullptr;  ///< a map of the stats that are taken as they are at load
};

/// The value of a key, held within its range. Nothing if it is absent or in error.
std::optional<Expression> read_expression(const Node* node, const Parameter& parameter,
                                          const ExpressionScope& scope, Reader& reader);

/// The same, for a key in which `random` is allowed.
std::optional<Expression> read_magnitude(const Node* node, const Parameter& parameter, ExpressionScope scope,
                                         Reader& reader);

/// The same, for a key that took `stat` and `number * stat` in release 1, which keep their meaning.
std::optional<Expression> read_setting(const Node* node, const Parameter& parameter,
                                       const ExpressionScope& scope, Reader& reader);

/// The same, for a key that is settled at load. It can read only stats, as they are then.
std::optional<double> read_constant(const Node* node, const Parameter& parameter, const StatScope& stats,
                                    Reader& reader);

/// A guard, or a list of them, as one expression that is 0 unless it holds. An absent one always holds.
Expression read_condition(const Node* node, ExpressionScope scope, Reader& reader);

/// The longest start of the text that is a number, with its unit if it has one.
Token number_token(std::string_view text);

/// Parses a scalar's text. Nothing after an error, which points at its column.
std::optional<ParsedExpression> parse_node(const Node& node, const ExpressionScope& scope, Reader& reader);

/// Whether it is a number, `stat` or `number * stat`, or looks like one with a stat that is unknown.
bool is_plain_value(std::string_view text, const StatScope& stats, const Reader& reader);

std::optional<Expression> compile_plain_value(std::string_view text, const Location& at,
                                              ExpressionScope scope, Reader& reader);

/// Whether an effect, a `set` or the state's own expression can change a stat within a state.
bool can_change(std::string_view stat, const StatScope& stats, const Reader& reader);

/// Warns if `stat`, in a plain value, is `health`.
void suggest_max_health(std::string_view stat, const Location& at, Reader& reader);

}  // namespace infinity

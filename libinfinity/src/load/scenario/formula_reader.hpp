#pragma once

#include <vector>

#include "load/scenario/expression_reader.hpp"

namespace infinity {

/// A guard that is an expression, as one clause for each side of its outermost `and`. A side that only
/// compares a fact with a constant is as fast as if it had been listed alone.
std::vector<Clause> read_formula(const Node& node, const ExpressionScope& scope, Reader& reader);

/// Makes a plain clause on `fact` compare it with a value that can change.
void compare_with(Clause& clause, const Expression& right, const FactDescriptor& fact);

}  // namespace infinity

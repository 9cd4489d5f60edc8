#pragma once

#include "load/scenario/expression_reader.hpp"

namespace infinity {

/// What the name at the start of `text`, which is at `at`, means: a constant, or something to read. In text
/// that `is_built_in`, a user's stat does not shadow a fact.
Token name_token(std::string_view text, const Location& at, bool is_built_in, const ExpressionScope& scope,
                 Reader& reader);

/// Whether a bare name can be something other than a stat.
bool is_fact_or_pool(std::string_view name, const Reader& reader);

/// The index of the longest of `known` that the text starts with, as a whole name; `none` if there is none.
std::int32_t longest_name(std::string_view text, const Names& known);

}  // namespace infinity

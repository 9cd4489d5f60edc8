#pragma once

// What a scenario defines and then never reads.

#include <set>
#include <span>
#include <string>
#include <string_view>

#include "load/scenario/reader.hpp"

namespace infinity {

struct SpareColumns;

using WordSet = std::set<std::string_view>;

/// Adds the words of an expression that may be stats or pools. They point into it.
void add_words(std::string_view text, WordSet& words);

/// Those of the user's own guards and values, and of `others`.
WordSet words_read(const Node* scenario, std::span<const std::string> others);

/// Warns of each of the user's stats, pools, tags and effects that nothing reads. The stats of `tables` are
/// left to `warn_of_idle_columns`.
void warn_of_unread_names(const Node& scenario, std::span<const SpareColumns> tables,
                          std::span<const std::string> others, Reader& reader);

/// Whether `word` is one of those that spaces part in `spaced`.
bool is_listed(std::string_view word, std::string_view spaced);

}  // namespace infinity

#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "engine/model/stats.hpp"
#include "load/scenario/reader.hpp"

namespace infinity {

/// The stats that guards and tasks can name: a character's, or those with a state's overrides.
struct StatScope {
  Stats written = default_stats();  ///< not finished, so that overrides can go on top
  Stats finished;
  std::map<std::string, Quantity, std::less<>> own;  ///< the user's
  /// For a brain that no character has, whose stats may be defined in another file.
  bool is_open = false;
  Names pools;                      ///< the character's, without health
  Names overridden;                 ///< by the `stats` of a state and its parents
  std::vector<LiveStat> live;       ///< those of them that are no constants
  const Node* targeting = nullptr;  ///< if that is a map
  bool is_for_any_state = false;    ///< so a stat that some state overrides is no constant
};

/// The built-in stat of that name, if there is one.
const Field<Stats>* find_field(std::string_view name, const Reader& reader);

/// The stats of a character's map, whose keys have been checked. They are compared with each other only if
/// the map `is_whole`, with all that it inherits.
StatScope read_stats(const Node& character, bool is_whole, Reader& reader);

/// Adds those of a brain's `stats` that the scope lacks.
void add_brain_stats(const Node* brain, StatScope& scope, Reader& reader);

/// The user's own wins over one that was built in later.
std::optional<Quantity> find_stat(std::string_view name, const StatScope& scope, const Reader& reader);

/// The same stat, as the match knows it. Without a scope, any character's own stat counts.
std::optional<StatId> find_stat_id(std::string_view name, const StatScope* scope, const Reader& reader);

bool is_stat_name(std::string_view text);

/// The stat in a value of the form `stat` or `number * stat`; empty for a number; nothing for another form.
std::optional<std::string_view> stat_in_plain_value(std::string_view text);

struct BrainScope;

/// The stats of `brain`, which are the character's or a parent's, under a state's `stats`.
StatScope read_state_stats(const Node* stats, const BrainScope& brain, Reader& reader);

/// The value of `number`, `stat` or `number * stat`, written as `text` at `at`, where `unit` is wanted.
std::optional<double> evaluate(std::string_view text, const Location& at, Unit unit, const StatScope& scope,
                               Reader& reader);

/// Like `Reader::number`, but the value may be `stat` or `number * stat`, with the stat as it is at load.
std::optional<double> read_value(const Node* node, const Parameter& parameter, const StatScope& scope,
                                 Reader& reader);

}  // namespace infinity

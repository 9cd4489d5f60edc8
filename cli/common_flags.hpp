#pragma once

// The options that several commands share, and what they come to.

#include <span>
#include <string>
#include <vector>

#include "command.hpp"
#include "infinity/batch_report.hpp"

namespace infinity::cli {

inline constexpr Option scenario_argument{"SCENARIO", "", "A scenario file, or the name of a shipped one",
                                          Times::Once};
inline constexpr Option matches_flag{"--matches", "N", "How many matches to play (default 1000)"};
inline constexpr Option swap_sides_flag{"--swap-sides", "", "Play each seed twice, once from each side"};
inline constexpr Option metric_flag{
    "--metric", "EXPRESSION", "Also measure this at the end of each match, such as time; may be repeated",
    Times::Any};
inline constexpr Option precision_flag{"--precision", "P",
                                       "Play until each 95% interval is within P either way, such as 1%"};

/// Those that every command takes.
std::span<const Option> common_flags();

/// Refuses a bad value even if the command has no use for it.
void check_common_flags(const Arguments& arguments);

LoadOptions load_options(const Arguments& arguments);

/// Logs the diagnostics, and throws the Failure for status 2 if there is no scenario.
Scenario accept(LoadResult loaded);

/// Logs why a study could not be done, and throws the Failure for status 2.
[[noreturn]] void refuse(const std::string& error, const std::vector<Diagnostic>& diagnostics);

template <class Value>
Value accept(StudyResult<Value> result) {
  if (!result.value) refuse(result.error, result.diagnostics);
  return std::move(*result.value);
}

/// For what was read from a flag's value.
template <class Value>
Value accept_flag(const std::string& flag, StudyResult<Value> result) {
  if (!result.value) throw Refusal(flag + ": " + result.error);
  return std::move(*result.value);
}

/// Throws a Refusal for the flags that would change a match, since a recording has its own.
void refuse_match_flags(const Arguments& arguments);

/// SCENARIO, with `--set` applied.
Scenario load(const Arguments& arguments);

/// The same, for a study that loads it again with further changes.
ScenarioSource load_for_variants(const Arguments& arguments);

/// SCENARIO and the flags that change it, as shell words, for a command that plays one of its matches again.
std::string scenario_words(const Arguments& arguments);

/// Colour if standard output takes it, and `scenario_words`.
ReportStyle report_style(const Arguments& arguments);

/// The names of a flag that takes `A,B,C` and may be repeated.
std::vector<std::string> listed_names(const Arguments& arguments, std::string_view flag);

std::optional<std::uint64_t> seed_of(const Arguments& arguments);
CollisionBackend collision_backend(const Arguments& arguments);

/// From `--seed`, `--matches`, `--swap-sides`, `--precision` and `--shard`.
BatchRequest batch_request(const Arguments& arguments);

/// From `--threads` and `--collision`. Ctrl-C stops it, instead of the program, from here on.
Execution execution(const Arguments& arguments);

}  // namespace infinity::cli

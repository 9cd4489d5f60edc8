#pragma once

// Command lines that reports offer for pasting into a shell.

#include <string>
#include <string_view>

#include "infinity/study.hpp"

namespace infinity {

/// The style's `scenario_words` or, if it has none, the scenario's name as a shell word.
inline std::string scenario_words(const ReportStyle& style, std::string_view scenario_name) {
  return style.scenario_words.empty() ? shell_word(scenario_name) : style.scenario_words;
}

/// The command that plays one match again. `scenario_arguments` is the scenario and the flags that change it,
/// as shell words.
std::string rerun_line(std::string_view scenario_arguments, const MatchId& match);

/// The same for a recording's file.
inline std::string replay_line(std::string_view file) {
  return "infinity replay " + std::string(file);
}

}  // namespace infinity

#pragma once

// Command lines that reports offer for pasting into a shell.

#include <string>
#include <string_view>

#include "tools/study/plan.hpp"

namespace infinity {

/// One word for a POSIX shell, quoted only if it must be. It holds no control character.
std::string shell_word(std::string_view word);

/// The command that plays one match again. `scenario_arguments` is the scenario and the flags that change it,
/// as shell words.
std::string rerun_line(std::string_view scenario_arguments, const MatchId& match);

}  // namespace infinity

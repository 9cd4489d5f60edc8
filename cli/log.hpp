#pragma once

// All that is not a result goes to standard error, a line at a time, with control characters written out.

#include <string_view>

#include "infinity/scenario.hpp"

namespace infinity::cli {

/// From here on only errors are logged.
void be_quiet();
bool is_quiet();

void log_note(std::string_view message);
void log_warning(std::string_view message);
void log_error(std::string_view message);
void log(const Diagnostic& diagnostic);

}  // namespace infinity::cli

#pragma once

#include <string>

#include "arguments.hpp"
#include "tools/replay/recording.hpp"

namespace infinity::cli {

/// Whether the path leads to a regular file that begins like a recording.
bool is_recording(const std::string& path);

/// Throws a Refusal that names the file and the fault. `-` is standard input.
Recording open_recording(const std::string& path);

/// Throws a Refusal for the flags that would change a match, since a recording has its own.
void refuse_match_flags(const Arguments& arguments);

}  // namespace infinity::cli

#pragma once

// Keeps every output off every input. Nothing here is a command's duty: `main` protects the positional
// arguments, `load_options` whatever a scenario reads or names, and each OutputFile claims its own path.

#include <string>

#include "infinity/scenario.hpp"

namespace infinity::cli {

/// Throws the Failure for status 2 if an output has claimed the file. Any thread may call it.
void protect_file(const std::string& path, FileRole role = FileRole::Input);

/// Throws the same if the file is protected. Only an output that `renews_log` may be a golden log.
void claim_output(const std::string& path, bool renews_log);

}  // namespace infinity::cli

#pragma once

#include <span>

#include "engine/core/embedded_file.hpp"

namespace infinity {

/// libinfinity/builtins/*.yaml
std::span<const EmbeddedFile> builtin_files();

/// scenarios/*.yaml
std::span<const EmbeddedFile> shipped_scenario_files();

}  // namespace infinity

#pragma once

#include <span>
#include <string_view>

#include "infinity/scenario.hpp"

namespace infinity {

/// Like `load_scenario`, but a file without `teams`, which is there to be included, is no error. Such a file
/// gives no scenario, so ask `has_errors` whether it passed.
LoadResult validate_scenario(std::string_view path_or_shipped_name, const LoadOptions& options = {});

bool has_errors(std::span<const Diagnostic> diagnostics);

}  // namespace infinity

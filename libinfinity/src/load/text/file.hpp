#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "load/text/diagnostics.hpp"

namespace infinity {

/// The bytes of a file or pipe; nothing, after an error at `named_at`, if it cannot be read or is too large.
std::optional<std::string> read_bytes(const std::filesystem::path& path, std::size_t max_bytes,
                                      const Location& named_at, Diagnostics& diagnostics);

/// The file that a path written at `at` means. Backslashes separate folders too.
std::filesystem::path path_from(std::string_view written, const Location& at);

/// The same as text that means that file from any folder.
std::string absolute_path_from(std::string_view written, const Location& at);

std::string too_large_message(std::size_t max_bytes);

}  // namespace infinity

#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "load/scenario/validate.hpp"

namespace infinity {

/// Whether it is a level or a table, by its extension and, for JSON, by how it begins.
bool is_data_file(const std::filesystem::path& path);

/// For such a file where a scenario is wanted: how a scenario names it.
std::string not_a_scenario(const std::filesystem::path& path);

/// Checks a level or table as a scenario that names it and says no more would, unless `overrides` do.
void check_data_file(const Source* source, std::span<const std::string> overrides, DataFiles& files,
                     Diagnostics& diagnostics);

}  // namespace infinity

#pragma once

#include <string>
#include <vector>

namespace infinity::cli {

/// The paths, with each folder replaced by the .yaml, .yml and .json files under it in the order of their
/// names. Hidden files and folders are passed over. A folder with none, or that cannot be read, is thrown as
/// a Refusal.
std::vector<std::string> scenario_files(const std::vector<std::string>& paths);

}  // namespace infinity::cli

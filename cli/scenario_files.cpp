#include "scenario_files.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include <fmt/format.h>

#include "status.hpp"
#include "system.hpp"

namespace infinity::cli {
namespace {

namespace fs = std::filesystem;

bool is_scenario_name(const fs::path& path) {
  std::string extension = path_text(path.extension());
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return extension == ".yaml" || extension == ".yml" || extension == ".json";
}

// Links to folders are not followed, since they may form a loop. A broken link is kept, to be reported.
void collect(const fs::path& folder, std::vector<std::string>& files) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code ignored;
    if (path_text(entry->path().filename()).starts_with('.') || entry->is_other(ignored)) continue;
    if (entry->is_directory(ignored)) {
      if (!entry->is_symlink(ignored)) collect(entry->path(), files);
    } else if (is_scenario_name(entry->path())) {
      files.push_back(path_text(entry->path()));
    }
  }
  if (error) throw Refusal(fmt::format("cannot read {}: {}", path_text(folder), error.message()));
}

}  // namespace

std::vector<std::string> scenario_files(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (!fs::is_directory(to_path(path), ignored)) {
      files.push_back(path);
      continue;
    }
    const auto before = std::ssize(files);
    collect(to_path(path), files);
    if (std::ssize(files) == before) throw Refusal(path + " holds no .yaml, .yml or .json file");
    std::sort(files.begin() + before, files.end());
  }
  return files;
}

}  // namespace infinity::cli

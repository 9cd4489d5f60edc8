#include <algorithm>
#include <map>
#include <sstream>

#include <gtest/gtest.h>

#include "support/files.hpp"

namespace infinity::test {
namespace {

/// A module includes only those before it.
const std::vector<std::string> modules{"core",   "collision", "model",  "state",  "spatial", "navigation",
                                       "brain",  "movement",  "action", "combat", "sim",     "scenario",
                                       "replay", "study",     "report", "capi"};

std::size_t layer_of(const std::string& module) {
  return static_cast<std::size_t>(std::find(modules.begin(), modules.end(), module) - modules.begin());
}

/// The first folder of each quoted include.
std::vector<std::string> included_folders(const std::filesystem::path& file) {
  const std::string directive = "#include \"";
  std::vector<std::string> folders;
  std::istringstream text(read_file(file));
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with(directive))
      folders.push_back(line.substr(directive.size(), line.find('/') - directive.size()));
  }
  return folders;
}

TEST(Layers, AModuleIncludesOnlyThoseBeforeIt) {
  const auto root = source_dir() / "libinfinity/src";
  int checked = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
    const std::size_t layer = layer_of(*entry.path().lexically_relative(root).begin());
    ASSERT_LT(layer, modules.size()) << entry.path();
    for (const std::string& folder : included_folders(entry.path())) {
      if (folder == "infinity") continue;
      EXPECT_LE(layer_of(folder), layer) << entry.path() << " includes " << folder;
      ++checked;
    }
  }
  EXPECT_GT(checked, 100);
}

// The linker would silently give both types the inline functions of one.
TEST(Layers, NoTwoHeadersDefineTheSameType) {
  std::map<std::string, std::filesystem::path> definitions;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir() / "libinfinity")) {
    if (entry.path().extension() != ".hpp") continue;
    std::istringstream text(read_file(entry.path()));
    std::string scope;
    for (std::string line; std::getline(text, line);) {
      if (line.starts_with("namespace ")) scope = line;
      if (!(line.starts_with("struct ") || line.starts_with("class ")) || !line.ends_with('{')) continue;
      std::istringstream words(line.substr(line.find(' ')));
      std::string name;
      while (words >> name &&
             (name == "INFINITY_API" || name.starts_with("[[") || name.starts_with("alignas"))) {
      }
      const auto [earlier, is_new] = definitions.emplace(scope + name, entry.path());
      EXPECT_TRUE(is_new) << name << " is in " << earlier->second << " and " << entry.path();
    }
  }
  EXPECT_GT(definitions.size(), 100);
}

TEST(Layers, PublicHeadersIncludeNothingPrivate) {
  for (const auto& entry :
       std::filesystem::directory_iterator(source_dir() / "libinfinity/include/infinity")) {
    for (const std::string& folder : included_folders(entry.path()))
      EXPECT_EQ(folder, "infinity") << entry.path();
  }
}

}  // namespace
}  // namespace infinity::test

#include <algorithm>
#include <map>
#include <sstream>

#include <gtest/gtest.h>

#include "support/files.hpp"

namespace infinity::test {
namespace {

/// A module includes only those before it.
const std::vector<std::string> modules{
    "engine/core/",       "engine/collision/",  "engine/model/",  "engine/state/",    "engine/spatial/",
    "engine/navigation/", "engine/expression/", "engine/brain/",  "engine/movement/", "engine/action/",
    "engine/combat/",     "engine/reload/",     "engine/sim/",    "load/text/",       "load/yaml/",
    "load/levels/",       "load/sheets/",       "load/scenario/", "tools/replay/",    "tools/study/",
    "tools/results/",     "tools/report/",      "capi/"};

/// `path` is relative to libinfinity/src. It is past the last layer if it is in no module.
std::size_t layer_of(const std::string& path) {
  const auto holds = [&](const std::string& module) { return path.starts_with(module); };
  return static_cast<std::size_t>(std::ranges::find_if(modules, holds) - modules.begin());
}

/// The quoted includes that are not public headers.
std::vector<std::string> private_includes(const std::filesystem::path& file) {
  const std::string directive = "#include \"";
  std::vector<std::string> paths;
  std::istringstream text(read_file(file));
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with(directive) && !line.starts_with(directive + "infinity/"))
      paths.push_back(line.substr(directive.size(), line.rfind('"') - directive.size()));
  }
  return paths;
}

TEST(Layers, AModuleIncludesOnlyThoseBeforeIt) {
  const auto root = source_dir() / "libinfinity/src";
  int checked = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (!entry.is_regular_file()) continue;
    const std::size_t layer = layer_of(entry.path().lexically_relative(root).generic_string());
    ASSERT_LT(layer, modules.size()) << entry.path();
    for (const std::string& path : private_includes(entry.path())) {
      EXPECT_LE(layer_of(path), layer) << entry.path() << " includes " << path;
      ++checked;
    }
  }
  EXPECT_GT(checked, 100);
}

TEST(Layers, TheCommandLineIncludesOnlyPublicHeadersAndItsOwn) {
  const auto root = source_dir() / "cli";
  int checked = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (!entry.is_regular_file()) continue;
    for (const std::string& path : private_includes(entry.path())) {
      EXPECT_TRUE(!path.starts_with("..") && std::filesystem::exists(root / path))
          << entry.path() << " includes " << path;
      ++checked;
    }
  }
  EXPECT_GT(checked, 50);
}

TEST(Layers, TestFoldersMirrorTheModules) {
  for (const char* group : {"engine", "load", "tools"}) {
    for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "tests" / group)) {
      const std::string folder = entry.path().lexically_relative(source_dir() / "tests").generic_string();
      EXPECT_LT(layer_of(folder + '/'), modules.size()) << entry.path();
    }
  }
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
    EXPECT_EQ(private_includes(entry.path()), std::vector<std::string>{}) << entry.path();
  }
}

}  // namespace
}  // namespace infinity::test

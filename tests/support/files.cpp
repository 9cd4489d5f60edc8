#include "support/files.hpp"

#include <chrono>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "load/text/system.hpp"

namespace infinity::test {

std::filesystem::path source_dir() {
  return INFINITY_SOURCE_DIR;
}

std::filesystem::path shared_path(std::string_view relative) {
  return source_dir().parent_path() / "shared" / relative;
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

ScratchFolder::ScratchFolder() {
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  for (auto number = now; path_.empty() || !std::filesystem::create_directory(path_); ++number)
    path_ = std::filesystem::temp_directory_path() / ("infinity-test-" + std::to_string(number));
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view bytes) const {
  std::filesystem::path file = path_ / to_path(name);
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

}  // namespace infinity::test

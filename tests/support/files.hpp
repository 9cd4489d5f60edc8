#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace infinity::test {

/// The root of the checkout.
std::filesystem::path source_dir();

/// A path in the `shared` folder beside the checkout, which holds other people's files and may be absent.
std::filesystem::path shared_path(std::string_view relative);

std::string read_file(const std::filesystem::path& path);

/// A fresh folder that is removed with its contents.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

  /// Writes a file, making its folders, and returns its path.
  std::filesystem::path write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace infinity::test

#define SKIP_WITHOUT(path) \
  if (!std::filesystem::exists(path)) GTEST_SKIP() << (path) << " is absent"

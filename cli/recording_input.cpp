#include "recording_input.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#include "status.hpp"
#include "tools/replay/recording_file.hpp"

namespace infinity::cli {
namespace {

constexpr std::size_t signature_size = 8;

[[noreturn]] void refuse(const std::string& path, std::string_view why) {
  throw Refusal("cannot read " + path + ": " + std::string(why));
}

/// Up to `limit` bytes, or only the first few if they are not a recording's: the input may be endless.
std::string read_bytes(const std::string& path, std::size_t limit) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
      std::fopen(path == "-" ? "/dev/stdin" : path.c_str(), "rb"), std::fclose);
  if (!file) refuse(path, std::strerror(errno));
  std::string bytes;
  std::array<char, 1 << 16> block{};
  do {
    bytes.append(block.data(), std::fread(block.data(), 1, std::min(block.size(), limit), file.get()));
    if (std::ferror(file.get()) != 0) refuse(path, std::strerror(errno));
  } while (std::feof(file.get()) == 0 && bytes.size() < limit && looks_like_recording(bytes));
  return bytes;
}

}  // namespace

bool is_recording(const std::string& path) {
  std::error_code error;
  return std::filesystem::is_regular_file(path, error) &&
         looks_like_recording(read_bytes(path, signature_size));
}

Recording open_recording(const std::string& path) {
  try {
    return read_recording(read_bytes(path, std::string::npos));
  } catch (const BadBytes& fault) {
    refuse(path, fault.what());
  }
}

void refuse_match_flags(const Arguments& arguments) {
  for (const std::string flag : {"--seed", "--set", "--collision"}) {
    if (arguments.has(flag))
      throw Refusal(flag + " does not apply to a recording, which has its own; give it to 'run --record'");
  }
}

}  // namespace infinity::cli

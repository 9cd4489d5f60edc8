#pragma once

// All that the library asks of the operating system: system_posix.cpp, or system_windows.cpp.

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace infinity {

// Text is UTF-8 everywhere, but on Windows a path's own conversions take it for a local code page. So every
// path is made from text, and back, by these two.

std::filesystem::path to_path(std::string_view text);

/// With `/` between folders.
std::string path_text(const std::filesystem::path& path);

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// For reading bytes, where `-` is standard input. It is null, and `errno` says why, if that fails.
OpenFile open_input(const std::string& path);

struct FileContents {
  std::string bytes;
  std::string problem;  ///< empty if all went well
};

/// Reads a file or pipe to its end, or to somewhat over `max_bytes`. It never waits for long.
FileContents read_whole_file(const std::filesystem::path& path, bool is_pipe, std::size_t max_bytes);

/// Nothing if the system knows no such encoding. An invalid sequence becomes the byte 0xFF, which is not
/// UTF-8, and the text goes on `unit` bytes later.
std::optional<std::string> to_utf8(std::string bytes, const std::string& encoding, std::size_t unit);

/// The way back, for text that the encoding can hold.
std::optional<std::string> from_utf8(std::string text, const std::string& encoding);

}  // namespace infinity

#pragma once

// All that the command line asks of the operating system: system_posix.cpp, or system_windows.cpp. Paths are
// UTF-8. A function that fails says why in `errno`.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace infinity::cli {

inline constexpr int standard_output = 1;
inline constexpr int standard_error = 2;

/// Readies the standard streams, and gives the words of the command line in UTF-8. From here on a closed pipe
/// or a file size limit is a failed write, and Ctrl-C ends the program at once with status 130.
std::vector<std::string> start_program(int count, char** words);

/// From here on Ctrl-C and a request to terminate only call `note`, from a signal handler or another thread.
void on_interrupt(void (*note)());

/// If a request to terminate was put off, dies of it now, so that the parent sees what it expects.
void honour_termination();

// On Windows a path's own conversions take text for a local code page, so every path goes through these two.

std::filesystem::path to_path(std::string_view text);

/// With `/` between folders.
std::string path_text(const std::filesystem::path& path);

/// A path that leads to where standard input comes from.
std::string standard_input_path();

/// Whether it is a terminal that understands escape sequences.
bool is_ansi_terminal(int descriptor);

/// In columns, or 0 if it is not known.
std::size_t terminal_width(int descriptor);

struct FileInfo {
  std::uint64_t device = 0;
  std::uint64_t number = 0;  ///< on that device
  bool is_regular = false;
  bool has_identity = true;  ///< false for the null device, which any number of outputs may share
  unsigned permissions = 0;
};

std::optional<FileInfo> info_of(const std::string& path);
std::optional<FileInfo> info_of(int descriptor);

inline bool is_same(const std::optional<FileInfo>& a, const std::optional<FileInfo>& b) {
  return a && b && a->has_identity && b->has_identity && a->device == b->device && a->number == b->number;
}

/// For writing. Each gives a descriptor, or -1; `create_file` fails if something is there.
int open_device(const std::string& path);
int create_file(const std::string& path);

bool is_writable(const std::string& path);
void set_permissions(int descriptor, unsigned permissions);

/// Waits for room, and gives how many bytes it took, or -1.
std::ptrdiff_t write_some(int descriptor, std::string_view bytes);

bool sync_file(int descriptor);
void close_file(int descriptor);

/// These two work on a file that is open here.
bool replace_file(const std::string& from, const std::string& to);
void remove_file(const std::string& path);

/// Waits for the file's lock, and holds it until the file is closed. It keeps nobody from reading.
void lock_file(int descriptor);
bool is_locked(const std::string& path);
void remove_unless_locked(const std::string& path);

bool has_process_ended(long id);

}  // namespace infinity::cli

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <memory>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>

#include "status.hpp"
#include "system.hpp"

namespace infinity::cli {
namespace {

std::atomic<void (*)()> note_interrupt = nullptr;

/// The console outlives the program, so what is changed in it is put back.
UINT old_code_page = 0;
std::array<std::optional<DWORD>, 3> old_modes;

HANDLE handle_of(int descriptor) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

std::optional<DWORD> console_mode(int descriptor) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(descriptor), &mode) != 0 ? std::optional(mode) : std::nullopt;
}

void restore_console() {
  if (old_code_page != 0) SetConsoleOutputCP(old_code_page);
  // In reverse, since both may be one console.
  for (const int descriptor : {standard_error, standard_output})
    if (old_modes[descriptor]) SetConsoleMode(handle_of(descriptor), *old_modes[descriptor]);
}

/// Runs on a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
  if (note_interrupt == nullptr) {
    restore_console();
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(Status::Interrupted));
  } else {
    note_interrupt.load()();
    // When the window closes, the process ends as soon as this returns, or after some seconds.
    if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);
  }
  return TRUE;
}

std::string narrowed(std::wstring_view wide) {
  std::string text(3 * wide.size(), 0);
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                  static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

int last_error_number() {
  switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT: return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_BROKEN_PIPE:
    case ERROR_PIPE_NOT_CONNECTED:
    case ERROR_NO_DATA: return EPIPE;
    case ERROR_INVALID_HANDLE: return EBADF;
    case ERROR_INVALID_NAME: return EINVAL;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    default: return EIO;
  }
}

/// Passes on whether a call succeeded, and sets `errno` if not.
bool checked(BOOL succeeded) {
  if (succeeded == 0) errno = last_error_number();
  return succeeded != 0;
}

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Others may read, rename and remove it meanwhile, as on POSIX.
Handle open_shared(const std::string& path, DWORD access, DWORD disposition = OPEN_EXISTING,
                   DWORD flags = FILE_ATTRIBUTE_NORMAL) {
  HANDLE handle =
      CreateFileW(to_path(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  nullptr, disposition, flags, nullptr);
  return {checked(handle != INVALID_HANDLE_VALUE) ? handle : nullptr, &CloseHandle};
}

int descriptor_of(Handle handle) {
  return handle ? _open_osfhandle(reinterpret_cast<std::intptr_t>(handle.release()), _O_WRONLY) : -1;
}

FileInfo info_from(HANDLE handle) {
  BY_HANDLE_FILE_INFORMATION file{};
  if (GetFileType(handle) != FILE_TYPE_DISK || GetFileInformationByHandle(handle, &file) == 0)
    return {.has_identity = false};
  const std::uint64_t number = std::uint64_t{file.nFileIndexHigh} << 32 | file.nFileIndexLow;
  return {file.dwVolumeSerialNumber, number, (file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0,
          number != 0};
}

/// A lock keeps readers from its bytes, so it is on one that no file reaches.
bool lock(HANDLE handle, DWORD flags) {
  OVERLAPPED place{};
  place.OffsetHigh = 1U << 30;
  return LockFileEx(handle, flags, 0, 1, 0, &place) != 0;
}

bool is_pipe_name(const std::string& path) {
  return path_text(to_path(path)).starts_with("//./pipe/");
}

}  // namespace

std::vector<std::string> start_program(int count, char** /*words*/) {
  for (const int descriptor : {standard_output, standard_error}) {
    _setmode(descriptor, _O_BINARY);
    old_modes[descriptor] = console_mode(descriptor);
    if (old_modes[descriptor])
      SetConsoleMode(handle_of(descriptor), *old_modes[descriptor] | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  if (old_modes[standard_output] || old_modes[standard_error]) {
    old_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
  }
  std::atexit(restore_console);
  SetConsoleCtrlHandler(on_console_event, TRUE);

  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (int i = 0; wide != nullptr && i < count; ++i) words.push_back(narrowed(wide[i]));
  LocalFree(wide);
  return words;
}

void on_interrupt(void (*note)()) {
  note_interrupt = note;
}

void honour_termination() {}  // Windows asks a console program to end only by the events above

std::filesystem::path to_path(std::string_view text) {
  std::wstring wide(text.size(), 0);
  const auto size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string path_text(const std::filesystem::path& path) {
  std::string text = narrowed(path.native());
  std::replace(text.begin(), text.end(), '\\', '/');
  return text;
}

std::string standard_input_path() {
  std::wstring path(32768, 0);
  const auto room = static_cast<DWORD>(path.size());
  const DWORD size = GetFinalPathNameByHandleW(handle_of(0), path.data(), room, 0);
  path.resize(size < room ? size : 0);
  // It begins with \\?\, which MinGW's std::filesystem does not understand.
  if (path.starts_with(LR"(\\?\UNC\)")) return "//" + path_text(path.substr(8));
  return path.empty() ? "" : path_text(path.substr(4));
}

bool is_ansi_terminal(int descriptor) {
  return (console_mode(descriptor).value_or(0) & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::size_t terminal_width(int descriptor) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(descriptor), &screen) == 0) return 0;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

std::optional<FileInfo> info_of(const std::string& path) {
  if (is_pipe_name(path)) return FileInfo{.has_identity = false};  // to open it would use up its connection
  const Handle handle = open_shared(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  return handle ? std::optional(info_from(handle.get())) : std::nullopt;
}

std::optional<FileInfo> info_of(int descriptor) {
  return info_from(handle_of(descriptor));
}

int open_device(const std::string& path) {
  return descriptor_of(open_shared(path, GENERIC_WRITE));
}

int create_file(const std::string& path) {
  return descriptor_of(open_shared(path, GENERIC_WRITE, CREATE_NEW));
}

bool is_writable(const std::string& path) {
  return open_shared(path, GENERIC_WRITE) != nullptr;
}

void set_permissions(int /*descriptor*/, unsigned /*permissions*/) {}  // a new file has those of its folder

std::ptrdiff_t write_some(int descriptor, std::string_view bytes) {
  const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 30));
  DWORD written = 0;
  if (!checked(WriteFile(handle_of(descriptor), bytes.data(), size, &written, nullptr))) return -1;
  return written;
}

bool sync_file(int descriptor) {
  return checked(FlushFileBuffers(handle_of(descriptor)));
}

void close_file(int descriptor) {
  _close(descriptor);
}

bool replace_file(const std::string& from, const std::string& to) {
  // A virus scanner or an indexer may have either open for a moment.
  for (int attempt = 0; attempt < 10; ++attempt) {
    if (checked(MoveFileExW(to_path(from).c_str(), to_path(to).c_str(), MOVEFILE_REPLACE_EXISTING)))
      return true;
    if (errno != EACCES && errno != EBUSY) break;
    Sleep(50);
  }
  return false;
}

void remove_file(const std::string& path) {
  DeleteFileW(to_path(path).c_str());
}

void lock_file(int descriptor) {
  lock(handle_of(descriptor), LOCKFILE_EXCLUSIVE_LOCK);
}

bool is_locked(const std::string& path) {
  const Handle handle = open_shared(path, GENERIC_READ);
  return handle && !lock(handle.get(), LOCKFILE_FAIL_IMMEDIATELY) && GetLastError() == ERROR_LOCK_VIOLATION;
}

void remove_unless_locked(const std::string& path) {
  const Handle handle = open_shared(path, GENERIC_WRITE, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
  // Its owner may have renamed it and ended since it was opened here, and another run taken the name.
  if (handle && lock(handle.get(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY) &&
      is_same(info_from(handle.get()), info_of(path)))
    remove_file(path);
}

bool has_process_ended(long /*id*/) {
  return false;  // only release 1 names a process, and that ran on another system
}

}  // namespace infinity::cli

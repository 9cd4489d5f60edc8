#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "status.hpp"
#include "system.hpp"

namespace infinity::cli {
namespace {

using Stat = struct stat;

std::atomic<void (*)()> note_interrupt = nullptr;
std::atomic<bool> was_terminated = false;

void exit_at_once(int /*signal*/) {
  std::_Exit(static_cast<int>(Status::Interrupted));
}

void note_signal(int signal) {
  if (signal == SIGTERM) was_terminated = true;
  note_interrupt.load()();
}

// Without SA_RESTART, so that a signal breaks off a write that waits for a pipe's reader.
void handle(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  sigaction(signal, &action, nullptr);
}

FileInfo info_from(const Stat& file) {
  Stat null{};
  const bool is_null =
      stat("/dev/null", &null) == 0 && null.st_dev == file.st_dev && null.st_ino == file.st_ino;
  return {static_cast<std::uint64_t>(file.st_dev), file.st_ino, S_ISREG(file.st_mode), !is_null,
          file.st_mode & 0777U};
}

}  // namespace

std::vector<std::string> start_program(int count, char** words) {
  // So that no later file takes the number of a closed stream. It is opened for reading, so a write still
  // fails.
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  handle(SIGINT, exit_at_once);
  handle(SIGPIPE, SIG_IGN);
  handle(SIGXFSZ, SIG_IGN);
  return {words, words + count};
}

void on_interrupt(void (*note)()) {
  note_interrupt = note;
  handle(SIGINT, note_signal);
  handle(SIGTERM, note_signal);
}

void honour_termination() {
  if (!was_terminated) return;
  handle(SIGTERM, SIG_DFL);
  std::raise(SIGTERM);
}

std::filesystem::path to_path(std::string_view text) {
  return text;
}

std::string path_text(const std::filesystem::path& path) {
  return path.native();
}

std::string standard_input_path() {
  return "/dev/stdin";
}

bool is_ansi_terminal(int descriptor) {
  return isatty(descriptor) == 1;
}

std::size_t terminal_width(int descriptor) {
  winsize size{};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

std::optional<FileInfo> info_of(const std::string& path) {
  Stat file{};
  return stat(path.c_str(), &file) == 0 ? std::optional(info_from(file)) : std::nullopt;
}

std::optional<FileInfo> info_of(int descriptor) {
  Stat file{};
  return fstat(descriptor, &file) == 0 ? std::optional(info_from(file)) : std::nullopt;
}

int open_device(const std::string& path) {
  return open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY);
}

int create_file(const std::string& path) {
  return open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

bool is_writable(const std::string& path) {
  return access(path.c_str(), W_OK) == 0;
}

void set_permissions(int descriptor, unsigned permissions) {
  fchmod(descriptor, static_cast<mode_t>(permissions));
}

std::ptrdiff_t write_some(int descriptor, std::string_view bytes) {
  for (;;) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0 || errno != EAGAIN) return written;
    pollfd waiting{.fd = descriptor, .events = POLLOUT};
    if (poll(&waiting, 1, -1) < 0) return -1;
  }
}

bool sync_file(int descriptor) {
  return fsync(descriptor) == 0 || errno == EINVAL;
}

void close_file(int descriptor) {
  close(descriptor);
}

bool replace_file(const std::string& from, const std::string& to) {
  return std::rename(from.c_str(), to.c_str()) == 0;
}

void remove_file(const std::string& path) {
  unlink(path.c_str());
}

void lock_file(int descriptor) {
  while (flock(descriptor, LOCK_EX) != 0 && errno == EINTR) continue;
}

bool is_locked(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return false;
  const bool locked = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  close(descriptor);
  return locked;
}

void remove_unless_locked(const std::string& path) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return;
  // Its owner may have renamed it and ended since it was opened here, and another run taken the name.
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && is_same(info_of(descriptor), info_of(path)))
    remove_file(path);
  close(descriptor);
}

bool has_process_ended(long id) {
  return kill(static_cast<pid_t>(id), 0) != 0 && errno == ESRCH;
}

}  // namespace infinity::cli

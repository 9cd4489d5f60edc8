#include "output_file.hpp"

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <optional>
#include <thread>

#include <fcntl.h>
#include <fmt/core.h>
#include <fnmatch.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "console.hpp"
#include "interrupt.hpp"
#include "protected_files.hpp"
#include "status.hpp"

namespace infinity::cli {
namespace {

namespace fs = std::filesystem;
using FileInfo = struct stat;

constexpr std::size_t buffer_size = std::size_t{64} << 10;

std::optional<FileInfo> info_of(const std::string& path) {
  FileInfo info{};
  return stat(path.c_str(), &info) == 0 ? std::optional(info) : std::nullopt;
}

/// Any number of outputs may go to the null device.
bool is_shared_with(const FileInfo& info, const std::optional<FileInfo>& other) {
  const auto is = [&](const std::optional<FileInfo>& it) {
    return it && it->st_dev == info.st_dev && it->st_ino == info.st_ino;
  };
  return is(other) && !is(info_of("/dev/null"));
}

bool is_open_as(int descriptor, const std::string& path) {
  FileInfo info{};
  return fstat(descriptor, &info) == 0 && is_shared_with(info, info_of(path));
}

/// Where a file made at `path` would be, even through a link to nothing.
fs::path followed(fs::path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int links = 0; links < most_links && fs::is_symlink(path, error); ++links)
    path = path.parent_path() / fs::read_symlink(path, error);
  const fs::path full = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : full;
}

/// Each target has one name for its draft, so two runs that start together meet at the draft's lock.
fs::path draft_of(const fs::path& target) {
  const std::uint64_t hash = std::hash<std::string>()(target.filename().string());
  return target.parent_path() / fmt::format(".infinity-{:016x}.tmp", hash);
}

bool is_locked(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return false;
  const bool locked = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  close(descriptor);
  return locked;
}

void remove_unless_locked(const fs::path& draft) {
  const int descriptor = open(draft.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return;
  // Its owner may have renamed it and ended since it was opened here, and another run taken the name.
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && is_open_as(descriptor, draft.string()))
    unlink(draft.c_str());
  close(descriptor);
}

void remove_abandoned_drafts(const fs::path& folder) {
  constexpr std::string_view prefix = ".infinity-";
  std::string draft_pattern(prefix);
  for (int digit = 0; digit < 16; ++digit) draft_pattern += "[0-9a-f]";
  draft_pattern += ".tmp";
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    const auto matches = [&](const char* pattern) { return fnmatch(pattern, name.c_str(), 0) == 0; };
    // Release 1 takes no lock, and names a draft for its process.
    const bool is_of_ended_release_1_run =
        matches(".infinity-[1-9]*-[0-9].tmp") &&
        kill(static_cast<pid_t>(std::strtol(&name[prefix.size()], nullptr, 10)), 0) != 0 && errno == ESRCH;
    if (is_of_ended_release_1_run || matches(draft_pattern.c_str())) remove_unless_locked(entry->path());
  }
}

}  // namespace

bool is_standard_output(const std::string& path) {
  return path == "-" || is_open_as(STDOUT_FILENO, path);
}

bool is_same_file(const std::string& a, const std::string& b) {
  if (const auto info = info_of(a)) return is_shared_with(*info, info_of(b));
  return followed(a) == followed(b);
}

OutputFile::OutputFile(std::string path, Purpose purpose) : path_(std::move(path)) {
  claim_output(path_, purpose == Purpose::RenewLog);
  const std::optional<FileInfo> existing = info_of(path_);
  if (!existing && errno != ENOENT && path_ != "-") fail();
  if (is_standard_output(path_)) {
    descriptor_ = STDOUT_FILENO;
    path_ = "standard output";
  } else if (is_open_as(STDERR_FILENO, path_)) {
    descriptor_ = STDERR_FILENO;
  } else if (existing && !S_ISREG(existing->st_mode)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY);
    if (descriptor_ < 0) fail();
  } else {
    // A rename would replace a read-only file without complaint.
    if (existing && access(path_.c_str(), W_OK) != 0) fail();
    open_draft();
    if (existing) fchmod(descriptor_, existing->st_mode & 0777);
  }
}

void OutputFile::open_draft() {
  defer_interrupts();
  const fs::path target = followed(path_);
  target_ = target.string();
  const std::string draft = draft_of(target).string();
  // A run that is clearing the folder holds an abandoned draft's lock for a moment.
  constexpr int most_attempts = 5;
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    if (attempt > 0) std::this_thread::sleep_for(std::chrono::milliseconds(2));
    remove_abandoned_drafts(target.parent_path());
    if (create_draft(draft)) break;
  }
  // A batch goes on writing its results, under the same lock, after it has published them.
  if (!draft_.empty() && !is_locked(target_)) return;
  const bool is_stuck = draft_.empty() && info_of(draft) && !is_locked(draft);
  discard();
  throw Failure(Status::WriteFailed,
                fmt::format("cannot write {}: {}", path_,
                            is_stuck ? draft + " is in the way; remove it unless another run is writing it"
                                     : "another run is writing it; wait for that, or choose another name"));
}

bool OutputFile::create_draft(const std::string& draft) {
  descriptor_ = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor_ < 0 && errno != EEXIST) fail();
  if (descriptor_ < 0) return false;
  // Until it is locked, another run may take it for abandoned and remove it.
  while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) continue;
  if (is_open_as(descriptor_, draft)) {
    draft_ = draft;
  } else {
    discard();
  }
  return !draft_.empty();
}

void OutputFile::discard() {
  // In this order, since the name is ours only while we hold the lock.
  if (!draft_.empty()) unlink(draft_.c_str());
  if (descriptor_ > STDERR_FILENO) close(descriptor_);
  draft_.clear();
  descriptor_ = -1;
}

OutputFile::~OutputFile() {
  discard();
}

void OutputFile::fail() const {
  if (errno == EINTR) throw Failure(Status::Interrupted);
  throw Failure(Status::WriteFailed, fmt::format("cannot write {}: {}", path_, std::strerror(errno)));
}

void OutputFile::write(std::string_view bytes) {
  buffer_ += bytes;
  if (buffer_.size() >= buffer_size) flush();
}

void OutputFile::flush() {
  write_all(descriptor_, buffer_, path_);
  buffer_.clear();
}

void OutputFile::finish_draft() {
  flush();
  // Some file systems report a full disk only here.
  if (!draft_.empty() && fsync(descriptor_) != 0 && errno != EINVAL) fail();
}

void OutputFile::publish() {
  finish_draft();
  if (!draft_.empty() && rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
}

bool OutputFile::publish_if_absent() {
  finish_draft();
  if (draft_.empty()) return true;
  // Claiming the name is one step, so that nobody can slip a file in between a look and the rename.
  const int claim = open(target_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (claim < 0 && errno == EEXIST) return false;
  if (claim < 0) fail();
  close(claim);
  publish();
  return true;
}

}  // namespace infinity::cli

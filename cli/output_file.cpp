#include "output_file.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <optional>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "console.hpp"
#include "interrupt.hpp"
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

}  // namespace

bool is_standard_output(const std::string& path) {
  return path == "-" || is_open_as(STDOUT_FILENO, path);
}

bool is_same_file(const std::string& a, const std::string& b) {
  if (const auto info = info_of(a)) return is_shared_with(*info, info_of(b));
  return followed(a) == followed(b);
}

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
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
  for (int attempt = 0; descriptor_ < 0; ++attempt) {
    const fs::path draft = target.parent_path() / fmt::format(".infinity-{}-{}.tmp", getpid(), attempt);
    descriptor_ = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ >= 0) draft_ = draft.string();
    if (descriptor_ < 0 && errno != EEXIST) fail();
  }
}

OutputFile::~OutputFile() {
  if (descriptor_ > STDERR_FILENO) close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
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

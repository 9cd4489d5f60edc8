#include "output_file.hpp"

#include <cerrno>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <optional>
#include <thread>

#include <fmt/format.h>

#include "console.hpp"
#include "interrupt.hpp"
#include "protected_files.hpp"
#include "status.hpp"
#include "system.hpp"
#include "words.hpp"

namespace infinity::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t buffer_size = std::size_t{64} << 10;

bool is_open_as(int descriptor, const std::string& path) {
  return is_same(info_of(descriptor), info_of(path));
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
  const std::uint64_t hash = std::hash<std::string>()(path_text(target.filename()));
  return target.parent_path() / fmt::format(".infinity-{:016x}.tmp", hash);
}

bool is_abandoned_unless_locked(std::string_view name) {
  constexpr std::string_view prefix = ".infinity-";
  constexpr std::string_view suffix = ".tmp";
  if (!name.starts_with(prefix) || !name.ends_with(suffix)) return false;
  name = name.substr(prefix.size(), name.size() - prefix.size() - suffix.size());
  if (name.size() == 16 && name.find_first_not_of("0123456789abcdef") == std::string_view::npos) return true;
  // Release 1 takes no lock, and names a draft for its process: PROCESS-DIGIT.
  const std::vector<std::string> parts = split(name, '-');
  const std::uint64_t process = read_whole(parts[0]).value_or(0);
  return parts.size() == 2 && parts[1].size() == 1 && read_whole(parts[1]) && process > 0 &&
         process <= INT32_MAX && has_process_ended(static_cast<long>(process));
}

void remove_abandoned_drafts(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    if (is_abandoned_unless_locked(path_text(entry->path().filename())))
      remove_unless_locked(path_text(entry->path()));
  }
}

}  // namespace

bool is_standard_output(const std::string& path) {
  return path == "-" || is_open_as(standard_output, path);
}

bool is_same_file(const std::string& a, const std::string& b) {
  if (const auto info = info_of(a)) return is_same(info, info_of(b));
  return followed(to_path(a)) == followed(to_path(b));
}

OutputFile::OutputFile(std::string path, Purpose purpose) : path_(std::move(path)) {
  claim_output(path_, purpose == Purpose::RenewLog);
  const std::optional<FileInfo> existing = info_of(path_);
  if (!existing && errno != ENOENT && path_ != "-") fail();
  if (is_standard_output(path_)) {
    descriptor_ = standard_output;
    path_ = "standard output";
  } else if (is_open_as(standard_error, path_)) {
    descriptor_ = standard_error;
  } else if (existing && !existing->is_regular) {
    descriptor_ = open_device(path_);
    if (descriptor_ < 0) fail();
  } else {
    // A rename would replace a read-only file without complaint.
    if (existing && !is_writable(path_)) fail();
    open_draft();
    if (existing) set_permissions(descriptor_, existing->permissions);
  }
}

void OutputFile::open_draft() {
  defer_interrupts();
  const fs::path target = followed(to_path(path_));
  target_ = path_text(target);
  const std::string draft = path_text(draft_of(target));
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
  descriptor_ = create_file(draft);
  if (descriptor_ < 0 && errno != EEXIST) fail();
  if (descriptor_ < 0) return false;
  // Until it is locked, another run may take it for abandoned and remove it.
  lock_file(descriptor_);
  if (is_open_as(descriptor_, draft)) {
    draft_ = draft;
  } else {
    discard();
  }
  return !draft_.empty();
}

void OutputFile::discard() {
  // In this order, since the name is ours only while we hold the lock.
  if (!draft_.empty()) remove_file(draft_);
  if (descriptor_ > standard_error) close_file(descriptor_);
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
  if (!draft_.empty() && !sync_file(descriptor_)) fail();
}

void OutputFile::publish() {
  finish_draft();
  if (!draft_.empty() && !replace_file(draft_, target_)) fail();
  draft_.clear();
}

bool OutputFile::publish_if_absent() {
  finish_draft();
  if (draft_.empty()) return true;
  // Claiming the name is one step, so that nobody can slip a file in between a look and the rename.
  const int claim = create_file(target_);
  if (claim < 0 && errno == EEXIST) return false;
  if (claim < 0) fail();
  close_file(claim);
  publish();
  return true;
}

}  // namespace infinity::cli

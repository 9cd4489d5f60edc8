#include "protected_files.hpp"

#include <mutex>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "output_file.hpp"
#include "status.hpp"

namespace infinity::cli {
namespace {

using ProtectedFile = std::pair<std::string, FileRole>;
using ClaimedFile = std::pair<std::string, bool>;  // the path, and whether it renews a golden log

std::mutex file_lists_mutex;
std::set<ProtectedFile> protected_files;
std::set<ClaimedFile> claimed_files;

void refuse_overlap(const ClaimedFile& output, const ProtectedFile& input) {
  const bool is_log = input.second == FileRole::GoldenLog;
  if ((is_log && output.second) || !is_same_file(output.first, input.first)) return;
  throw Failure(Status::BadInput, fmt::format("writing {} would overwrite the {} {}; choose another name",
                                              output.first, is_log ? "golden log" : "input", input.first));
}

}  // namespace

void protect_file(const std::string& path, FileRole role) {
  const std::scoped_lock lock(file_lists_mutex);
  if (protected_files.contains({path, role})) return;
  for (const ClaimedFile& output : claimed_files) refuse_overlap(output, {path, role});
  protected_files.emplace(path, role);
}

void claim_output(const std::string& path, bool renews_log) {
  if (path == "-") return;
  const std::scoped_lock lock(file_lists_mutex);
  for (const ProtectedFile& input : protected_files) refuse_overlap({path, renews_log}, input);
  claimed_files.emplace(path, renews_log);
}

}  // namespace infinity::cli

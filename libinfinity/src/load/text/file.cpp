#include "load/text/file.hpp"

#include <algorithm>
#include <system_error>
#include <vector>

#include <fmt/format.h>

#include "load/text/limits.hpp"
#include "load/text/suggestion.hpp"
#include "load/text/system.hpp"

namespace infinity {
namespace {

namespace fs = std::filesystem;

std::string nearest_file_hint(const fs::path& path) {
  constexpr std::size_t most_compared = 1000;
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry{path.has_parent_path() ? path.parent_path() : ".", error};
       !error && entry != fs::directory_iterator{} && names.size() < most_compared; entry.increment(error)) {
    names.push_back(path_text(entry->path().filename()));
  }
  std::sort(names.begin(), names.end());
  return did_you_mean(path_text(path.filename()), {names.begin(), names.end()});
}

FileContents contents_of(const fs::path& path, std::size_t max_bytes) {
  std::error_code error;
  const fs::file_type type = fs::status(path, error).type();
  if (type == fs::file_type::not_found) return {{}, "there is no such file" + nearest_file_hint(path)};
  if (error) return {{}, error.message()};
  if (type == fs::file_type::directory) return {{}, "it is a folder, not a file"};
  const bool is_pipe = type == fs::file_type::fifo;
  if (!is_pipe && type != fs::file_type::regular) return {{}, "it is a device, not a file"};
  if (!is_pipe && fs::file_size(path, error) > max_bytes && !error) return {{}, too_large_message(max_bytes)};

  FileContents contents = read_whole_file(path, is_pipe, max_bytes);
  if (contents.bytes.size() > max_bytes) return {{}, too_large_message(max_bytes)};
  return contents;
}

}  // namespace

std::optional<std::string> read_bytes(const fs::path& path, std::size_t max_bytes, const Location& named_at,
                                      Diagnostics& diagnostics) {
  diagnostics.note_file_read(path_text(path));
  FileContents contents = contents_of(path, max_bytes);
  if (contents.problem.empty()) return std::move(contents.bytes);
  diagnostics.error(named_at,
                    fmt::format("cannot read {}: {}", in_quotes(path_text(path)), contents.problem));
  return std::nullopt;
}

fs::path path_from(std::string_view written, const Location& at) {
  std::string portable{written};
  std::replace(portable.begin(), portable.end(), '\\', '/');
  return at.source->folder / to_path(portable);
}

std::string absolute_path_from(std::string_view written, const Location& at) {
  const fs::path path = path_from(written, at);
  if (to_path(written).is_absolute()) return path_text(path);
  std::error_code error;
  const fs::path absolute = fs::weakly_canonical(fs::absolute(path, error), error);
  return path_text(error ? path : absolute);
}

std::string too_large_message(std::size_t max_bytes) {
  return fmt::format("it is larger than the file size limit of {} MB", max_bytes / megabyte);
}

}  // namespace infinity

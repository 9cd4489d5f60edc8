#include "outputs.hpp"

#include <fmt/format.h>

#include "console.hpp"
#include "status.hpp"

namespace infinity::cli {

Outputs::Outputs(const Arguments& arguments, std::initializer_list<std::string_view> output_flags) {
  std::map<std::string_view, std::string> paths;
  std::string_view printer = arguments.has("--json") ? "--json" : "";
  for (const std::string_view flag : output_flags) {
    const std::optional<std::string> path = arguments.text(flag);
    if (!path) continue;
    if (path->empty() || path->starts_with("--"))
      arguments.refuse(flag, "a file name, or - for standard output");
    if (is_standard_output(*path)) {
      if (!printer.empty())
        throw Refusal(
            fmt::format("{} and {} would both write to standard output; send one to a file", printer, flag));
      printer = flag;
      standard_output_taken_ = true;
    }
    for (const auto& [other, other_path] : paths) {
      if (is_same_file(*path, other_path))
        throw Refusal(
            fmt::format("{} and {} would both write {}; give each its own file", other, flag, *path));
    }
    paths[flag] = *path;
  }
  for (const auto& [flag, path] : paths) files_.try_emplace(flag, path);
}

OutputFile* Outputs::file(std::string_view flag) {
  const auto found = files_.find(flag);
  return found == files_.end() ? nullptr : &found->second;
}

std::function<void(std::string_view)> Outputs::writer(std::string_view flag) {
  OutputFile* output = file(flag);
  if (output == nullptr) return nullptr;
  return [this, output](std::string_view bytes) {
    try {
      output->write(bytes);
    } catch (const Failure&) {
      failed_write_ = std::current_exception();
      throw;
    }
  };
}

void Outputs::check_writes() const {
  if (failed_write_) std::rethrow_exception(failed_write_);
}

void Outputs::finish(std::string_view result) {
  for (auto& [flag, file] : files_) file.flush();
  for (auto& [flag, file] : files_) file.publish();
  if (!standard_output_taken_) print(result);
}

}  // namespace infinity::cli

#include <filesystem>

#include <fmt/core.h>

#include "command.hpp"
#include "console.hpp"
#include "output_file.hpp"
#include "report/commands.hpp"
#include "report/json_writer.hpp"
#include "report/unicode.hpp"
#include "scenario/catalog.hpp"

namespace infinity::cli {
namespace {

namespace fs = std::filesystem;

bool write_if_absent(const fs::path& path) {
  std::error_code ignored;
  if (fs::exists(fs::symlink_status(path, ignored))) return false;
  OutputFile file(path.string());
  file.write(starter_scenario(path.stem().string()));
  return file.publish_if_absent();
}

Status create(const Arguments& arguments) {
  fs::path path = arguments.text("NAME").value_or("");
  if (path == "-") {
    print(starter_scenario("starter"));
    return Status::Fine;
  }
  if (!path.has_filename() || path.filename() == "." || path.filename() == "..")
    arguments.refuse("NAME", "a name for the scenario, such as arena");
  if (path.extension() != ".yaml" && path.extension() != ".yml") path += ".yaml";
  if (!write_if_absent(path)) throw Refusal(path.string() + " exists already; choose another name");

  print(arguments.has("--json") ? json_result([&](JsonWriter& json) { json.field("file", path.string()); })
                                : fmt::format("Wrote {}. Play it with:\n  infinity run {}\n",
                                              printable(path.string()), shell_word(path.string())));
  return Status::Fine;
}

}  // namespace

Command new_command() {
  return {"new",
          "Write a commented scenario to start from",
          {"infinity new arena"},
          {{"NAME", "", "The file is NAME.yaml, which must not exist; - prints it instead", Times::Once}},
          create};
}

}  // namespace infinity::cli

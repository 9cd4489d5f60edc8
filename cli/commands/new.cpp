#include <filesystem>

#include <fmt/format.h>

#include "command.hpp"
#include "console.hpp"
#include "infinity/authoring.hpp"
#include "infinity/text.hpp"
#include "output_file.hpp"
#include "system.hpp"

namespace infinity::cli {
namespace {

namespace fs = std::filesystem;

/// Hidden, so that a search of the folder for scenarios passes over it.
constexpr std::string_view schema_file = ".infinity.schema.json";

bool write_if_absent(const fs::path& path, std::string_view text) {
  std::error_code ignored;
  if (fs::exists(fs::symlink_status(path, ignored))) return false;
  OutputFile file(path_text(path));
  file.write(text);
  return file.publish_if_absent();
}

Status create(const Arguments& arguments) {
  fs::path path = to_path(arguments.text("NAME").value_or(""));
  if (path == "-") {
    print(starter_scenario("starter"));
    return Status::Fine;
  }
  if (!path.has_filename() || path.filename() == "." || path.filename() == "..")
    arguments.refuse("NAME", "a name for the scenario, such as arena");
  if (path.extension() != ".yaml" && path.extension() != ".yml") path += ".yaml";
  const std::string text = fmt::format("# yaml-language-server: $schema=./{}\n{}", schema_file,
                                       starter_scenario(path_text(path.stem())));
  if (!write_if_absent(path, text)) throw Refusal(path_text(path) + " exists already; choose another name");
  write_if_absent(path.parent_path() / schema_file, scenario_schema());

  print(arguments.has("--json")
            ? fmt::format("{{\"format\": 1, \"file\": {}}}\n", json_string(path_text(path)))
            : fmt::format("Wrote {}. Play it with:\n  infinity run {}\n", printable(path_text(path)),
                          shell_word(path_text(path))));
  return Status::Fine;
}

}  // namespace

Command new_command() {
  return {"new",
          "Write a commented scenario to start from, and a schema for editors",
          {"infinity new arena"},
          {{"NAME", "", "The file is NAME.yaml, which must not exist; - prints it instead", Times::Once}},
          create};
}

}  // namespace infinity::cli

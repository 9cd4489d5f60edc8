#include "common_flags.hpp"
#include "console.hpp"
#include "infinity/authoring.hpp"
#include "log.hpp"
#include "scenario_files.hpp"

namespace infinity::cli {
namespace {

Status run_validation(const Arguments& arguments) {
  std::vector<Validation> validations;
  bool valid = true;
  for (const std::string& file : scenario_files(arguments.all("PATH"))) {
    Validation& validation = validations.emplace_back(validate(file, load_options(arguments)));
    validation.scenario.reset();  // so that a folder of large levels is not held in memory
    for (const Diagnostic& diagnostic : validation.diagnostics) log(diagnostic);
    if (!arguments.has("--json")) print(to_text(validation, report_style(arguments)));
    valid = valid && validation.valid;
  }
  if (arguments.has("--json")) print(to_json(validations));
  return valid ? Status::Fine : Status::BadInput;
}

}  // namespace

Command validate_command() {
  return {"validate",
          "Check scenarios, levels and tables without playing",
          {"infinity validate arena.yaml", "infinity validate scenarios/",
           "infinity validate level.glb stats.csv"},
          {{"PATH", "", "Files, folders to search for scenarios, or names of shipped scenarios",
            Times::AtLeastOnce}},
          run_validation};
}

}  // namespace infinity::cli

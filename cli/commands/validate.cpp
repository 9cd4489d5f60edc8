#include "load/scenario/validate.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common_flags.hpp"
#include "console.hpp"
#include "log.hpp"
#include "scenario_files.hpp"
#include "tools/report/data_files.hpp"

namespace infinity::cli {
namespace {

struct Verdict {
  std::string file;
  std::vector<Diagnostic> diagnostics;
  DataFiles data;
};

std::string verdict_text(const Verdict& verdict) {
  const std::size_t errors =
      std::count_if(verdict.diagnostics.begin(), verdict.diagnostics.end(),
                    [](const Diagnostic& it) { return it.severity == Severity::Error; });
  const std::size_t warnings = verdict.diagnostics.size() - errors;
  return fmt::format("{}: {}{}\n", palette().paint(verdict.file),
                     errors > 0 ? palette().paint(counted(errors, "error", "errors"), Tone::Red)
                                : palette().paint("ok", Tone::Green),
                     warnings > 0 ? ", " + counted(warnings, "warning", "warnings") : "") +
         data_files_text(verdict.data);
}

std::string verdicts_json(const std::vector<Verdict>& verdicts, bool valid) {
  return json_result([&](JsonWriter& json) {
    json.field("valid", valid);
    json.key("files").objects(verdicts, [&](const Verdict& verdict) {
      json.field("file", verdict.file);
      json.field("valid", !has_errors(verdict.diagnostics));
      json.key("diagnostics").objects(verdict.diagnostics, [&](const Diagnostic& diagnostic) {
        json.field("severity", diagnostic.severity == Severity::Error ? "error" : "warning");
        json.field("file", diagnostic.file);
        json.field("line", diagnostic.line);
        json.field("column", diagnostic.column);
        json.field("message", diagnostic.message);
      });
      write_data_files(json, verdict.data);
    });
  });
}

Status validate(const Arguments& arguments) {
  std::vector<Verdict> verdicts;
  bool valid = true;
  for (const std::string& file : scenario_files(arguments.all("PATH"))) {
    Verdict& verdict = verdicts.emplace_back(Verdict{file});
    verdict.diagnostics = validate_scenario(file, load_options(arguments), &verdict.data).diagnostics;
    for (const Diagnostic& diagnostic : verdict.diagnostics) log(diagnostic);
    if (!arguments.has("--json")) print(verdict_text(verdict));
    valid = valid && !has_errors(verdict.diagnostics);
  }
  if (arguments.has("--json")) print(verdicts_json(verdicts, valid));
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
          validate};
}

}  // namespace infinity::cli

#include "infinity/test.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "common_flags.hpp"
#include "console.hpp"
#include "infinity/authoring.hpp"
#include "interrupt.hpp"
#include "log.hpp"
#include "outputs.hpp"
#include "progress.hpp"
#include "scenario_files.hpp"
#include "shrink_output.hpp"
#include "system.hpp"

namespace infinity::cli {
namespace {

struct Suite {
  std::vector<TestedFile> files;
  std::vector<std::optional<Scenario>> scenarios;  ///< for each file
  std::vector<std::string> sources;                ///< every file that was read
  std::vector<std::string> logs;                   ///< the golden logs that may be renewed
};

/// A file that a folder holds only to be included is passed over.
Suite load_suite(const Arguments& arguments) {
  const std::vector<std::string> paths = arguments.all("PATH");
  Suite suite;
  LoadOptions options = load_options(arguments);
  options.on_file = [&, protect = options.on_file](const std::string& path, FileRole role) {
    protect(path, role);
    (role == FileRole::GoldenLog ? suite.logs : suite.sources).push_back(path);
  };
  for (const std::string& path : scenario_files(paths)) {
    const std::size_t earlier_logs = suite.logs.size();
    LoadResult loaded;
    if (std::find(paths.begin(), paths.end(), path) != paths.end()) {
      loaded = load_scenario(path, options);
    } else {
      Validation validation = validate(path, options);
      loaded = {std::move(validation.scenario), std::move(validation.diagnostics)};
    }
    if (!loaded.scenario) suite.logs.resize(earlier_logs);
    Arguments one = arguments;
    one.add("SCENARIO", path);
    TestedFile file{path, scenario_words(one)};
    for (const Diagnostic& diagnostic : loaded.diagnostics) {
      log(diagnostic);
      if (diagnostic.severity == Severity::Error) file.errors.push_back(to_string(diagnostic));
    }
    suite.sources.push_back(path);
    if (!loaded.scenario && file.errors.empty()) continue;
    suite.files.push_back(std::move(file));
    suite.scenarios.push_back(std::move(loaded.scenario));
  }
  return suite;
}

void check_logs_can_be_renewed(const Suite& suite) {
  for (auto log = suite.logs.begin(); log != suite.logs.end(); ++log) {
    const auto is_it = [&](const std::string& other) { return is_same_file(*log, other); };
    if (std::any_of(suite.sources.begin(), suite.sources.end(), is_it))
      throw Refusal(fmt::format("--update would overwrite the input {}; give the log another name", *log));
    if (std::any_of(suite.logs.begin(), log, is_it))
      throw Refusal(fmt::format("two expectations keep their log in {}; give each its own file", *log));
  }
}

void write_log(const RenewedLog& log) {
  std::error_code ignored;  // opening the file says what is wrong
  std::filesystem::create_directories(to_path(log.path).parent_path(), ignored);
  OutputFile file(log.path, OutputFile::Purpose::RenewLog);
  file.write(log.text);
  file.publish();
}

void test_file(const Scenario& scenario, const TestOptions& options, const Arguments& arguments,
               TestedFile& file) {
  Progress progress(arguments);
  file.report = accept(test_scenario(scenario, options, progress.execution()));
  for (const RenewedLog& log : file.report.renewed) write_log(log);
  for (const ExpectationOutcome& outcome : file.report.outcomes) {
    if (!outcome.warning.empty()) log_warning(fmt::format("{}: {}", outcome.place, outcome.warning));
  }
}

Status test(const Arguments& arguments) {
  TestOptions options{arguments.whole("--seed", 0, UINT64_MAX), arguments.whole("--matches", 1, most_matches),
                      arguments.has("--update")};
  Suite suite = load_suite(arguments);
  if (options.update) check_logs_can_be_renewed(suite);
  defer_interrupts();
  Outputs outputs(arguments, {"--junit", shrink_flag.name});
  const ReportStyle style = report_style(arguments);
  const auto takes_output = [&](std::string_view flag) {
    return arguments.has(flag) && is_standard_output(arguments.text(flag).value_or(""));
  };
  const bool prints_text =
      !arguments.has("--json") && !takes_output("--junit") && !takes_output(shrink_flag.name);

  std::optional<Shrunk> shrunk;
  for (std::size_t i = 0; i < suite.files.size(); ++i) {
    options.shrink = arguments.has(shrink_flag.name) && !shrunk;
    if (suite.scenarios[i]) test_file(*suite.scenarios[i], options, arguments, suite.files[i]);
    if (prints_text) print(to_text(suite.files[i], style));
    if (!shrunk) shrunk = suite.files[i].report.shrunk;
    if (shrunk && interrupted()) {
      // The smallest case so far is worth keeping, unlike a report that lacks files.
      outputs.drop("--junit");
      write_shrunk(outputs, shrunk);
      outputs.finish("");
    }
    stop_if_interrupted();
  }
  const TestTotals totals = totals_of(suite.files);
  if (totals.passed + totals.failed + totals.errors == 0)
    throw Refusal("there is nothing to test; list what should happen under 'expect' in a scenario");
  if (OutputFile* junit = outputs.file("--junit")) junit->write(to_junit(suite.files));
  write_shrunk(outputs, shrunk);
  outputs.finish(arguments.has("--json") ? to_json(suite.files) : to_text(totals, style));
  if (totals.errors > 0) return Status::BadInput;
  return totals.failed > 0 ? Status::CheckFailed : Status::Fine;
}

}  // namespace

Command test_command() {
  return {
      "test",
      "Check the expectations of scenarios over many seeds",
      {"infinity test monster", "infinity test scenarios/ --junit results.xml"},
      {{"PATH", "", "Files, folders to search for them, or names of shipped scenarios", Times::AtLeastOnce},
       {"--matches", "N", "How many seeds to check (default: the scenario's 'seeds', or 100)"},
       {"--junit", "FILE", "Write the results as JUnit XML"},
       shrink_flag,
       {"--update", "", "Renew the golden logs that differ"}},
      test};
}

}  // namespace infinity::cli

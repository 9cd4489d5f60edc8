#include <filesystem>

#include <fmt/format.h>

#include "common_flags.hpp"
#include "csv_output.hpp"
#include "infinity/batch_report.hpp"
#include "log.hpp"
#include "page_output.hpp"
#include "progress.hpp"
#include "system.hpp"
#include "words.hpp"

namespace infinity::cli {
namespace {

/// The file to go on from, if `--resume` was given and there is one yet.
std::optional<std::string> earlier_results(const Arguments& arguments) {
  if (!arguments.has("--resume")) return std::nullopt;
  const std::string path = arguments.text("--out").value_or("-");
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(to_path(path), ignored);
  if (is_standard_output(path) || std::filesystem::is_other(status))
    throw Refusal("--resume needs --out with an ordinary file to go on from");
  return std::filesystem::exists(status) ? std::optional(path) : std::nullopt;
}

Status batch(const Arguments& arguments) {
  const Scenario scenario = load(arguments);
  const BatchRequest request = batch_request(arguments);
  const std::optional<std::string> earlier = earlier_results(arguments);
  Outputs outputs(arguments, {"--out", "--html"});
  CsvOutput csv(outputs.file("--out"));
  Progress progress(arguments);

  // The earlier rows are copied to a new file, which replaces the old one only once all of them have passed.
  // That also drops an unfinished last line, and rewrites the rows for a plan that has grown.
  const auto start = [&](std::uint64_t resumed) {
    if (earlier) log_note(fmt::format("Resuming after {} in {}.", match_count(resumed), *earlier));
    csv.publish();
    progress.restart();
  };
  const BatchReport report = csv.accept(study_batch(scenario, request, progress.execution(),
                                                    {.write_csv = csv.sink(),
                                                     .scenario_words = scenario_words(arguments),
                                                     .resume_from = earlier.value_or(""),
                                                     .on_start = start}));
  progress.finish();
  finish_study(outputs, batch_command(), arguments, report, scenario);
  if (report.interrupted) {
    if (arguments.has("--out")) log_note("The same command with --resume goes on from here.");
    return Status::Interrupted;
  }
  if (report.plan.precision > 0 && report.precision > report.plan.precision) {
    log_warning(fmt::format("--matches ended the batch at a precision of {:.2f}%, short of {:.2f}%",
                            100 * report.precision, 100 * report.plan.precision));
  }
  return Status::Fine;
}

}  // namespace

Command batch_command() {
  return {
      "batch",
      "Play many matches: win rates with intervals, and the seeds worth watching",
      {"infinity batch duel --matches 1000", "infinity batch duel --swap-sides --precision 1% --out duel.csv",
       "infinity batch duel --matches 100000 --shard 2/4 --out part2.csv --resume"},
      {scenario_argument,
       matches_flag,
       swap_sides_flag,
       precision_flag,
       metric_flag,
       {"--out", "FILE", "Write a CSV row for each match as it ends"},
       html_flag,
       {"--resume", "", "Keep the matches that --out holds, and play the rest"},
       {"--shard", "I/N", "Play only part I of N; 'infinity merge' joins the parts"}},
      batch};
}

}  // namespace infinity::cli

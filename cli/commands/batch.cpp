#include "tools/study/batch.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "common_flags.hpp"
#include "console.hpp"
#include "infinity/version.hpp"
#include "interrupt.hpp"
#include "log.hpp"
#include "page_output.hpp"
#include "progress.hpp"
#include "tools/report/batch_json.hpp"
#include "tools/report/batch_text.hpp"
#include "tools/report/html/batch_page.hpp"
#include "tools/results/results_join.hpp"
#include "tools/results/results_writer.hpp"
#include "tools/study/fingerprint.hpp"

namespace infinity::cli {
namespace {

/// The file to go on from, if `--resume` was given and there is one yet.
std::optional<std::string> earlier_results(const Arguments& arguments) {
  if (!arguments.has("--resume")) return std::nullopt;
  const std::string path = arguments.text("--out").value_or("-");
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  if (is_standard_output(path) || std::filesystem::is_other(status))
    throw Refusal("--resume needs --out with an ordinary file to go on from");
  return std::filesystem::exists(status) ? std::optional(path) : std::nullopt;
}

// The earlier rows are copied to a new file, which replaces the old one only once all of them have passed.
// That also drops a torn last line, and brings the rows in line with a plan that has grown.
SampleSink start_results(OutputFile& file, const ResultsHeading& heading,
                         const std::optional<std::string>& earlier, BatchTally& tally) {
  file.write(results_header(heading.layout));
  if (earlier) {
    resume_results(*earlier, heading, tally, [&](std::string_view line) {
      stop_if_interrupted();
      file.write(line);
    });
    log_note(fmt::format("Resuming after {} in {}.", counted(tally.matches(), "match", "matches"), *earlier));
  }
  file.publish();
  return [&](std::span<const MatchRow> rows) {
    for (const MatchRow& row : rows) file.write(results_row(heading, row));
    file.flush();
  };
}

Status batch(const Arguments& arguments) {
  const Scenario scenario = load(arguments);
  const Model& model = *scenario.model();
  const ResultsHeading heading{
      layout_of(model),
      batch_plan(arguments, scenario),
      {fingerprint_of(model, collision_backend(arguments)), simulation_version(), scenario_words(arguments)}};
  check_plan(heading.plan, model.teams.size());
  const std::optional<std::string> earlier = earlier_results(arguments);
  Outputs outputs(arguments, {"--out", "--html"});

  BatchTally tally(heading.layout, heading.plan);
  OutputFile* file = outputs.file("--out");
  const SampleSink sink = file != nullptr ? start_results(*file, heading, earlier, tally) : SampleSink();
  Progress progress(arguments);
  continue_batch(scenario, tally, progress.execution(), sink);
  progress.finish();

  const BatchReport report = tally.report();
  const std::string& words = heading.origin.scenario_arguments;
  write_page(outputs, batch_command(), arguments, [&](const std::string& command) {
    return batch_page(report, played_in(report, scenario, words), command, execution(arguments));
  });
  outputs.finish(arguments.has("--json") ? batch_json(report, words) : batch_text(report, words, palette()));
  if (report.interrupted) {
    if (file != nullptr) log_note("The same command with --resume goes on from here.");
    return Status::Interrupted;
  }
  if (report.plan.precision > 0 && precision_of(report) > report.plan.precision) {
    log_warning(fmt::format("--matches ended the batch at a precision of {}, short of {}",
                            percent(precision_of(report), 2), percent(report.plan.precision, 2)));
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
       {"--out", "FILE", "Write a CSV row for each match as it ends"},
       html_flag,
       {"--resume", "", "Keep the matches that --out holds, and play the rest"},
       {"--shard", "I/N", "Play only part I of N; 'infinity merge' joins the parts"}},
      batch};
}

}  // namespace infinity::cli

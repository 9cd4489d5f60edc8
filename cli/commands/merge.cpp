#include <fmt/format.h>

#include "command.hpp"
#include "csv_output.hpp"
#include "infinity/batch_report.hpp"
#include "infinity/version.hpp"
#include "log.hpp"
#include "outputs.hpp"

namespace infinity::cli {
namespace {

Status merge(const Arguments& arguments) {
  Outputs outputs(arguments, {"--out"});
  CsvOutput csv(outputs.file("--out"));
  const MergedBatch merged = csv.accept(merge_batch(arguments.all("FILE"), csv.sink()));
  if (merged.simulation_version != simulation_version()) {
    log_warning(
        fmt::format("these matches are from simulation version {}; this is version {}, in which their seeds "
                    "play differently",
                    merged.simulation_version, simulation_version()));
  }
  ReportStyle style = report_style(arguments);
  style.scenario_words = merged.scenario_words;
  outputs.finish(arguments.has("--json") ? to_json(merged.report, style) : to_text(merged.report, style));
  return Status::Fine;
}

}  // namespace

Command merge_command() {
  return {"merge",
          "Join the shards of a batch into its result",
          {"infinity merge part1.csv part2.csv part3.csv --out all.csv"},
          {{"FILE", "", "What 'batch --out' wrote, one for each shard", Times::AtLeastOnce},
           {"--out", "FILE", "Write the rows as the batch in one piece would have"}},
          merge};
}

}  // namespace infinity::cli

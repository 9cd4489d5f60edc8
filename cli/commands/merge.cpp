#include <fmt/core.h>

#include "command.hpp"
#include "console.hpp"
#include "infinity/version.hpp"
#include "interrupt.hpp"
#include "log.hpp"
#include "outputs.hpp"
#include "tools/report/batch_json.hpp"
#include "tools/report/batch_text.hpp"
#include "tools/results/results_join.hpp"

namespace infinity::cli {
namespace {

Status merge(const Arguments& arguments) {
  const std::vector<std::string> paths = arguments.all("FILE");
  Outputs outputs(arguments, {"--out"});
  LineSink sink;
  if (OutputFile* file = outputs.file("--out")) {
    sink = [file](std::string_view line) {
      stop_if_interrupted();
      file->write(line);
    };
  }

  const auto [report, origin] = merge_results(paths, sink);
  if (origin.simulation != simulation_version()) {
    log_warning(
        fmt::format("these matches are from simulation version {}; this is version {}, in which their seeds "
                    "play differently",
                    origin.simulation, simulation_version()));
  }
  const std::string& words = origin.scenario_arguments;
  outputs.finish(arguments.has("--json") ? batch_json(report, words) : batch_text(report, words, palette()));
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

#include "tools/study/matrix.hpp"

#include "common_flags.hpp"
#include "console.hpp"
#include "page_output.hpp"
#include "progress.hpp"
#include "tools/report/html/variant_pages.hpp"
#include "tools/report/matrix_output.hpp"
#include "tools/study/number_text.hpp"

namespace infinity::cli {
namespace {

Status matrix(const Arguments& arguments) {
  std::vector<std::string> characters;
  for (const std::string& list : arguments.all("--characters"))
    for (const std::string_view name : split_list(list, ',')) characters.emplace_back(name);
  Arguments swapped = arguments;
  swapped.add("--swap-sides", "");
  const Variants source = variants(arguments);
  const Scenario scenario = accept(source({}));
  const BatchPlan plan = batch_plan(swapped, scenario);
  Outputs outputs(arguments, {"--html"});

  Progress progress(arguments);
  const MatrixReport report = play_matrix(source, characters, plan, progress.execution());
  progress.finish();
  write_page(outputs, matrix_command(), arguments, [&](const std::string& command) {
    return matrix_page(report, {source, scenario_words(arguments), command, execution(arguments)});
  });
  outputs.finish(arguments.has("--json") ? matrix_json(report) : matrix_text(report, palette()));
  return report.interrupted ? Status::Interrupted : Status::Fine;
}

}  // namespace

Command matrix_command() {
  return {"matrix",
          "Play every pairing of some characters, one against one from both sides, and rank them",
          {"infinity matrix duel --characters ironclad,weaver,mystic"},
          {scenario_argument,
           {"--characters", "A,B,C", "Who is to meet in the scenario's arena", Times::AtLeastOnce},
           {"--matches", "N", "How many matches each pairing plays; an even number (default 1000)"},
           {"--swap-sides", "", "Changes nothing: a matrix always swaps sides"},
           precision_flag,
           html_flag},
          matrix};
}

}  // namespace infinity::cli

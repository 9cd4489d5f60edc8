#include "common_flags.hpp"
#include "infinity/matchups.hpp"
#include "page_output.hpp"
#include "progress.hpp"
#include "words.hpp"

namespace infinity::cli {
namespace {

Status matrix(const Arguments& arguments) {
  std::vector<std::string> characters;
  for (const std::string& list : arguments.all("--characters"))
    for (const std::string& name : split(list, ',')) characters.push_back(name);
  const ScenarioSource source = load_for_variants(arguments);
  const BatchRequest each = batch_request(arguments);
  Outputs outputs(arguments, {"--html"});

  Progress progress(arguments);
  const MatrixReport report = accept(study_matrix(source, characters, each, progress.execution()));
  progress.finish();
  finish_study(outputs, matrix_command(), arguments, report, source);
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

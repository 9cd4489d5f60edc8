#include "common_flags.hpp"
#include "infinity/matchups.hpp"
#include "page_output.hpp"
#include "progress.hpp"

namespace infinity::cli {
namespace {

Status matrix(const Arguments& arguments) {
  const bool of_teams = arguments.has("--teams");
  if (of_teams == arguments.has("--characters")) throw Refusal("give either --characters or --teams");
  const std::vector<std::string> entrants = listed_names(arguments, of_teams ? "--teams" : "--characters");
  const ScenarioSource source = load_for_variants(arguments);
  const BatchRequest each = batch_request(arguments);
  Outputs outputs(arguments, {"--html"});

  Progress progress(arguments);
  const MatrixReport report =
      accept((of_teams ? study_team_matrix : study_matrix)(source, entrants, each, progress.execution()));
  progress.finish();
  finish_study(outputs, matrix_command(), arguments, report, source);
  return report.interrupted ? Status::Interrupted : Status::Fine;
}

}  // namespace

Command matrix_command() {
  return {
      "matrix",
      "Play every pairing of some characters or teams, from both sides, and rank them",
      {"infinity matrix duel --characters ironclad,weaver,mystic"},
      {scenario_argument,
       {"--characters", "A,B,C", "Who is to meet in the scenario's arena", Times::Any},
       {"--teams", "A,B,C", "Teams of the scenario that are to meet, in place of --characters", Times::Any},
       {"--matches", "N", "How many matches each pairing plays; an even number (default 1000)"},
       {"--swap-sides", "", "Changes nothing: a matrix always swaps sides"},
       precision_flag,
       html_flag},
      matrix};
}

}  // namespace infinity::cli

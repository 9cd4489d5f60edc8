#include "common_flags.hpp"
#include "infinity/matchups.hpp"
#include "page_output.hpp"
#include "progress.hpp"

namespace infinity::cli {
namespace {

Status balance(const Arguments& arguments) {
  const BalanceGoal goal{.range = accept(read_search_range(arguments.text("--vary").value_or(""))),
                         .team = arguments.text("--team").value_or(""),
                         .target = arguments.share("--target").value_or(0.5)};
  if (goal.target <= 0 || goal.target >= 1)
    arguments.refuse("--target", "a win rate above 0 and below 1, such as 0.5 or 50%");
  const ScenarioSource source = load_for_variants(arguments);
  const BatchRequest each = batch_request(arguments);
  Outputs outputs(arguments, {"--html"});

  Progress progress(arguments);
  const BalanceReport report = accept(study_balance(source, goal, each, progress.execution()));
  progress.finish();
  finish_study(outputs, balance_command(), arguments, report, source);
  return report.solution ? Status::Fine : Status::Interrupted;
}

}  // namespace

Command balance_command() {
  return {"balance",
          "Find the value of a parameter that gives a team the win rate you want",
          {"infinity balance duel --vary characters.ironclad.aim_error=0:8 --team red --swap-sides"},
          {scenario_argument,
           {"--vary", "PATH=FROM:TO", "The parameter and where to look", Times::Once},
           {"--team", "NAME", "Whose win rate it is", Times::Once},
           {"--target", "RATE", "The win rate to reach, a draw counting as half a win (default 50%)"},
           {"--matches", "N", "How many matches to play for each value tried (default 1000)"},
           swap_sides_flag,
           precision_flag,
           html_flag},
          balance};
}

}  // namespace infinity::cli

#include "common_flags.hpp"
#include "infinity/matchups.hpp"
#include "infinity/text.hpp"
#include "page_output.hpp"
#include "progress.hpp"

namespace infinity::cli {
namespace {

double metric_target(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.text("--target");
  if (!text) throw Refusal("--metric needs --target, the mean to reach, such as 90s");
  for (const Unit unit : {Unit::Duration, Unit::Length, Unit::Speed, Unit::Angle, Unit::Share}) {
    if (const std::optional<double> amount = parse_amount(*text, unit)) return *amount;
  }
  arguments.refuse("--target", "a number, with its unit if it has one, such as 90s");
}

BalanceGoal balance_goal(const Arguments& arguments) {
  BalanceGoal goal{.range = accept(read_search_range(arguments.text("--vary").value_or(""))),
                   .team = arguments.text("--team").value_or(""),
                   .metric = arguments.text("--metric").value_or("")};
  if (arguments.has("--team") == arguments.has("--metric"))
    throw Refusal("give --team to balance a win rate, or --metric to balance something else, but not both");
  goal.target =
      arguments.has("--metric") ? metric_target(arguments) : arguments.share("--target").value_or(0.5);
  if (arguments.has("--team") && (goal.target <= 0 || goal.target >= 1))
    arguments.refuse("--target", "a win rate above 0 and below 1, such as 0.5 or 50%");
  return goal;
}

Status balance(const Arguments& arguments) {
  const BalanceGoal goal = balance_goal(arguments);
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
          "Find the value of a parameter that gives the win rate or the metric you want",
          {"infinity balance duel --vary characters.ironclad.aim_error=0:8 --team red --swap-sides",
           "infinity balance duel --vary characters.ironclad.health=100:900 --metric time --target 8s"},
          {scenario_argument,
           {"--vary", "PATH=FROM:TO", "The parameter and where to look", Times::Once},
           {"--team", "NAME", "Whose win rate it is"},
           {"--metric", "EXPRESSION", "What to balance in place of a win rate, such as time"},
           {"--target", "VALUE",
            "The win rate to reach, a draw counting as half a win (default 50%), or the metric's mean"},
           {"--matches", "N", "How many matches to play for each value tried (default 1000)"},
           swap_sides_flag,
           precision_flag,
           html_flag},
          balance};
}

}  // namespace infinity::cli

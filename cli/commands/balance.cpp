#include "tools/study/balance.hpp"

#include "common_flags.hpp"
#include "console.hpp"
#include "page_output.hpp"
#include "progress.hpp"
#include "tools/report/balance_output.hpp"
#include "tools/report/html/variant_pages.hpp"

namespace infinity::cli {
namespace {

Status balance(const Arguments& arguments) {
  const BalanceGoal goal{.range = parse_search_range(arguments.text("--vary").value_or("")),
                         .team = arguments.text("--team").value_or(""),
                         .target = arguments.share("--target").value_or(0.5)};
  if (goal.target <= 0 || goal.target >= 1)
    arguments.refuse("--target", "a win rate above 0 and below 1, such as 0.5 or 50%");
  const Variants source = variants(arguments);
  const Scenario scenario = accept(source({}));
  const BatchPlan plan = batch_plan(arguments, scenario);
  Outputs outputs(arguments, {"--html"});

  Progress progress(arguments);
  const BalanceReport report = find_balance(source, goal, plan, progress.execution());
  progress.finish();
  write_page(outputs, balance_command(), arguments, [&](const std::string& command) {
    return balance_page(report, {source, scenario_words(arguments), command, execution(arguments)});
  });
  outputs.finish(arguments.has("--json") ? balance_json(report) : balance_text(report, palette()));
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

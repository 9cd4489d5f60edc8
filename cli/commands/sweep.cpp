#include "tools/study/sweep.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common_flags.hpp"
#include "console.hpp"
#include "log.hpp"
#include "page_output.hpp"
#include "progress.hpp"
#include "tools/report/html/variant_pages.hpp"
#include "tools/report/sweep_output.hpp"
#include "tools/study/match_row.hpp"

namespace infinity::cli {
namespace {

/// `--team`, or else the team that the first path is about, or else the first.
std::string plotted_team(const Arguments& arguments, const RowLayout& layout, const std::string& path) {
  if (const auto team = arguments.text("--team")) {
    if (std::find(layout.teams.begin(), layout.teams.end(), *team) == layout.teams.end())
      arguments.refuse("--team", fmt::format("one of {}", fmt::join(layout.teams, ", ")));
    return *team;
  }
  for (const Role& role : layout.roles) {
    if (path.starts_with("teams." + role.team + ".") ||
        path.starts_with("characters." + role.character + "."))
      return role.team;
  }
  return layout.teams.front();
}

Status sweep(const Arguments& arguments) {
  std::vector<SweepAxis> axes;
  for (const std::string& text : arguments.all("--vary")) axes.push_back(parse_axis(text));
  const Variants source = variants(arguments);
  const Scenario scenario = accept(source({}));
  const std::string team = plotted_team(arguments, layout_of(*scenario.model()), axes.front().path);
  Outputs outputs(arguments, {"--html"});

  Progress progress(arguments);
  const SweepReport report = play_sweep(source, axes, batch_plan(arguments, scenario), progress.execution());
  progress.finish();
  write_page(outputs, sweep_command(), arguments, [&](const std::string& command) {
    return sweep_page(report, team, {source, scenario_words(arguments), command, execution(arguments)});
  });
  if (arguments.has("--json")) {
    outputs.finish(sweep_json(report));
    for (const std::string& path : report.no_effect) log_warning(no_effect_text(path));
  } else {
    outputs.finish(sweep_text(report, team, palette()));
  }
  return report.interrupted ? Status::Interrupted : Status::Fine;
}

}  // namespace

Command sweep_command() {
  return {
      "sweep",
      "Plot the win rate against one or more parameters, on the same seeds at each point",
      {"infinity sweep duel --vary characters.ironclad.health=200:400:50",
       "infinity sweep duel --vary characters.weaver.aim_error=1,3,6 --vary characters.weaver.lead=0:1:0.5"},
      {scenario_argument,
       {"--vary", "PATH=VALUES", "A parameter and its values, FROM:TO:STEP or A,B,C; repeat it for a grid",
        Times::AtLeastOnce},
       {"--team", "NAME", "The team to plot (default: the one that is varied)"},
       {"--matches", "N", "How many matches to play at each point (default 1000)"},
       swap_sides_flag,
       precision_flag,
       html_flag},
      sweep};
}

}  // namespace infinity::cli

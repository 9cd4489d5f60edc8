#include "tools/report/balance_output.hpp"

#include <array>

#include <fmt/format.h>

#include "tools/report/batch_text.hpp"
#include "tools/report/commands.hpp"
#include "tools/report/json_writer.hpp"
#include "tools/report/rate_plot.hpp"
#include "tools/report/sweep_output.hpp"
#include "tools/study/axis.hpp"

namespace infinity {
namespace {

/// In the order of BalanceStatus.
constexpr std::array<std::string_view, 3> status_names{"solved", "jump", "not_bracketed"};

void write_trials(JsonWriter& json, const std::vector<Trial>& trials) {
  json.objects(trials, [&](const Trial& trial) {
    json.field("value", trial.value);
    json.field("win_rate", trial.score);
  });
}

std::string trials_table(const BalanceReport& report, const Palette& palette) {
  const BalanceGoal& goal = report.goal;
  Table table("r");
  table.add_heading({goal.range.path, goal.team + " wins", "95% interval", plot_scale()});
  for (const auto& [value, score] : report.trials) {
    const Tone tone = report.solution && value == report.solution->best.value ? Tone::Strong : Tone::Plain;
    table.add({{value_text(value, goal.range.unit), tone},
               {percent(score.value), tone},
               interval_text(score),
               plot_row(score, goal.target)});
  }
  return table.text(palette) + "  " + palette.paint("A draw counts as half a win.", Tone::Faint) + "\n";
}

}  // namespace

std::vector<std::string> balance_verdict(const BalanceReport& report, const BalanceSolution& solution) {
  const BalanceGoal& goal = report.goal;
  const auto shown = [&](double value) { return value_text(value, goal.range.unit); };
  const auto measured = [&](const Trial& trial) {
    return fmt::format("{} ({}) at {}", percent(trial.score.value), interval_text(trial.score),
                       shown(trial.value));
  };
  const bool is_solved = solution.status == BalanceStatus::Solved;
  std::vector<std::string> lines{
      fmt::format("On fresh seeds, {} wins {}.", goal.team,
                  is_solved ? measured(solution.best)
                            : measured(solution.sides[0]) + " and " + measured(solution.sides[1]))};
  const std::string target = percent(goal.target);
  const std::string range = shown(solution.low) + " to " + shown(solution.high);
  if (report.decides_nothing) {
    lines.push_back(fmt::format("{} decides nothing from {} to {}: {}.", goal.range.path,
                                shown(goal.range.low), shown(goal.range.high),
                                report.no_effect
                                    ? "it changed no match"
                                    : "no value's win rate differs from another's by more than chance"));
    lines.push_back(fmt::format("To reach {}, vary another number{}.", target,
                                report.no_effect ? "" : ", widen the range or play more --matches"));
  } else if (is_solved && report.confirmed) {
    lines.push_back(
        fmt::format("Solved: that is within chance of {}. The value's 95% interval is {}.", target, range));
    lines.push_back("Use it with --set " + shell_word(override_at(goal.range, solution.best.value)));
  } else if (is_solved) {
    lines.push_back(fmt::format("Not confirmed: that is further from {} than chance explains.", target));
    lines.push_back(fmt::format("The search put the value from {}; try again with more --matches.", range));
  } else if (solution.status == BalanceStatus::Jump) {
    lines.push_back(
        fmt::format("The win rate jumps across {} from {}, so no value gives it.", target, range));
    lines.emplace_back(
        "Such a step often means one hit fewer to kill. Take a side, and balance another number.");
  } else {
    lines.push_back(fmt::format("Not bracketed: the win rate never reaches {} from {}.", target, range));
    lines.push_back(fmt::format("It comes nearest at {}. Widen the range, or vary another number.",
                                shown(solution.best.value)));
  }
  return lines;
}

std::string to_json(const BalanceReport& report, const ReportStyle& /*style*/) {
  return json_result([&](JsonWriter& json) {
    const std::optional<BalanceSolution>& solution = report.solution;
    json.field("scenario", report.scenario);
    json.field("seed", report.plan.seed);
    json.field("team", report.goal.team);
    json.field("target", report.goal.target);
    json.field("status", solution ? status_names[static_cast<std::size_t>(solution->status)] : "interrupted");
    json.field("path", report.goal.range.path);
    json.key("unit").name_or_null(report.goal.range.unit);
    if (solution) {
      json.field("value", solution->best.value);
      json.field("low", solution->low);
      json.field("high", solution->high);
      json.field("win_rate", solution->best.score);
      json.field("fresh_seed", report.fresh_seed);
      json.field("confirmed", report.confirmed);
      json.field("no_effect", report.no_effect);
      json.field("decides_nothing", report.decides_nothing);
      write_trials(json.key("sides"), solution->sides);
    }
    write_trials(json.key("trials"), report.trials);
  });
}

std::string to_text(const BalanceReport& report, const ReportStyle& style) {
  const Palette palette{style.colour};
  std::string out = study_title(report.scenario, counted(report.trials.size(), "trial", "trials"),
                                report.plan, !report.solution, palette);
  if (report.solution) {
    const std::vector<std::string> lines = balance_verdict(report, *report.solution);
    out += "\n" + palette.paint(lines[0], Tone::Strong) + "\n";
    for (std::size_t i = 1; i < lines.size(); ++i) out += "  " + palette.paint(lines[i]) + "\n";
  }
  if (!report.trials.empty()) out += "\n" + trials_table(report, palette);
  if (report.no_effect)
    out += "\n" + palette.paint(no_effect_text(report.goal.range.path), Tone::Strong) + "\n";
  return out;
}

}  // namespace infinity

#include "tools/report/balance_output.hpp"

#include <array>

#include <fmt/format.h>

#include "tools/report/batch_text.hpp"
#include "tools/report/commands.hpp"
#include "tools/report/json_writer.hpp"
#include "tools/report/metric_text.hpp"
#include "tools/report/rate_plot.hpp"
#include "tools/report/sweep_output.hpp"
#include "tools/study/axis.hpp"

namespace infinity {
namespace {

/// In the order of BalanceStatus.
constexpr std::array<std::string_view, 3> status_names{"solved", "jump", "not_bracketed"};

/// The words for what is balanced: a win rate or a metric.
struct BalancedFigure {
  const BalanceGoal& goal;
  bool is_metric = !goal.metric.empty();

  std::string noun() const { return is_metric ? "mean" : "win rate"; }
  std::string subject() const { return is_metric ? goal.metric + " averages" : goal.team + " wins"; }
  std::string number(double value) const { return is_metric ? figure_text(value) : percent(value); }
  std::string interval(const Rate& rate) const {
    return is_metric ? figure_interval_text(rate) : interval_text(rate);
  }

  void write(JsonWriter& json, const Trial& trial) const {
    json.field(is_metric ? "mean" : "win_rate", trial.score);
    if (is_metric) json.field("cut_short", trial.cut_short);
  }
};

void write_trials(JsonWriter& json, const std::vector<Trial>& trials, const BalancedFigure& measure) {
  json.objects(trials, [&](const Trial& trial) {
    json.field("value", trial.value);
    measure.write(json, trial);
  });
}

std::string trials_table(const BalanceReport& report, const Palette& palette) {
  const BalanceGoal& goal = report.goal;
  const BalancedFigure measure{goal};
  std::vector<Rate> shown{{goal.target, goal.target, goal.target}};
  for (const Trial& trial : report.trials) shown.push_back(trial.score);
  const PlotRange range = measure.is_metric ? range_around(shown) : PlotRange{};
  Table table("r");
  table.add_heading({goal.range.path, measure.is_metric ? goal.metric : measure.subject(), "95% interval",
                     plot_scale(range)});
  for (const auto& [value, score, cut_short] : report.trials) {
    const Tone tone = report.solution && value == report.solution->best.value ? Tone::Strong : Tone::Plain;
    std::vector<Cell> cells{{value_text(value, goal.range.unit), tone},
                            {measure.number(score.value), tone},
                            measure.interval(score),
                            plot_row(score, goal.target, range)};
    if (cut_short > 0) cells.emplace_back(cut_short_text(cut_short), Tone::Faint);
    table.add(cells);
  }
  if (measure.is_metric) return table.text(palette);
  return table.text(palette) + "  " + palette.paint("A draw counts as half a win.", Tone::Faint) + "\n";
}

}  // namespace

std::vector<std::string> balance_verdict(const BalanceReport& report, const BalanceSolution& solution) {
  const BalanceGoal& goal = report.goal;
  const BalancedFigure measure{goal};
  const auto shown = [&](double value) { return value_text(value, goal.range.unit); };
  const auto measured = [&](const Trial& trial) {
    return fmt::format("{} ({}{}{}) at {}", measure.number(trial.score.value), measure.interval(trial.score),
                       trial.cut_short > 0 ? "; " : "", cut_short_text(trial.cut_short), shown(trial.value));
  };
  const bool is_solved = solution.status == BalanceStatus::Solved;
  std::vector<std::string> lines{
      fmt::format("On fresh seeds, {} {}.", measure.subject(),
                  is_solved ? measured(solution.best)
                            : measured(solution.sides[0]) + " and " + measured(solution.sides[1]))};
  const std::string target = measure.number(goal.target);
  const std::string range = shown(solution.low) + " to " + shown(solution.high);
  if (report.decides_nothing) {
    lines.push_back(fmt::format(
        "{} decides nothing from {} to {}: {}.", goal.range.path, shown(goal.range.low),
        shown(goal.range.high),
        report.no_effect ? "it changed no match"
                         : "no value's " + measure.noun() + " differs from another's by more than chance"));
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
        fmt::format("The {} jumps across {} from {}, so no value gives it.", measure.noun(), target, range));
    lines.emplace_back(
        "Such a step often means one hit fewer to kill. Take a side, and balance another number.");
  } else {
    lines.push_back(
        fmt::format("Not bracketed: the {} never reaches {} from {}.", measure.noun(), target, range));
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
    const BalancedFigure measure{report.goal};
    json.key("team").name_or_null(report.goal.team);
    json.key("metric").name_or_null(report.goal.metric);
    json.field("target", report.goal.target);
    json.field("status", solution ? status_names[static_cast<std::size_t>(solution->status)] : "interrupted");
    json.field("path", report.goal.range.path);
    json.key("unit").name_or_null(report.goal.range.unit);
    if (solution) {
      json.field("value", solution->best.value);
      json.field("low", solution->low);
      json.field("high", solution->high);
      measure.write(json, solution->best);
      json.field("fresh_seed", report.fresh_seed);
      json.field("confirmed", report.confirmed);
      json.field("no_effect", report.no_effect);
      json.field("decides_nothing", report.decides_nothing);
      write_trials(json.key("sides"), solution->sides, measure);
    }
    write_trials(json.key("trials"), report.trials, measure);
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

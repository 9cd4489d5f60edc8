#include "tools/study/sweep.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tools/study/axis.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/refusal.hpp"

namespace infinity {
namespace {

using Values = std::vector<std::string>;

std::vector<Values> combinations(const std::vector<SweepAxis>& axes) {
  std::vector<Values> points(1);
  std::set<std::string> paths;
  for (const SweepAxis& axis : axes) {
    if (!paths.insert(axis.path).second) throw Refusal(axis.path + " is varied twice");
    if (axis.path == "seed")
      throw Refusal("every point of a sweep plays the same seeds; choose them with --seed");
    std::vector<Values> longer;
    for (const Values& point : points)
      for (const std::string& value : axis.values) longer.emplace_back(point).push_back(value);
    points = std::move(longer);
  }
  return points;
}

void check_size(const std::vector<SweepAxis>& axes) {
  std::size_t points = axes.empty() ? 0 : 1;
  for (const SweepAxis& axis : axes) {
    points *= axis.values.size();
    if (points > most_sweep_points)
      throw Refusal(fmt::format("a sweep has at most {} points; take fewer values", most_sweep_points));
  }
  if (points == 0) throw Refusal("a sweep needs at least one path, and at least one value for each");
}

std::string plotted_team(const SweepRequest& sweep, const RowLayout& layout) {
  if (sweep.team) {
    if (std::ranges::find(layout.teams, *sweep.team) != layout.teams.end()) return *sweep.team;
    throw Refusal(
        fmt::format("--team takes one of {}, not '{}'", fmt::join(layout.teams, ", "), *sweep.team));
  }
  const std::string& path = sweep.axes.front().path;
  for (const Role& role : layout.roles) {
    if (path.starts_with("teams." + role.team + ".") ||
        path.starts_with("characters." + role.character + "."))
      return role.team;
  }
  return layout.teams.front();
}

std::vector<std::string> paths_without_effect(const SweepReport& report) {
  std::vector<std::string> paths;
  std::size_t stride = report.points.size();
  for (const SweepAxis& axis : report.axes) {
    const std::size_t count = axis.values.size();
    stride /= count;
    bool same = count > 1;
    for (std::size_t point = 0; same && point < report.points.size(); ++point)
      if (point / stride % count > 0)
        same = report.points[point].batch.hash == report.points[point - stride].batch.hash;
    if (same) paths.push_back(axis.path);
  }
  return paths;
}

}  // namespace

SweepReport play_sweep(const Variants& variants, const std::vector<SweepAxis>& axes, const BatchPlan& plan,
                       const Execution& execution, const SampleSink& sink) {
  const std::vector<Values> points = combinations(axes);
  const auto scenario_at = [&](const Values& values) {
    return load_variant(variants, overrides_at(axes, values));
  };
  // All points are checked first. They are not kept, since each may hold a large level.
  for (std::size_t i = 0; i < points.size() && !stopped(execution); ++i)
    check_plan(plan, scenario_at(points[i]).model()->teams.size());

  SweepReport report{.axes = axes};
  std::uint64_t played = 0;
  for (const Values& values : points) {
    const std::size_t after = points.size() - report.points.size() - 1;
    BatchReport batch = play_batch(scenario_at(values), plan, one_of_several(execution, played, after), sink);
    report.interrupted = batch.interrupted;
    if (report.interrupted) return report;
    played += batch.matches;
    report.points.push_back({values, std::move(batch)});
  }
  report.no_effect = paths_without_effect(report);
  return report;
}

StudyResult<SweepReport> study_sweep(const ScenarioSource& source, const SweepRequest& sweep,
                                     const BatchRequest& each, const Execution& execution) {
  return guarded_study([&] {
    check_size(sweep.axes);
    const Variants variants = variants_of(source, Detail::Playable);
    const Scenario scenario = load_variant(variants, {});
    const std::string team = plotted_team(sweep, layout_of(*scenario.model()));
    SweepReport report = play_sweep(variants, sweep.axes, variant_plan(each, scenario), execution);
    report.scenario = scenario.name();
    report.team = team;
    return report;
  });
}

std::vector<std::string> overrides_at(const std::vector<SweepAxis>& axes, const Values& values) {
  std::vector<std::string> overrides(axes.size());
  for (std::size_t axis = 0; axis < axes.size(); ++axis)
    overrides[axis] = axes[axis].path + "=" + values[axis];
  return overrides;
}

const TeamOutcome* outcome_of(const BatchReport& batch, std::string_view team) {
  const auto found = std::ranges::find(batch.teams, team, &TeamOutcome::name);
  return found == batch.teams.end() ? nullptr : &*found;
}

const SweepPoint& most_even(const SweepReport& report) {
  return *std::ranges::min_element(report.points, {}, [&](const SweepPoint& point) {
    const TeamOutcome* outcome = outcome_of(point.batch, report.team);
    return outcome != nullptr ? std::abs(outcome->win_rate.value + point.batch.draw_rate.value / 2 - 0.5) : 1;
  });
}

}  // namespace infinity

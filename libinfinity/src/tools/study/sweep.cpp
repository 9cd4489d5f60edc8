#include "tools/study/sweep.hpp"

#include <set>

#include <fmt/core.h>

#include "tools/study/batch.hpp"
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
    if (points.size() * axis.values.size() > most_sweep_points)
      throw Refusal(fmt::format("a sweep has at most {} points; take fewer values", most_sweep_points));
    std::vector<Values> longer;
    for (const Values& point : points)
      for (const std::string& value : axis.values) longer.emplace_back(point).push_back(value);
    points = std::move(longer);
  }
  return points;
}

Scenario scenario_at(const Variants& variants, const std::vector<SweepAxis>& axes, const Values& values) {
  std::vector<std::string> overrides(axes.size());
  for (std::size_t axis = 0; axis < axes.size(); ++axis)
    overrides[axis] = axes[axis].path + "=" + values[axis];
  return load_variant(variants, overrides);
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
                       const Execution& execution) {
  const std::vector<Values> points = combinations(axes);
  // They are not kept, since each may hold a large level.
  for (std::size_t i = 0; i < points.size() && !stopped(execution); ++i)
    check_plan(plan, scenario_at(variants, axes, points[i]).model()->teams.size());

  SweepReport report{.axes = axes};
  std::uint64_t played = 0;
  for (const Values& values : points) {
    const std::size_t after = points.size() - report.points.size() - 1;
    BatchReport batch =
        play_batch(scenario_at(variants, axes, values), plan, one_of_several(execution, played, after));
    report.interrupted = batch.interrupted;
    if (report.interrupted) return report;
    played += batch.matches;
    report.points.push_back({values, std::move(batch)});
  }
  report.no_effect = paths_without_effect(report);
  return report;
}

}  // namespace infinity

#include "infinity/ttk.hpp"

#include "study.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/ttk/ttk_plan.hpp"

namespace infinity::python {
namespace {

using Texts = std::vector<std::string>;

/// What playing a row finds, in a form that travels between machines.
auto figures_of(TtkRow& row) {
  return std::tie(row.killed, row.p5, row.p50, row.p95, row.shots, row.dps, row.seed);
}

using Maybe = std::optional<double>;
using RowFigures = std::tuple<double, Maybe, Maybe, Maybe, double, Maybe, std::uint64_t>;

TtkRequest ttk_request(const Texts& characters, const Texts& targets, const Texts& ranges,
                       const std::string& target_brain, const BatchRequest& each) {
  TtkRequest request{characters, targets, {}, target_brain, each.seed};
  request.matches = each.matches.value_or(request.matches);
  for (const std::string& list : ranges)
    for (const double range : value_of(read_ranges(list))) request.ranges.push_back(range);
  return request;
}

auto ttk_forms(const TtkReport& report) {
  return std::tuple(to_json(report), to_text(report), to_csv(report));
}

void bind_ttk_rows(py::module_& module) {
  py::class_<TtkPlan>(module, "TtkPlan")
      .def(py::init([](const ScenarioSource& source, const TtkRequest& request) {
        return value_of(guarded_study([&] { return TtkPlan(variants_of(source), request); }));
      }))
      .def("rows", [](const TtkPlan& plan) { return plan.blank().rows.size(); })
      .def("seed", [](const TtkPlan& plan) { return plan.blank().request.seed; })
      .def("matches", [](const TtkPlan& plan) { return plan.blank().request.matches; })
      .def("duel",
           [](const TtkPlan& plan, std::size_t row) {
             return value_of(guarded_study([&] { return plan.duel_of(plan.blank().rows.at(row)); }));
           })
      .def("report", [](const TtkPlan& plan, const std::map<std::size_t, RowFigures>& played) {
        TtkReport report = plan.blank();
        for (const auto& [row, figures] : played) figures_of(report.rows.at(row)) = figures;
        return ttk_forms(report);
      });
  module.def("play_ttk_row",
             [](const Scenario& duel, std::uint64_t seed, std::uint64_t matches, std::string_view collision) {
               TtkRow row{.seed = seed};
               interruptibly(collision, 1, [&](const Execution& execution) {
                 return play_volleys(duel, matches, execution, row);
               });
               return RowFigures(figures_of(row));
             });
}

}  // namespace

void bind_ttk(py::module_& module) {
  py::class_<TtkRequest>(module, "TtkRequest").def(py::init(&ttk_request));
  module.def("ttk", [](const ScenarioSource& source, const TtkRequest& request, std::string_view collision,
                       unsigned threads) {
    return ttk_forms(value_of(interruptibly(collision, threads, [&](const Execution& execution) {
      return study_ttk(source, request, execution);
    })));
  });
  bind_ttk_rows(module);
}

}  // namespace infinity::python

// `matrix` and `tune`, whose batches may be played here or handed to a Python function.

#include "native.hpp"
#include "study.hpp"
#include "tools/study/matrix.hpp"
#include "tools/study/tune/tune.hpp"

namespace infinity::python {
namespace {

/// Returns `study(player)`. The player gives `play` a list of scenarios, each with its seed, matches and
/// precision, and takes a report for each. What `play` raises passes through.
template <class Study>
auto played_by(const py::function& play, const Study& study) {
  const JobPlayer player = [&](std::span<const BatchJob> jobs, std::uint64_t /*matches_after*/) {
    const py::gil_scoped_acquire locked;
    py::list batches;
    for (const auto& [scenario, plan] : jobs)
      batches.append(py::make_tuple(scenario, plan.seed, plan.matches, plan.precision));
    return play(batches).cast<std::vector<BatchReport>>();
  };
  try {
    const py::gil_scoped_release unlocked;
    return study(player);
  } catch (const BadVariant& bad) {
    throw load_error(bad.diagnostics);
  }
}

std::pair<std::string, std::string> matrix_forms(const MatrixReport& report) {
  return {to_json(report), to_text(report)};
}

void bind_matrix(py::module_& module) {
  using Entrants = std::vector<std::string>;
  module.def("matrix", [](const ScenarioSource& source, const Entrants& entrants, bool of_teams,
                          const BatchRequest& each, std::string_view collision, unsigned threads) {
    return matrix_forms(value_of(interruptibly(collision, threads, [&](const Execution& execution) {
      return (of_teams ? study_team_matrix : study_matrix)(source, entrants, each, execution);
    })));
  });
  module.def("matrix_by", [](const py::function& play, const ScenarioSource& source, const Entrants& entrants,
                             bool of_teams, const BatchRequest& each) {
    return matrix_forms(played_by(play, [&](const JobPlayer& player) {
      return play_matrix(variants_of(source), entrants, of_teams, each, player);
    }));
  });
}

void bind_tune(py::module_& module) {
  py::class_<TuneRequest>(module, "TuneRequest")
      .def(py::init([](const std::vector<std::string>& characters, const std::vector<std::string>& vary,
                       double low, double high, const BatchRequest& all) {
        TuneRequest request{characters, {}, {low, high}, all.seed, all.matches};
        for (const std::string& text : vary) request.vary.push_back(value_of(read_search_range(text)));
        return request;
      }));
  py::class_<TuneReport>(module, "Tuning")
      .def("json", [](const TuneReport& report) { return to_json(report); })
      .def("text", [](const TuneReport& report) { return to_text(report); })
      .def("scenario",
           [](const TuneReport& report, const ScenarioSource& source, const std::string& folder) {
             return value_of(tuned_scenario(source, report.dials, folder));
           })
      .def("table", [](const TuneReport& report, const ScenarioSource& source) {
        const TunedTable table = value_of(tuned_table(source, report.dials));
        return std::pair(py::bytes(table.bytes), table.left_out);
      });
  module.def("tune", [](const ScenarioSource& source, const TuneRequest& request, std::string_view collision,
                        unsigned threads) {
    return value_of(interruptibly(collision, threads, [&](const Execution& execution) {
      return study_tune(source, request, execution);
    }));
  });
  module.def("tune_by",
             [](const py::function& play, const ScenarioSource& source, const TuneRequest& request) {
               return played_by(play, [&](const JobPlayer& player) {
                 return play_tune(source, request, Detail::Storable, player);
               });
             });
}

}  // namespace

void bind_rosters(py::module_& module) {
  bind_matrix(module);
  bind_tune(module);
}

}  // namespace infinity::python

#include "infinity/matchups.hpp"

#include "study.hpp"

namespace infinity::python {
namespace {

/// As JSON and as text.
using Formatted = std::pair<std::string, std::string>;

Formatted balance(const ScenarioSource& source, std::string_view vary, const std::string& team,
                  const std::string& metric, double target, const BatchRequest& each,
                  std::string_view collision, unsigned threads) {
  const BalanceGoal goal{value_of(read_search_range(vary)), team, target, metric};
  const BalanceReport report = value_of(interruptibly(collision, threads, [&](const Execution& execution) {
    return study_balance(source, goal, each, execution);
  }));
  return {to_json(report), to_text(report)};
}

}  // namespace

void bind_matchups(py::module_& module) {
  using Count = std::optional<std::uint64_t>;
  py::register_local_exception<LoadError>(module, "LoadError");
  py::class_<ScenarioSource>(module, "Source")
      .def(py::init([](const std::string& path, const std::optional<std::string>& yaml,
                       const std::vector<std::string>& overrides) {
        return ScenarioSource{path, yaml, {overrides}};
      }));
  py::class_<BatchRequest>(module, "Request")
      .def(py::init([](Count seed, Count matches, bool swap_sides, double precision,
                       const std::vector<std::string>& metrics) {
        return BatchRequest{seed, matches, swap_sides, precision, {}, metrics};
      }));
  module.def("balance", balance);
}

}  // namespace infinity::python

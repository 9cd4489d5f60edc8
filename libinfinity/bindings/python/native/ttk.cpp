#include "infinity/ttk.hpp"

#include "study.hpp"

namespace infinity::python {

void bind_ttk(py::module_& module) {
  using Names = std::vector<std::string>;
  module.def("ttk", [](const ScenarioSource& source, const Names& characters, const Names& targets,
                       const Names& ranges, const std::string& target_brain, const BatchRequest& each,
                       std::string_view collision, unsigned threads) {
    TtkRequest request{characters, targets, {}, target_brain, each.seed};
    request.matches = each.matches.value_or(request.matches);
    for (const std::string& list : ranges)
      for (const double range : value_of(read_ranges(list))) request.ranges.push_back(range);
    const TtkReport report = value_of(interruptibly(collision, threads, [&](const Execution& execution) {
      return study_ttk(source, request, execution);
    }));
    return std::tuple(to_json(report), to_text(report), to_csv(report));
  });
}

}  // namespace infinity::python

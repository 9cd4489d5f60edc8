#include "infinity/match.hpp"
#include "infinity/version.hpp"
#include "native.hpp"
#include "tools/study/refusal.hpp"

namespace infinity::python {
namespace {

/// The scenario if it loaded, and its errors and warnings as lines.
std::pair<std::optional<Scenario>, std::vector<std::string>> with_messages(LoadResult loaded) {
  std::vector<std::string> messages(loaded.diagnostics.size());
  for (std::size_t i = 0; i < messages.size(); ++i) messages[i] = to_string(loaded.diagnostics[i]);
  return {std::move(loaded.scenario), messages};
}

/// A snapshot carries its scenario and level to any machine, so that is how a scenario is pickled.
py::bytes pickled(const Scenario& scenario) {
  return write_snapshot(Match(scenario).save());
}

Scenario unpickled(const py::bytes& bytes) {
  const SnapshotResult read = read_snapshot(std::string_view(bytes));
  if (!read.snapshot) throw Refusal(read.error);
  return read.snapshot->scenario();
}

}  // namespace

void bind_scenario(py::module_& module) {
  using Overrides = std::vector<std::string>;
  using Unlocked = py::call_guard<py::gil_scoped_release>;
  py::class_<Scenario>(module, "Scenario")
      .def_property_readonly("name", &Scenario::name)
      .def_property_readonly("seed", &Scenario::seed)
      .def_property_readonly("tick_rate", &Scenario::tick_rate)
      .def(py::pickle(&pickled, &unpickled));
  module.def(
      "load",
      [](const std::string& path, const Overrides& overrides) {
        return with_messages(load_scenario(path, {overrides}));
      },
      Unlocked());
  module.def(
      "parse",
      [](const std::string& yaml, const std::string& path, const Overrides& overrides) {
        return with_messages(parse_scenario(yaml, path, {overrides}));
      },
      Unlocked());
}

}  // namespace infinity::python

// NOLINTNEXTLINE(readability-identifier-naming): Python fixes the entry point's name.
PYBIND11_MODULE(_native, module) {
  using namespace infinity;
  // NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature.
  pybind11::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      if (thrown) std::rethrow_exception(thrown);
    } catch (const Refusal& refusal) {
      PyErr_SetString(PyExc_ValueError, refusal.what());
    }
  });
  module.attr("version") = version();
  module.attr("simulation_version") = simulation_version();
  python::bind_scenario(module);
  python::bind_match(module);
  python::bind_matchups(module);
  python::bind_ttk(module);
  python::bind_exploit(module);
  python::bind_rosters(module);
  python::bind_env(module);
  python::bind_batch(module);
  python::bind_ai_studies(module);
}

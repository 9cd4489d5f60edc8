#include <array>
#include <cmath>

#include "shared_match.hpp"

namespace infinity::python {
namespace {

/// A row for each handle, as infinity/_arrays.py makes them.
template <class Number>
using Columns = py::array_t<Number, py::array::c_style | py::array::forcecast>;

template <class Number>
std::span<const Number> row_in(const Columns<Number>& table, py::ssize_t row) {
  if (table.shape(1) == 0) return {};
  return {table.data(row), static_cast<std::size_t>(table.shape(1))};
}

void set_intent(SharedMatch& shared, const std::string& who, std::array<double, 2> move,
                std::optional<double> yaw, const Point& aim, const std::vector<std::string>& press) {
  const PlayerIntent intent{{move[0], move[1]}, yaw, from_python(aim), press};
  shared.give([&](Match& match) { return match.set_intent(who, intent); });
}

void set_intents(SharedMatch& shared, const Columns<std::uint64_t>& masks, const Columns<double>& numbers) {
  std::vector<AgentIntent> intents;
  for (py::ssize_t i = 0; i < masks.shape(0); ++i) {
    const auto at = [&](int column) { return numbers.at(i, column); };
    intents.push_back({Handle{masks.at(i, 0)},
                       {at(0), at(1)},
                       std::isnan(at(2)) ? std::nullopt : std::optional(at(2)),
                       {at(3), at(4), at(5)},
                       masks.at(i, 1)});
  }
  shared.give([&](Match& match) { return match.set_intents(intents); });
}

void report_agents(SharedMatch& shared, const Columns<std::uint64_t>& masks, const Columns<double>& bodies,
                   const Columns<double>& ammo, const Columns<double>& pools) {
  std::vector<AgentReport> agents;
  for (py::ssize_t i = 0; i < masks.shape(0); ++i) {
    const auto at = [&](int column) { return bodies.at(i, column); };
    agents.push_back({Handle{masks.at(i, 0)},
                      {{at(0), at(1), at(2)}, {at(3), at(4), at(5)}, at(6), at(7), at(8) != 0},
                      masks.at(i, 1),
                      masks.at(i, 2),
                      row_in(ammo, i),
                      row_in(pools, i)});
  }
  shared.give([&](Match& match) { return match.report(agents); });
}

void add(SharedMatch& shared, const std::string& name, const std::string& character, const std::string& team,
         const Point& at, double yaw) {
  shared.give([&](Match& match) { return match.add(name, character, team, from_python(at), yaw); });
}

void report_noise(SharedMatch& shared, const std::string& by, const Point& at, double loudness) {
  shared.give([&](Match& match) { return match.report_noise(by, from_python(at), loudness); });
}

/// An input whose arguments need no converting.
template <class... Arguments>
auto plain_input(bool (Match::*input)(Arguments...)) {
  return [input](SharedMatch& shared, Arguments... arguments) {
    shared.give([&](Match& match) { return (match.*input)(arguments...); });
  };
}

}  // namespace

void bind_inputs(py::class_<SharedMatch>& match) {
  match.def("set_intent", set_intent)
      .def("set_intents", set_intents)
      .def("add", add)
      .def("remove", plain_input(&Match::remove))
      .def("damage", plain_input(&Match::damage))
      .def("set_solid", plain_input(&Match::set_solid))
      .def("report", report_agents)
      .def("report_pool", plain_input(&Match::report_pool))
      .def("report_tag", plain_input(&Match::report_tag))
      .def("report_noise", report_noise);
}

}  // namespace infinity::python

#include <mutex>

#include "infinity/run.hpp"
#include "native.hpp"
#include "tools/study/learning/environments.hpp"

namespace infinity::python {
namespace {

template <class T>
using Array = py::array_t<T, py::array::c_style>;

template <class T>
std::span<T> span_of(Array<T>& array) {
  return {array.mutable_data(), static_cast<std::size_t>(array.size())};
}

/// Each call gives up the GIL and takes the lock.
class SharedEnvironments {
 public:
  SharedEnvironments(const Scenario& scenario, std::size_t count, const EnvironmentOptions& options)
      : all_(scenario, count, options) {}

  const Environments& all() const { return all_; }

  py::tuple reset(std::optional<std::uint64_t> seed) {
    return results_of([&](const StepResults& results) { all_.reset(seed, results); });
  }

  py::tuple step(const Array<std::int64_t>& actions) {
    const std::span given(actions.data(), static_cast<std::size_t>(actions.size()));
    if (given.size() != 3 * all_.agents() * all_.count())
      throw py::value_error("each agent needs a move, a target and a press");
    return results_of([&](const StepResults& results) { all_.step(given, results); });
  }

  std::string result(std::size_t index) {
    const py::gil_scoped_release unlocked;
    const std::scoped_lock lock(mutex_);
    if (all_.simulation(index).state().roster.empty()) throw py::value_error("call reset first");
    return to_json(all_.simulation(index).result());
  }

 private:
  /// In new arrays, since a learner keeps them.
  template <class Call>
  py::tuple results_of(const Call& call) {
    const std::size_t count = all_.count();
    const auto [moves, targets, presses] = all_.choices();
    Array<float> observations({count, all_.agents(), all_.features().size()});
    Array<bool> masks({count, all_.agents(), moves + targets + presses});
    Array<double> rewards({count, all_.agents()});
    Array<bool> terminated(static_cast<py::ssize_t>(count));
    Array<bool> truncated(static_cast<py::ssize_t>(count));
    Array<std::int32_t> winners(static_cast<py::ssize_t>(count));
    const StepResults results{span_of(observations), span_of(masks),     span_of(rewards),
                              span_of(terminated),   span_of(truncated), span_of(winners)};
    {
      const py::gil_scoped_release unlocked;
      const std::scoped_lock lock(mutex_);
      call(results);
    }
    return py::make_tuple(observations, masks, rewards, terminated, truncated, winners);
  }

  std::mutex mutex_;
  Environments all_;
};

}  // namespace

void bind_env(py::module_& module) {
  using Self = SharedEnvironments;
  using Texts = std::vector<std::string>;
  using Count = std::optional<std::size_t>;
  py::class_<Self>(module, "Environments")
      .def(py::init([](const Scenario& scenario, std::size_t count, const Texts& agents,
                       const std::string& reward, const Texts& observe, std::size_t frame_skip, Count enemies,
                       Count allies, std::size_t rays) {
        return std::make_unique<Self>(
            scenario, count, EnvironmentOptions{agents, reward, observe, frame_skip, enemies, allies, rays});
      }))
      .def("features", [](const Self& self) { return self.all().features(); })
      .def("choices", [](const Self& self) { return self.all().choices(); })
      .def("teams",
           [](const Self& self) {
             Texts names;
             for (const Team& team : self.all().simulation(0).model().teams) names.push_back(team.name);
             return names;
           })
      .def("reset", &Self::reset)
      .def("step", &Self::step)
      .def("result", &Self::result);
}

}  // namespace infinity::python

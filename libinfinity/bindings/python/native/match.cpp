#include "infinity/match.hpp"

#include <mutex>

#include "infinity/run.hpp"
#include "native.hpp"
#include "tools/study/refusal.hpp"

namespace infinity::python {
namespace {

using Point = std::array<double, 3>;

/// A Match that any Python thread may call: each call gives up the GIL and takes the match's own lock.
class SharedMatch {
 public:
  SharedMatch(const Scenario& scenario, std::optional<std::uint64_t> seed, bool swapped,
              std::string_view collision, bool keep_events)
      : match_(scenario, {.seed = seed, .swapped = swapped, .collision = backend_named(collision)}) {
    if (keep_events) match_.on_event([this](const Event& event) { events_.push_back(to_json(event)); });
  }

  template <class Call>
  auto use(Call call) {
    const py::gil_scoped_release unlocked;
    const std::scoped_lock lock(mutex_);
    return call(match_);
  }

  /// Runs that many ticks, or to the end, and returns their events as JSON.
  std::vector<std::string> advance(std::optional<std::uint64_t> ticks) {
    return use([&](Match& match) {
      if (!ticks) match.run();
      for (std::uint64_t tick = 0; tick < ticks.value_or(0) && !match.over(); ++tick) match.step();
      return std::exchange(events_, {});
    });
  }

 private:
  std::mutex mutex_;
  Match match_;
  std::vector<std::string> events_;
};

py::array_t<double> positions(SharedMatch& shared) {
  const std::vector<double> numbers = shared.use([](const Match& match) {
    std::vector<double> all;
    for (std::size_t i = 0; i < match.combatant_count(); ++i) {
      const Vec3 at = match.combatant(i).position;
      all.insert(all.end(), {at.x, at.y, at.z});
    }
    return all;
  });
  return py::array_t<double>({numbers.size() / 3, std::size_t{3}}, numbers.data());
}

/// `input` is one of the match's input calls.
template <class Input>
void give(SharedMatch& shared, Input input) {
  shared.use([&](Match& match) {
    if (!input(match)) throw py::value_error(match.input_error().message);
  });
}

void set_intent(SharedMatch& shared, const std::string& who, std::array<double, 2> move,
                std::optional<double> yaw, Point aim, const std::vector<std::string>& press) {
  const PlayerIntent intent{{move[0], move[1]}, yaw, {aim[0], aim[1], aim[2]}, press};
  give(shared, [&](Match& match) { return match.set_intent(who, intent); });
}

void add(SharedMatch& shared, const std::string& name, const std::string& character, const std::string& team,
         Point at, double yaw) {
  give(shared, [&](Match& match) { return match.add(name, character, team, {at[0], at[1], at[2]}, yaw); });
}

void restore(SharedMatch& shared, const std::string& bytes) {
  shared.use([&](Match& match) {
    const SnapshotResult read = read_snapshot(bytes);
    const std::string error = read.snapshot ? match.restore(*read.snapshot).error : read.error;
    if (!error.empty()) throw Refusal(error);
  });
}

}  // namespace

void bind_match(py::module_& module) {
  using Self = SharedMatch;
  py::class_<Self>(module, "Match")
      .def(py::init<const Scenario&, std::optional<std::uint64_t>, bool, std::string_view, bool>())
      .def("advance", &Self::advance)
      .def("over", [](Self& self) { return self.use(std::mem_fn(&Match::over)); })
      .def("ticks", [](Self& self) { return self.use(std::mem_fn(&Match::ticks)); })
      .def("result", [](Self& self) { return to_json(self.use(std::mem_fn(&Match::result))); })
      .def("positions", positions)
      .def("set_intent", set_intent)
      .def("add", add)
      .def("remove",
           [](Self& self, const std::string& who) {
             give(self, [&](Match& match) { return match.remove(who); });
           })
      .def("save",
           [](Self& self) {
             return py::bytes(self.use([](const Match& match) { return write_snapshot(match.save()); }));
           })
      .def("restore", restore);
}

}  // namespace infinity::python

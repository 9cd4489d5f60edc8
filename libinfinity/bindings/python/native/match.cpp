#include "infinity/run.hpp"
#include "shared_match.hpp"
#include "tools/study/refusal.hpp"

namespace infinity::python {
namespace {

/// The match that may ask its host. A fork has its parent's callbacks, so they cannot hold either.
thread_local SharedMatch* asking = nullptr;

}  // namespace

template <class Ask>
auto SharedMatch::ask_host(const Ask& ask) -> decltype(ask()) {
  if (failure_ || host_ == nullptr) return {};
  const py::gil_scoped_acquire locked;
  try {
    return ask();
  } catch (const py::cast_error&) {
    failure_ = std::make_exception_ptr(
        py::type_error("a trace must return (fraction, normal) or None, and a route a list of points"));
  } catch (...) {
    failure_ = std::current_exception();
  }
  return {};
}

HostWorld SharedMatch::host_world(const Callbacks& host) {
  HostWorld world;
  if (host.first.is_none()) return world;
  world.trace = [](Vec3 from, Vec3 to) {
    return asking->ask_host([&]() -> std::optional<HostHit> {
      const auto hit = asking->host_->first(to_python(from), to_python(to))
                           .cast<std::optional<std::pair<double, Point>>>();
      return hit ? std::optional(HostHit{hit->first, from_python(hit->second)}) : std::nullopt;
    });
  };
  if (host.second.is_none()) return world;
  world.route = [](Vec3 from, Vec3 to, double radius, std::span<Vec3> corners) {
    return asking->ask_host([&] {
      const auto points =
          asking->host_->second(to_python(from), to_python(to), radius).cast<std::vector<Point>>();
      const std::size_t count = std::min(points.size(), corners.size());
      for (std::size_t i = 0; i < count; ++i) corners[i] = from_python(points[i]);
      return count;
    });
  };
  return world;
}

SharedMatch::SharedMatch(const Scenario& scenario, std::optional<std::uint64_t> seed, bool swapped,
                         std::string_view collision, bool keeps_events, bool impacts,
                         std::uint32_t rollback_ticks, const Callbacks& host)
    : keeps_events_(keeps_events) {
  lend(host, [&] {
    match_.emplace(scenario, MatchOptions{.seed = seed,
                                          .swapped = swapped,
                                          .collision = backend_named(collision),
                                          .host = host_world(host),
                                          .impacts = impacts,
                                          .rollback_ticks = rollback_ticks});
  });
  keep_events();
}

SharedMatch::SharedMatch(SharedMatch& other, const Callbacks& host) : keeps_events_(other.keeps_events_) {
  other.use_with(host, [&](const Match& match) {
    match_.emplace(match.fork());
    has_inputs_ = other.has_inputs_;
  });
  keep_events();
}

void SharedMatch::keep_events() {
  if (keeps_events_) match_->on_event([this](const Event& event) { events_.push_back(to_json(event)); });
}

void SharedMatch::jump(const Callbacks& host, const std::function<RestoreResult(Match&)>& call) {
  use_with(host, [&](Match& match) {
    if (const RestoreResult result = call(match); !result) throw Refusal(result.error);
    has_inputs_ = false;
  });
}

std::string SharedMatch::whole_snapshot() {
  return use([&](const Match& match) {
    if (has_inputs_) throw Refusal("a match with inputs for its next tick cannot be pickled; step it first");
    return write_snapshot(match.save());
  });
}

void SharedMatch::lend(const Callbacks& host, const std::function<void()>& call) {
  host_ = &host;
  user_ = std::this_thread::get_id();
  SharedMatch* const outer = std::exchange(asking, this);  // a callback may step another match
  try {
    call();
  } catch (...) {
    failure_ = std::current_exception();
  }
  asking = outer;
  host_ = nullptr;
  user_ = std::thread::id();
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

std::vector<std::string> SharedMatch::advance(std::optional<std::uint64_t> ticks, const Callbacks& host) {
  std::vector<std::string> events;
  use_with(host, [&](Match& match) {
    if (!ticks) match.run();
    for (std::uint64_t tick = 0; tick < ticks.value_or(0) && !match.over() && !failure_; ++tick) match.step();
    has_inputs_ = has_inputs_ && ticks == 0U;
    events = std::exchange(events_, {});
  });
  return events;
}

namespace {

void restore(SharedMatch& shared, const std::string& bytes, bool rolls_back, const Callbacks& host) {
  shared.jump(host, [&](Match& match) {
    const SnapshotResult read = read_snapshot(bytes);
    if (!read.snapshot) throw Refusal(read.error);
    return rolls_back ? match.roll_back(*read.snapshot) : match.restore(*read.snapshot);
  });
}

void reset(SharedMatch& shared, std::optional<std::uint64_t> seed, bool swapped, const Callbacks& host) {
  shared.jump(host, [&](Match& match) { return match.reset(seed, swapped); });
}

void reload(SharedMatch& shared, const Scenario& scenario, const Callbacks& host) {
  shared.jump(host, [&](Match& match) { return match.reload(scenario); });
}

}  // namespace

void bind_match(py::module_& module) {
  using Self = SharedMatch;
  module.def("handle_of", [](std::string_view name) { return static_cast<std::uint64_t>(handle_of(name)); });
  py::class_<Self> match(module, "Match");
  match
      .def(py::init<const Scenario&, std::optional<std::uint64_t>, bool, std::string_view, bool, bool,
                    std::uint32_t, const Callbacks&>())
      .def("fork", [](Self& self, const Callbacks& host) { return std::make_unique<Self>(self, host); })
      .def("whole_snapshot", [](Self& self) { return py::bytes(self.whole_snapshot()); })
      .def("start_recording", [](Self& self) { self.use(std::mem_fn(&Match::start_recording)); })
      .def("recording", [](Self& self) { return py::bytes(self.use(std::mem_fn(&Match::recording))); })
      .def("advance", &Self::advance)
      .def("over", [](Self& self) { return self.use(std::mem_fn(&Match::over)); })
      .def("ticks", [](Self& self) { return self.use(std::mem_fn(&Match::ticks)); })
      .def("result", [](Self& self) { return to_json(self.use(std::mem_fn(&Match::result))); })
      .def("save",
           [](Self& self) {
             return py::bytes(self.use([](const Match& fight) { return write_snapshot(fight.save()); }));
           })
      .def("restore", restore)
      .def("reset", reset)
      .def("reload", reload);
  bind_views(match);
  bind_inputs(match);
}

}  // namespace infinity::python

#pragma once

#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <tuple>
#include <utility>

#include "infinity/match.hpp"
#include "native.hpp"

namespace infinity::python {

using Point = std::tuple<double, double, double>;

inline Vec3 from_python(const Point& point) {
  return {std::get<0>(point), std::get<1>(point), std::get<2>(point)};
}

inline Point to_python(Vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

/// A host's trace and route, each of which may be None.
using Callbacks = std::pair<py::object, py::object>;

/// A Match that any Python thread may call: each call gives up the GIL and takes the match's own lock.
class SharedMatch {
 public:
  SharedMatch(const Scenario& scenario, std::optional<std::uint64_t> seed, bool swapped,
              std::string_view collision, bool keeps_events, bool impacts, std::uint32_t rollback_ticks,
              const Callbacks& host);

  /// A fork.
  SharedMatch(SharedMatch& other, const Callbacks& host);

  template <class Call>
  auto use(const Call& call) {
    if (user_ == std::this_thread::get_id())
      throw py::value_error("a callback cannot use the match that called it");
    const py::gil_scoped_release unlocked;
    const std::scoped_lock lock(mutex_);
    return call(*match_);
  }

  /// For a call that may ask the host. After a callback throws, the rest get neutral answers, and the call
  /// then throws the same.
  template <class Call>
  void use_with(const Callbacks& host, const Call& call) {
    use([&](Match& /*match*/) { lend(host, [&] { call(*match_); }); });
  }

  /// `input` is one of the match's input calls.
  template <class Input>
  void give(const Input& input) {
    use([&](Match& match) {
      if (!input(match)) throw py::value_error(match.input_error().message);
      has_inputs_ = true;
    });
  }

  /// For a restore, a reset or a reload.
  void jump(const Callbacks& host, const std::function<RestoreResult(Match&)>& call);

  /// A snapshot that leaves nothing out.
  std::string whole_snapshot();

  /// Runs that many ticks, or to the end, and returns their events as JSON.
  std::vector<std::string> advance(std::optional<std::uint64_t> ticks, const Callbacks& host);

 private:
  void lend(const Callbacks& host, const std::function<void()>& call);
  static HostWorld host_world(const Callbacks& host);
  void keep_events();

  template <class Ask>
  auto ask_host(const Ask& ask) -> decltype(ask());

  std::mutex mutex_;
  std::atomic<std::thread::id> user_;  ///< while callbacks can run
  const Callbacks* host_ = nullptr;
  std::exception_ptr failure_;
  std::optional<Match> match_;
  bool keeps_events_ = false;
  bool has_inputs_ = false;
  std::vector<std::string> events_;
};

void bind_views(py::class_<SharedMatch>& match);
void bind_inputs(py::class_<SharedMatch>& match);

}  // namespace infinity::python

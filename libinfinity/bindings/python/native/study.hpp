#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <stdexcept>

#include "infinity/study.hpp"
#include "native.hpp"

namespace infinity::python {

/// A variant of a scenario that does not load. It has a line for each diagnostic.
struct LoadError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline LoadError load_error(const std::vector<Diagnostic>& diagnostics) {
  std::string lines;
  for (const Diagnostic& diagnostic : diagnostics)
    lines += (lines.empty() ? "" : "\n") + to_string(diagnostic);
  return LoadError(lines);
}

template <class Value>
Value value_of(StudyResult<Value> result) {
  if (result.value) return std::move(*result.value);
  if (result.diagnostics.empty()) throw py::value_error(result.error);
  throw load_error(result.diagnostics);
}

/// Returns `study(execution)`, which runs without the GIL. Ctrl-C stops it and raises KeyboardInterrupt.
template <class Study>
auto interruptibly(std::string_view collision, unsigned threads, const Study& study) {
  std::atomic<bool> stop = false;
  const Execution execution{threads, backend_named(collision), &stop};
  auto done = std::async(std::launch::async, [&] { return study(execution); });
  const auto is_done = [&] {
    const py::gil_scoped_release unlocked;
    return done.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
  };
  while (!is_done()) {
    if (PyErr_CheckSignals() == 0) continue;
    stop = true;
    done.wait();
    throw py::error_already_set();
  }
  return done.get();
}

}  // namespace infinity::python

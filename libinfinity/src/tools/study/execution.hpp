#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

#include "infinity/collision_backend.hpp"

namespace infinity {

/// How a study's matches are played, as opposed to which.
struct Execution {
  unsigned threads = 0;  ///< 0 for every core
  CollisionBackend collision = CollisionBackend::Native;

  /// Once this is set, the study returns what it has.
  const std::atomic<bool>* stop = nullptr;

  /// Told how many matches are done, of how many expected. It is called often, by one thread at a time.
  std::function<void(std::uint64_t done, std::uint64_t expected)> progress;
};

inline bool stopped(const Execution& execution) {
  return execution.stop != nullptr && execution.stop->load(std::memory_order_relaxed);
}

/// For one batch among several: its progress counts from `before`, with `batches_after` like it to come.
inline Execution one_of_several(const Execution& whole, std::uint64_t before, std::uint64_t batches_after) {
  Execution part = whole;
  if (whole.progress) {
    part.progress = [=](std::uint64_t done, std::uint64_t expected) {
      whole.progress(before + done, before + expected * (1 + batches_after));
    };
  }
  return part;
}

}  // namespace infinity

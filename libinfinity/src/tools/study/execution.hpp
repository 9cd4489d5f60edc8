#pragma once

#include <cstdint>
#include <memory>

#include "engine/sim/simulation.hpp"
#include "infinity/study.hpp"

namespace infinity {

inline std::shared_ptr<void> user_for(const Execution& execution, std::uint64_t seed, bool swapped) {
  return execution.make_user ? execution.make_user(seed, swapped) : nullptr;
}

/// Starts a match with the host's `user` for it. Keep the result for as long as the match is played.
[[nodiscard]] inline std::shared_ptr<void> start_with_user(Simulation& simulation, const Execution& execution,
                                                           std::uint64_t seed, bool swapped = false) {
  std::shared_ptr<void> user = user_for(execution, seed, swapped);
  simulation.set_user(user.get());
  simulation.start(seed, swapped);
  return user;
}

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

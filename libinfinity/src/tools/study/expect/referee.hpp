#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/sim/simulation.hpp"
#include "tools/study/execution.hpp"

namespace infinity {

/// Where and how a match first broke an expectation.
struct Breach {
  Ticks tick = 0;
  std::string who;  ///< empty if it is about nobody in particular
  std::string message;
};

struct Ruling {
  std::optional<Breach> breach;
  std::int64_t count = 0;  ///< of the events that matched; for a sequence, of the steps done
};

/// Plays a match, and rules on each of the model's expectations that one match can break. The simulation is
/// left at its end. The breach of a `whenever` gives its clauses' values only if it is in `tick_to_tell`.
std::vector<Ruling> referee_match(Simulation& simulation, std::uint64_t seed, const Execution& execution,
                                  Ticks tick_to_tell = none);

}  // namespace infinity

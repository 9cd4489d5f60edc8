#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/sim/simulation.hpp"
#include "tools/study/execution.hpp"

namespace infinity {

/// Where and how a match first broke an expectation.
struct Violation {
  Ticks tick = 0;
  std::string who;  ///< empty if it is about nobody in particular
  std::string message;
};

struct CheckResult {
  std::optional<Violation> violation;
  std::int64_t count = 0;  ///< of the events that matched; for a sequence, of the steps done
};

/// Plays a match, and checks each of the model's expectations that one match can break. The simulation is
/// left at its end. The violation of a `whenever` gives its clauses' values only if it is in
/// `explained_tick`.
std::vector<CheckResult> check_match(Simulation& simulation, std::uint64_t seed, const Execution& execution,
                                     Ticks explained_tick = none);

}  // namespace infinity

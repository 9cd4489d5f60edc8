#pragma once

#include <string>

#include "engine/sim/simulation.hpp"
#include "infinity/match.hpp"

namespace infinity {

/// What records a Match. It is an interface so that the simulation needs nothing that recordings do.
class RecordingSink {
 public:
  virtual ~RecordingSink() = default;

  /// The match is somewhere other than a tick after the last call: at first, and after each restore.
  virtual void jumped(Simulation& simulation, const MatchOptions& options) = 0;

  virtual void stepped(const Simulation& simulation, const Inputs& inputs) = 0;

  virtual std::string bytes(const Simulation& simulation) const = 0;
};

}  // namespace infinity

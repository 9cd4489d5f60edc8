#pragma once

#include <string>

#include "infinity/match.hpp"
#include "sim/simulation.hpp"

namespace infinity {

/// What records a Match. It is an interface so that the simulation needs nothing that recordings do.
class Witness {
 public:
  virtual ~Witness() = default;

  /// The match is somewhere other than a tick after the last call: at first, and after each restore.
  virtual void jumped(const Simulation& simulation, const MatchOptions& options) = 0;

  virtual void stepped(const Simulation& simulation, const Inputs& inputs) = 0;

  virtual std::string bytes(const Simulation& simulation) const = 0;
};

}  // namespace infinity

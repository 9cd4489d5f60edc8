#pragma once

#include <string>
#include <vector>

#include "engine/sim/workspace.hpp"
#include "engine/state/inputs.hpp"
#include "infinity/host.hpp"

namespace infinity {

/// What a host that owns movement, actions and health says before one tick. A later entry outranks an
/// earlier.
struct Reports {
  /// Alive or dead. One that arrives in this tick has no slot yet, and goes by its name.
  struct Who {
    LifeId id;
    std::string newcomer;
  };
  struct OfBody {
    Who who;
    BodyReport body;
  };
  struct OfAction {
    Who who;
    ActionIndex action = 0;
    ActionReport status;
  };
  struct Noise {
    Who by;  ///< may be nobody
    Vec3 at;
    double loudness = 0;
  };

  std::vector<Noise> noises;
  std::vector<OfBody> bodies;
  std::vector<OfAction> actions;
};

/// One tick in which only Sense and Decide run. It uses up the reports.
void step_brains(const Model& model, State& state, Workspace& workspace, const Inputs& inputs,
                 Reports& reports);

}  // namespace infinity

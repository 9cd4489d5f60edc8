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
    bool has_actions = false;        ///< the rest is as in AgentReport
    std::int32_t first_ammo = none;  ///< into `ammo`
    std::uint64_t running = 0;
    std::uint64_t ready = 0;
  };
  struct OfKit {
    Who who;
    std::int32_t index = 0;  ///< into its own pools, or into KitNames::tags
    double amount = 0;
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
  std::vector<OfKit> pools;
  std::vector<OfKit> tags;
  std::vector<double> ammo;

  /// Calls `visit` with each list of entries that have a `who`.
  void for_each_list(const auto& visit) {
    visit(bodies);
    visit(actions);
    visit(pools);
    visit(tags);
  }

  /// It keeps its memory.
  void clear() {
    for_each_list([](auto& list) { list.clear(); });
    ammo.clear();
    noises.clear();
  }
};

/// `aim` at length 1, or forward if it is zero.
Vec3 unit_aim(const Combatant& self, Vec3 aim);

/// The unit vector from the eye that a host is to shoot along.
Vec3 aim_for_host(const Model& model, const State& state, const Combatant& self, const Intent& intent,
                  const Press& press);

/// One tick in which only Sense and Decide run. It uses up the reports.
void step_brains(const Model& model, State& state, Workspace& workspace, const Inputs& inputs,
                 Reports& reports);

}  // namespace infinity

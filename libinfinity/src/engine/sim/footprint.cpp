#include "engine/sim/footprint.hpp"

#include "engine/sim/simulation.hpp"
#include "engine/sim/workspace.hpp"

namespace infinity {
namespace {

template <class... Items>
std::size_t capacity_bytes(const std::vector<Items>&... lists) {
  return ((lists.capacity() * sizeof(Items)) + ...);
}

}  // namespace

std::size_t footprint(const Simulation& simulation) {
  const State& state = simulation.state();
  const Workspace& workspace = simulation.workspace();
  std::size_t bytes = capacity_bytes(state.roster, state.by_name, state.projectiles, state.beam_marks,
                                     state.areas, state.barriers, state.pierce_marks);
  for (const Combatant& self : state.roster)
    bytes +=
        capacity_bytes(self.actions, self.history, self.mind.states, self.mind.tasks, self.mind.host_bytes,
                       self.aware.beliefs, self.aware.trail, self.mind.parents, self.mind.tokens);
  for (const Intent& intent : workspace.intents) bytes += capacity_bytes(intent.presses);
  return bytes + workspace.bodies.bytes() + workspace.move_scratch.separation.bytes() +
         capacity_bytes(workspace.intents, workspace.decided_in, workspace.motions,
                        workspace.move_scratch.fast, workspace.requests, workspace.hits,
                        workspace.killing_blows, workspace.spawning, workspace.by_place, workspace.images);
}

}  // namespace infinity

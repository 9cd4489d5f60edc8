#include "sim/step.hpp"

#include "action/action_router.hpp"
#include "brain/decide.hpp"
#include "brain/observer.hpp"
#include "brain/targeting.hpp"
#include "combat/damage.hpp"
#include "combat/hits.hpp"
#include "combat/rules.hpp"
#include "sim/roster.hpp"

namespace infinity {

void step(const Model& model, State& state, Workspace& workspace, const Inputs& inputs) {
  World world = world_of(model, state, workspace);
  workspace.requests.clear();
  workspace.hits.clear();
  apply_inputs(world, workspace, inputs);

  sense(world);
  if (world.observer != nullptr) world.observer->sensed(world);
  workspace.brain_ticks += static_cast<std::uint64_t>(world.census.alive());
  decide(world, inputs.commands, workspace.intents, workspace.decided_in);
  act(world, workspace.intents, {workspace.motions, workspace.requests});
  move_bodies(world, workspace.intents, workspace.motions, workspace.move_scratch);
  find_hits(world, workspace.requests, workspace.hits);
  deal_damage(world, workspace.hits, workspace.killing_blows);
  apply_rules(world, workspace.spawning);

  ++state.tick;
}

}  // namespace infinity

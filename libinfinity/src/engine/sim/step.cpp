#include "engine/sim/step.hpp"

#include "engine/action/action_router.hpp"
#include "engine/brain/decide.hpp"
#include "engine/brain/observer.hpp"
#include "engine/brain/perception.hpp"
#include "engine/brain/reflexes.hpp"
#include "engine/brain/stopwatch.hpp"
#include "engine/brain/targeting.hpp"
#include "engine/combat/damage.hpp"
#include "engine/combat/hits.hpp"
#include "engine/combat/kits.hpp"
#include "engine/combat/objectives.hpp"
#include "engine/combat/rules.hpp"
#include "engine/sim/roster.hpp"

namespace infinity {

void step(const Model& model, State& state, Workspace& workspace, const Inputs& inputs) {
  World world = world_of(model, state, workspace);
  const auto finished = [&](TickStep step) {
    if (world.stopwatch != nullptr) [[unlikely]]
      world.stopwatch->finished(step);
  };
  workspace.requests.clear();
  workspace.hits.clear();
  apply_inputs(world, workspace, inputs);

  if (model.objectives.in_use) update_objectives(world, workspace.spawning);
  if (model.uses_senses) perceive(world);
  sense(world);
  if (model.uses_senses) track_targets(world);
  if (world.kits != nullptr) update_live_stats(world);
  if (world.observer != nullptr) world.observer->sensed(world);
  workspace.brain_ticks += static_cast<std::uint64_t>(world.census.alive());
  finished(TickStep::Sense);
  decide(world, inputs.commands, workspace.intents, workspace.decided_in);
  if (model.uses_senses) aim_presses(world, workspace.intents);
  if (world.kits != nullptr) block_intents(world, workspace.intents);
  finished(TickStep::Decide);
  act(world, workspace.intents, {workspace.motions, workspace.requests});
  finished(TickStep::Act);
  move_bodies(world, workspace.intents, workspace.motions, workspace.move_scratch);
  finished(TickStep::Move);
  find_hits(world, workspace.requests, workspace.hits);
  finished(TickStep::Hit);
  if (world.kits != nullptr) {
    resolve_kits(world, workspace.hits);
  } else {
    deal_damage(world, workspace.hits, workspace.killing_blows);
  }
  finished(TickStep::Damage);
  apply_rules(world, workspace.spawning);
  finished(TickStep::Rules);

  ++state.tick;
}

}  // namespace infinity

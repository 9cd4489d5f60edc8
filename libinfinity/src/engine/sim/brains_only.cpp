#include "engine/sim/brains_only.hpp"

#include "engine/action/action_router.hpp"
#include "engine/brain/decide.hpp"
#include "engine/brain/observer.hpp"
#include "engine/brain/perception.hpp"
#include "engine/brain/reflexes.hpp"
#include "engine/brain/targeting.hpp"
#include "engine/combat/damage.hpp"
#include "engine/combat/kits.hpp"
#include "engine/combat/objectives.hpp"
#include "engine/combat/spawn.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/sim/roster.hpp"
#include "engine/state/names.hpp"

namespace infinity {
namespace {

/// Leaves in each entry the slot that it is about, and drops those about nobody.
template <class Entry>
void resolve(const State& state, std::vector<Entry>& entries) {
  for (Entry& entry : entries) {
    LifeId& id = entry.who.id;
    if (id.slot == none) {
      id.slot = find_slot(state, entry.who.newcomer);
    } else if (life_of(state, id.slot) != id || !state.roster[id.slot].present) {
      id.slot = none;
    }
  }
  std::erase_if(entries, [](const Entry& entry) { return entry.who.id.slot == none; });
}

void place(Combatant& self, const BodyReport& report) {
  self.body = {.position = report.position,
               .velocity = report.velocity,
               .yaw = wrap_degrees(report.yaw),
               .grounded = report.grounded};
  self.health = std::max(report.health, 0.0);
}

/// A spawn puts a body at its home and fills its health, so the reports are then applied again.
void place_bodies(World& world, const Reports& reports, std::vector<Slot>& reviving) {
  State& state = world.state;
  for (const auto& [who, body] : reports.bodies) place(state.roster[who.id.slot], body);
  reviving.clear();
  for (const Slot slot : state.by_name) {
    Combatant& self = state.roster[slot];
    if (self.alive || self.health == 0) continue;
    self.member = none;
    self.home = self.body.position;
    self.home_yaw = self.body.yaw;
    reviving.push_back(slot);
  }
  if (!reviving.empty()) {
    spawn(world, reviving, state.tick);
    for (const auto& [who, body] : reports.bodies) place(state.roster[who.id.slot], body);
  }
  world.bodies.update(state);
}

/// A running action is kept as a windup, which every kind has.
void set_action(const Model& model, Combatant& self, ActionIndex action, const ActionReport& report) {
  ActionStatus& status = self.actions[action];
  status.phase = report.running ? Phase::Windup : Phase::Idle;
  status.direction = with_z(direction_of(self.body.yaw), 0);
  status.ready_at = report.ready ? 0 : never;
  status.magazine = report.ammo.value_or(status.magazine);
  note_running_kinds(type_of(model, self).actions, self);
}

/// The host knows its cooldowns, but not `cost` or `requires`, so it never sees a press that fails those.
void drop_lacking_presses(const World& world, std::span<Intent> intents) {
  for (const Slot slot : world.state.by_name) {
    const Combatant& self = world.state.roster[slot];
    std::erase_if(intents[slot].presses, [&](const Press& press) {
      return !self.alive || self.actions[press.action].lack != Obstacle::None;
    });
  }
}

}  // namespace

void step_brains(const Model& model, State& state, Workspace& workspace, const Inputs& inputs,
                 Reports& reports) {
  World world = world_of(model, state, workspace);
  workspace.hits.clear();
  apply_inputs(world, workspace, inputs);
  resolve(state, reports.bodies);
  resolve(state, reports.actions);
  note_overkill(state, workspace.hits);
  place_bodies(world, reports, workspace.spawning);
  note_damage(world, workspace.hits, workspace.killing_blows);
  for (const auto& [who, action, status] : reports.actions) {
    if (state.roster[who.id.slot].alive) set_action(model, state.roster[who.id.slot], action, status);
  }
  for (const auto& [by, at, loudness] : reports.noises)
    make_noise(world, by.id.slot != none ? by.id.slot : find_slot(state, by.newcomer), at, loudness,
               state.tick);
  reports.noises.clear();
  reports.bodies.clear();
  reports.actions.clear();

  if (model.objectives.in_use) update_objectives(world, workspace.spawning);
  if (model.uses_senses) perceive(world);
  sense(world);
  if (model.uses_senses) track_targets(world);
  if (world.kits != nullptr) update_live_stats(world);
  if (world.observer != nullptr) world.observer->sensed(world);
  workspace.brain_ticks += static_cast<std::uint64_t>(world.census.alive());
  decide(world, inputs.commands, workspace.intents, workspace.decided_in);
  if (model.kits.has_terms) drop_lacking_presses(world, workspace.intents);
  if (model.uses_senses) aim_presses(world, workspace.intents);

  if (model.objectives.in_use) hold_zones(world);
  ++state.tick;
}

}  // namespace infinity

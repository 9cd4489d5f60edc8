#include "engine/sim/roster.hpp"

#include <algorithm>

#include "engine/action/action_router.hpp"
#include "engine/combat/kits.hpp"
#include "engine/combat/named_boxes.hpp"
#include "engine/combat/objectives.hpp"
#include "engine/combat/spawn.hpp"
#include "engine/combat/summons.hpp"
#include "engine/movement/placement.hpp"
#include "engine/state/names.hpp"

namespace infinity {
namespace {

/// Targets and pulls that refer to it go stale with its life; what it fired or summoned leaves with it.
void remove(World& world, LifeId id) {
  State& state = world.state;
  if (id.slot == none || life_of(state, id.slot) != id || !state.roster[id.slot].present) return;
  halt_actions(world, id.slot);
  Combatant& self = state.roster[id.slot];
  self.alive = false;
  self.present = false;
  self.member = none;
  std::erase(state.by_name, id.slot);
  std::erase_if(state.projectiles, [&](const Projectile& shot) { return shot.owner.slot == id.slot; });
  std::erase_if(state.areas, [&](const Area& area) { return area.owner == id.slot; });
  std::erase_if(state.barriers, [&](const Barrier& barrier) { return barrier.owner == id.slot; });
  if (world.kits != nullptr) forget_source(state, id.slot);
  for (Slot slot = 0; slot < std::ssize(state.roster); ++slot) {
    if (state.roster[slot].owner != id.slot) continue;
    remove(world, life_of(state, slot));
    state.roster[slot].owner = none;
  }
  for (Combatant& other : state.roster) {
    if (other.fall_credit.by == id.slot) other.fall_credit = {};
  }
}

Slot vacant_slot(State& state) {
  const auto vacant = std::find_if(state.roster.begin(), state.roster.end(), is_vacant);
  const auto slot = static_cast<Slot>(vacant - state.roster.begin());
  if (vacant == state.roster.end()) state.roster.emplace_back();
  return slot;
}

bool is_name_free(const State& state, std::string_view name) {
  return find_slot(state, name) == none && find_kept_slot(state, name) == none;
}

void keep_for_summon(const Model& model, State& state, Slot slot, const Summon& summon, Slot owner) {
  enlist(model, state, slot, summon.name, summon.type, state.roster[owner].team);
  state.roster[slot].present = false;
  state.roster[slot].owner = owner;
}

Slot admit(World& world, const Inputs::Arrival& arrival) {
  State& state = world.state;
  const Slot slot = vacant_slot(state);
  enlist(world.model, state, slot, arrival.name, arrival.type, arrival.team);
  Combatant& self = state.roster[slot];
  self.body.position = arrival.at;
  self.home = nearest_free_place(world.collision, *world.model.level, capsule_of(world.model, self))
                  .value_or(arrival.at);
  self.home_yaw = arrival.yaw;
  const auto later = [&](Slot other) { return state.roster[other].name > self.name; };
  state.by_name.insert(std::find_if(state.by_name.begin(), state.by_name.end(), later), slot);
  for (const Summon& summon : summons_of(world.model, arrival.type, arrival.name)) {
    if (is_name_free(state, summon.name))
      keep_for_summon(world.model, state, vacant_slot(state), summon, slot);
  }
  return slot;
}

void change_roster(World& world, Workspace& workspace, const Inputs& inputs) {
  for (const LifeId id : inputs.removals) remove(world, id);
  workspace.spawning.clear();
  for (const Inputs::Arrival& arrival : inputs.arrivals) {
    if (is_name_free(world.state, arrival.name)) workspace.spawning.push_back(admit(world, arrival));
  }
  rank_by_name(world.state);
  prepare(world.model, world.state, workspace);
  spawn(world, workspace.spawning, world.state.tick);
}

}  // namespace

void start_match(const Model& model, State& state, Workspace& workspace, std::uint64_t seed, bool swapped) {
  state.seed = seed;
  state.swapped = swapped;
  state.tick = 0;
  state.reason = EndReason::None;
  state.winner = none;
  state.team_kills.assign(model.teams.size(), 0);
  state.projectiles.clear();
  state.beam_marks.clear();
  state.unanswered.clear();
  state.areas.clear();
  state.barriers.clear();
  state.pierce_marks.clear();
  state.last_serial = 0;
  state.zones.assign(model.objectives.zones.size() * model.teams.size(), {});
  state.boxes.clear();
  for (const NamedBox& box : model.objectives.boxes) state.boxes.push_back({.solid = box.starts_solid()});
  state.roster.resize(model.members.size() + model.summons.size());
  state.by_name.clear();
  for (Slot slot = 0; slot < static_cast<Slot>(model.members.size()); ++slot) {
    const Member& member = model.members[slot];
    state.roster[slot].generation = 0;
    enlist(model, state, slot, member.name, member.type, member.team);
    state.roster[slot].member = slot;
    state.roster[slot].present = !member.enters_later;
    if (!member.enters_later) state.by_name.push_back(slot);
  }
  auto next = static_cast<Slot>(model.members.size());
  for (const Summon& summon : model.summons) {
    state.roster[next].generation = 0;
    keep_for_summon(model, state, next++, summon, summon.owner);
  }
  rank_by_name(state);
  prepare(model, state, workspace);
  World world = world_of(model, state, workspace);
  spawn(world, state.by_name, 0);
  if (model.objectives.in_use) update_objectives(world, workspace.spawning);
  if (world.kits != nullptr) land_summons(world, 0);
}

void apply_inputs(World& world, Workspace& workspace, const Inputs& inputs) {
  State& state = world.state;
  if (!inputs.removals.empty() || !inputs.arrivals.empty()) change_roster(world, workspace, inputs);
  for (const Inputs::Solid& change : inputs.boxes) force_solid(state, change.box, change.solid);
  for (const Inputs::Pose& pose : inputs.poses) {
    if (living(state, pose.who) == nullptr) continue;
    state.roster[pose.who.slot].body = pose.body;
    workspace.motions[pose.who.slot].posed = true;
    world.bodies.update(state.roster[pose.who.slot]);
  }
  for (const Inputs::Damage& damage : inputs.damage) {
    const LifeId victim = life_meant(state, damage.who, damage.newcomer);
    if (living(state, victim) == nullptr) continue;
    const LifeId attacker = life_meant(state, damage.by, damage.by_newcomer);
    const Slot by = living(state, attacker) != nullptr ? attacker.slot : none;
    workspace.hits.push_back(
        {.victim = victim.slot, .by = by, .amount = damage.amount, .order = workspace.hits.size()});
  }
}

}  // namespace infinity

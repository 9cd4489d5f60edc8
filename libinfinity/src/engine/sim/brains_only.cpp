#include "engine/sim/brains_only.hpp"

#include <algorithm>

#include "engine/action/action_router.hpp"
#include "engine/brain/decide.hpp"
#include "engine/brain/line_of_fire.hpp"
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
  bool is_any_gone = false;
  for (Entry& entry : entries) {
    LifeId& id = entry.who.id;
    if (id.slot == none) {
      id.slot = find_slot(state, entry.who.newcomer);
    } else if (life_of(state, id.slot) != id || !state.roster[id.slot].present) {
      id.slot = none;
    }
    is_any_gone |= id.slot == none;
  }
  if (is_any_gone) std::erase_if(entries, [](const Entry& entry) { return entry.who.id.slot == none; });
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
  for (const Reports::OfBody& entry : reports.bodies) place(state.roster[entry.who.id.slot], entry.body);
  reviving.clear();
  for (const Slot slot : state.by_name) {
    Combatant& self = state.roster[slot];
    if (self.alive || self.health == 0) continue;
    self.member = none;
    self.kit.reported_tags.clear();
    self.home = self.body.position;
    self.home_yaw = self.body.yaw;
    reviving.push_back(slot);
  }
  if (!reviving.empty()) {
    spawn(world, reviving, state.tick);
    for (const Reports::OfBody& entry : reports.bodies) place(state.roster[entry.who.id.slot], entry.body);
  }
  world.bodies.update(state);
}

/// A running action is kept as a windup, which every kind has.
void set_action(const Combatant& self, ActionStatus& status, bool running, bool ready) {
  status.phase = running ? Phase::Windup : Phase::Idle;
  if (running) status.direction = with_z(direction_of(self.body.yaw), 0);
  status.ready_at = ready ? 0 : never;
}

void set_actions(const Model& model, Combatant& self, const Reports::OfBody& report,
                 std::span<const double> ammo) {
  std::uint64_t bit = 1;
  for (ActionStatus& status : std::span(self.actions).first(std::min<std::size_t>(self.actions.size(), 64))) {
    set_action(self, status, (report.running & bit) != 0, (report.ready & bit) != 0);
    bit <<= 1;
  }
  if (report.first_ammo != none) {
    const double* rounds = ammo.data() + report.first_ammo;
    for (ActionStatus& status : self.actions) status.magazine = *rounds++;
  }
  if (report.running != 0 || self.running_kinds != 0) note_running_kinds(type_of(model, self).actions, self);
}

/// All but the bodies. The dead keep what they had.
void take_reports(const Model& model, State& state, const Reports& reports) {
  for (const Reports::OfBody& report : reports.bodies) {
    Combatant& self = state.roster[report.who.id.slot];
    if (report.has_actions && self.alive) set_actions(model, self, report, reports.ammo);
  }
  for (const auto& [who, action, report] : reports.actions) {
    Combatant& self = state.roster[who.id.slot];
    if (!self.alive) continue;
    ActionStatus& status = self.actions[action];
    set_action(self, status, report.running, report.ready);
    status.magazine = report.ammo.value_or(status.magazine);
    note_running_kinds(type_of(model, self).actions, self);
  }
  for (const auto& [who, pool, amount] : reports.pools) {
    Combatant& self = state.roster[who.id.slot];
    if (self.alive) self.kit.pools[pool].amount = amount;
  }
  for (const auto& [who, tag, amount] : reports.tags) {
    Combatant& self = state.roster[who.id.slot];
    if (!self.alive) continue;
    std::vector<std::int32_t>& tags = self.kit.reported_tags;
    std::erase(tags, tag);
    if (amount != 0) tags.insert(std::lower_bound(tags.begin(), tags.end(), tag), tag);
  }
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

/// The tools take a press of a ready action for its start, which only the host sees.
void log_presses(World& world, std::span<const Intent> intents) {
  for (const Slot slot : world.state.by_name) {
    const Combatant& self = world.state.roster[slot];
    if (!self.alive) continue;
    for (const Press& press : intents[slot].presses) {
      const ActionSpec& spec = type_of(world.model, self).actions[press.action];
      if (obstacle_to(spec, self.actions[press.action], self, world.now()) != Obstacle::None) continue;
      world.events.add({.kind = EventKind::Action,
                        .who = slot,
                        .other = living(world.state, press.target) != nullptr ? press.target.slot : none,
                        .index = press.action,
                        .at = eye_of(world.model, self),
                        .direction = aim_for_host(world.model, world.state, self, intents[slot], press)});
    }
  }
}

}  // namespace

Vec3 unit_aim(const Combatant& self, Vec3 aim) {
  const Vec3 unit = unit_or(aim, Vec3{});
  return unit != Vec3{} ? unit : with_z(direction_of(self.body.yaw), 0);
}

Vec3 aim_for_host(const Model& model, const State& state, const Combatant& self, const Intent& intent,
                  const Press& press) {
  const Combatant* target = living(state, press.target);
  if (target == nullptr || press.aim != Vec3{})
    return unit_aim(self, press.aim == Vec3{} ? intent.aim : press.aim);
  const ActionSpec& spec = type_of(model, self).actions[press.action];
  const Vec3 eye = eye_of(model, self);
  return unit_aim(self,
                  launch_toward(spec, aim_point(spec, spec.aim_at, eye, capsule_of(model, *target)) - eye));
}

void step_brains(const Model& model, State& state, Workspace& workspace, const Inputs& inputs,
                 Reports& reports) {
  World world = world_of(model, state, workspace);
  if (world.observer != nullptr) world.observer->host_reported(reports);
  workspace.hits.clear();
  apply_inputs(world, workspace, inputs);
  reports.for_each_list([&](auto& entries) { resolve(state, entries); });
  note_overkill(state, workspace.hits);
  place_bodies(world, reports, workspace.spawning);
  note_damage(world, workspace.hits, workspace.killing_blows);
  take_reports(model, state, reports);
  for (const auto& [by, at, loudness] : reports.noises)
    make_noise(world, by.id.slot != none ? by.id.slot : find_slot(state, by.newcomer), at, loudness,
               state.tick);
  reports.clear();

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
  if (world.observer != nullptr) log_presses(world, workspace.intents);

  if (model.objectives.in_use) hold_zones(world);
  ++state.tick;
}

}  // namespace infinity

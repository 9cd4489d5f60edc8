// What a host reads from a match in every frame.

#include "engine/brain/line_of_fire.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/sim/match_parts.hpp"
#include "engine/state/names.hpp"
#include "engine/state/state_hash.hpp"
#include "engine/state/view.hpp"

namespace infinity {
namespace {

const Combatant* combatant_at(const State& state, std::size_t index) {
  return index < state.by_name.size() ? &state.roster[state.by_name[index]] : nullptr;
}

/// Null if it is dead, or has not yet had a tick in this life.
const Intent* intent_at(const Simulation& simulation, std::size_t index) {
  const State& state = simulation.state();
  const Combatant* self = combatant_at(state, index);
  if (self == nullptr || !self->alive || self->born >= state.tick) return nullptr;
  return &simulation.intent(state.by_name[index]);
}

Vec3 unit_aim(const Combatant& self, Vec3 aim) {
  return unit_or(aim, with_z(direction_of(self.body.yaw), 0));
}

Vec3 aim_of(const Simulation& simulation, const Combatant& self, const Intent& intent, const Press& press) {
  const Combatant* target = living(simulation.state(), press.target);
  if (target != nullptr && press.aim == Vec3{}) {
    const Model& model = simulation.model();
    const ActionSpec& spec = type_of(model, self).actions[press.action];
    const Vec3 eye = eye_of(model, self);
    return unit_aim(self,
                    launch_toward(spec, aim_point(spec, spec.aim_at, eye, capsule_of(model, *target)) - eye));
  }
  return unit_aim(self, press.aim == Vec3{} ? intent.aim : press.aim);
}

}  // namespace

std::uint64_t Match::hash() const {
  return hash_of(parts_->simulation.state());
}

std::size_t Match::combatant_count() const {
  return parts_->simulation.state().by_name.size();
}

std::optional<std::size_t> Match::find(std::string_view who) const {
  const State& state = parts_->simulation.state();
  const Slot slot = find_slot(state, who);
  if (slot == none) return std::nullopt;
  return state.roster[slot].rank;
}

CombatantView Match::combatant(std::size_t index) const {
  const Simulation& simulation = parts_->simulation;
  const Combatant* self = combatant_at(simulation.state(), index);
  if (self == nullptr) return {};
  return view_of(simulation.model(), simulation.state(), *self, self->mind.state);
}

Decision Match::decision(std::size_t index) const {
  const Intent* intent = intent_at(parts_->simulation, index);
  if (intent == nullptr) return {};
  return {.move = at_most(intent->move, 1),
          .yaw = intent->yaw,
          .aim = unit_aim(*combatant_at(parts_->simulation.state(), index), intent->aim),
          .displacement = intent->displacement};
}

ActionView Match::action(std::size_t index, std::size_t action_index) const {
  const Simulation& simulation = parts_->simulation;
  const Combatant* self = combatant_at(simulation.state(), index);
  if (self == nullptr || action_index >= self->actions.size()) return {};
  const ActionSpec& spec = type_of(simulation.model(), *self).actions[action_index];
  const ActionStatus& status = self->actions[action_index];
  const Time now = time_of(simulation.state().tick);
  ActionView view{.name = spec.name,
                  .ammo = rounds_at(spec, status, now),
                  .running = status.phase != Phase::Idle,
                  .ready = self->alive && obstacle_to(spec, status, *self, now) == Obstacle::None};
  const Intent* intent = intent_at(simulation, index);
  if (intent == nullptr) return view;
  for (const Press& press : intent->presses) {
    if (press.action != static_cast<ActionIndex>(action_index)) continue;
    view.pressed = true;
    view.target = name_of(simulation.state(), press.target);
    view.aim = aim_of(simulation, *self, *intent, press);
  }
  return view;
}

}  // namespace infinity

// What a host reads from a match in every frame.

#include "engine/sim/match_parts.hpp"
#include "engine/state/kit_stats.hpp"
#include "engine/state/names.hpp"
#include "engine/state/state_hash.hpp"
#include "engine/state/view.hpp"

namespace infinity {
namespace {

const Combatant* combatant_at(const State& state, std::size_t index) {
  return index < state.by_name.size() ? &state.roster[state.by_name[index]] : nullptr;
}

/// False if it is dead, or has not yet had a tick in this life.
bool has_decided(const State& state, const Combatant& self) {
  return self.alive && self.born < state.tick;
}

void describe_decision(const Combatant& self, const Intent& intent, Decision& view) {
  view.move = at_most(intent.move, 1);
  view.yaw = intent.yaw;
  view.aim = unit_aim(self, intent.aim);
  view.displacement = intent.displacement;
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

std::optional<std::size_t> Match::find(Handle who) const {
  const Slot slot = parts_->handles().find(who);
  if (slot == none) return std::nullopt;
  return parts_->simulation.state().roster[slot].rank;
}

Decision Match::decision(std::size_t index) const {
  const State& state = parts_->simulation.state();
  const Combatant* self = combatant_at(state, index);
  if (self == nullptr) return {};
  Decision view{.who = handle_of(self->name)};
  if (has_decided(state, *self))
    describe_decision(*self, parts_->simulation.intent(state.by_name[index]), view);
  return view;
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
  if (!has_decided(simulation.state(), *self)) return view;
  const Intent& intent = simulation.intent(simulation.state().by_name[index]);
  for (const Press& press : intent.presses) {
    if (press.action != static_cast<ActionIndex>(action_index)) continue;
    view.pressed = true;
    view.target = name_of(simulation.state(), press.target);
    view.aim = aim_for_host(simulation.model(), simulation.state(), *self, intent, press);
  }
  return view;
}

void Match::combatants(std::vector<CombatantView>& views) const {
  const State& state = parts_->simulation.state();
  const HandleTable& handles = parts_->handles();
  views.clear();
  for (const Slot slot : state.by_name) {
    const Combatant& self = state.roster[slot];
    views.push_back(view_of(parts_->simulation.model(), state, self, self.mind.state, handles.of(slot)));
  }
}

void Match::decisions(std::vector<Decision>& views) const {
  const State& state = parts_->simulation.state();
  const std::vector<Intent>& intents = parts_->simulation.workspace().intents;
  const HandleTable& handles = parts_->handles();
  views.resize(state.by_name.size());
  auto view = views.begin();
  for (const Slot slot : state.by_name) {
    if (has_decided(state, state.roster[slot])) {
      describe_decision(state.roster[slot], intents[slot], *view);
    } else {
      *view = {};
    }
    (view++)->who = handles.of(slot);
  }
}

void Match::presses(std::vector<PressView>& views) const {
  const Simulation& simulation = parts_->simulation;
  const State& state = simulation.state();
  const std::vector<Intent>& intents = simulation.workspace().intents;
  const HandleTable& handles = parts_->handles();
  views.clear();
  for (const Slot slot : state.by_name) {
    const Combatant& self = state.roster[slot];
    if (intents[slot].presses.empty() || !has_decided(state, self)) continue;
    for (const Press& press : intents[slot].presses) {
      const bool has_target = living(state, press.target) != nullptr;
      views.push_back({handles.of(slot), static_cast<std::size_t>(press.action),
                       type_of(simulation.model(), self).actions[press.action].name,
                       has_target ? handles.of(press.target.slot) : Handle::None,
                       aim_for_host(simulation.model(), simulation.state(), self, intents[slot], press)});
    }
  }
}

void Match::kit(std::size_t index, std::vector<KitView>& views) const {
  const Model& model = parts_->simulation.model();
  const State& state = parts_->simulation.state();
  const KitNames& names = model.kits.names;
  const Combatant* self = combatant_at(state, index);
  views.clear();
  if (self == nullptr) return;
  for (std::size_t i = 0; i < self->kit.pools.size(); ++i) {
    const std::int32_t name = type_of(model, *self).kit.pools[i].name;
    views.push_back({KitKind::Pool, names.pools[name], self->kit.pools[i].amount,
                     pool_max(model, *self, name), unlimited});
  }
  for (std::int32_t tag = 0; tag < std::ssize(names.tags); ++tag) {
    if (has_tag(model, *self, tag)) views.push_back({KitKind::Tag, names.tags[tag], 1, 1, unlimited});
  }
  for (const ActiveEffect& active : self->kit.effects) {
    views.push_back({KitKind::Effect, names.effects[active.effect], static_cast<double>(active.stacks),
                     static_cast<double>(model.kits.effects[active.effect].stacks),
                     seconds_until(model, state, active.ends),
                     active.source.slot == none ? Handle::None : parts_->handles().of(active.source.slot)});
  }
}

}  // namespace infinity

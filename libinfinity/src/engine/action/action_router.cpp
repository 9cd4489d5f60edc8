#include "engine/action/action_router.hpp"

#include <array>

#include "engine/action/aim.hpp"
#include "engine/action/kinds/kinds.hpp"
#include "engine/brain/observer.hpp"
#include "engine/state/kit_scratch.hpp"

namespace infinity {
namespace {

const Moments& moments_of(const ActionSpec& spec) {
  return moments_by_kind[static_cast<std::size_t>(spec.kind)];
}

void release(const Use& use, Time at) {
  if (counts_as_shot(use.spec)) use.self.tally.shots += static_cast<std::int64_t>(use.spec.pellets);
  use.finish(at);
  if (!use.spec.on_use.empty()) use.world.kits->uses.push_back({use.slot, use.index, use.status.target, at});
  moments_of(use.spec).release(use, at);
}

void spend_round(const Use& use, Time at) {
  ActionStatus& status = use.status;
  if (status.reloaded_at != never) {
    status.magazine = rounds_to_load(use.spec, status);
    status.reserve -= status.magazine;
    status.reloaded_at = never;
  }
  status.magazine -= 1;
  if (status.magazine > 0 || status.reserve <= 0) return;
  status.reloaded_at = at + use.world.model.clock.duration(use.spec.reload);
  status.ready_at = std::max(status.ready_at, status.reloaded_at);
}

void start(const Use& use, const Press& press, Time at) {
  World& world = use.world;
  ActionStatus& status = use.status;
  status.ready_at = at + world.model.clock.duration(use.spec.cooldown);
  spend_round(use, at);
  status.target = living(world.state, press.target) != nullptr ? press.target : LifeId{};
  status.direction = take_aim(use, press.aim == Vec3{} ? use.intent.aim : press.aim);
  status.phase = Phase::Windup;
  status.due = at + world.model.clock.duration(use.spec.windup);
  world.events.add({.kind = EventKind::Action,
                    .who = use.slot,
                    .other = status.target.slot,
                    .index = use.index,
                    .at = use.eye(),
                    .direction = status.direction});
  if (status.due <= world.now()) release(use, status.due);
}

void advance(const Use& use) {
  ActionStatus& status = use.status;
  if (status.phase == Phase::Active) return moments_of(use.spec).advance(use);
  if (status.due > use.world.now()) return;
  // A windup follows its target, but only through the life that it was aimed at.
  if (living(use.world.state, status.target) != nullptr) status.direction = take_aim(use, status.direction);
  release(use, status.due);
}

void tell_if_obstructed(const Use& use, const Press& press) {
  const Obstacle obstacle = obstacle_to(use.spec, use.status, use.self, use.world.now());
  if (obstacle == Obstacle::None) return;
  use.world.observer->press_missed(Senses(use.world, use.slot),
                                   {.source = press.held ? Miss::Source::Hold : Miss::Source::Tap,
                                    .action = use.index,
                                    .name = use.spec.name,
                                    .obstacle = obstacle});
}

/// Starts the action at each moment since the last tick at which it was both wanted and ready.
void obey(const Use& use, const Press& press) {
  ActionStatus& status = use.status;
  const Time now = use.world.now();
  if (use.world.observer != nullptr) [[unlikely]]
    tell_if_obstructed(use, press);
  Time wanted = now - press.late;
  if (press.held) {
    if (status.last_held == use.world.state.tick - 1) wanted = now - one_tick + 1;
    status.last_held = use.world.state.tick;
  }
  while (wanted <= now && obstacle_to(use.spec, status, use.self, now) == Obstacle::None) {
    const Time at = std::max(wanted, status.ready_at);
    start(use, press, at);
    if (press.held) {
      // What takes no time at all starts once a tick.
      wanted = use.spec.cooldown > 0 ? at : never;
    } else {
      wanted = press.every > 0 ? next_due(wanted, press.every, at) : never;
    }
  }
}

void act_for(World& world, Effects& effects, const Intent& intent, Slot slot) {
  Combatant& self = world.state.roster[slot];
  const auto& specs = type_of(world.model, self).actions;
  const auto count = static_cast<ActionIndex>(specs.size());
  const auto use_of = [&](ActionIndex i) {
    return Use{world, effects, intent, slot, self, i, specs[i], self.actions[i]};
  };
  for (ActionIndex i = 0; i < count; ++i) {
    if (self.actions[i].phase != Phase::Idle) advance(use_of(i));
  }
  for (const Press& press : intent.presses) obey(use_of(press.action), press);
  note_running_kinds(specs, self);
}

void halt_each(World& world, Slot slot, bool spares_uninterruptible) {
  Combatant& self = world.state.roster[slot];
  const auto& specs = type_of(world.model, self).actions;
  for (ActionIndex i = 0; i < static_cast<ActionIndex>(specs.size()); ++i) {
    if (spares_uninterruptible && !specs[i].interruptible) continue;
    const auto halt = moments_of(specs[i]).halt;
    if (self.actions[i].phase == Phase::Active && halt != nullptr) halt(world.state, slot, i);
    self.actions[i].phase = Phase::Idle;
  }
  note_running_kinds(specs, self);
}

}  // namespace

void act(World& world, std::span<const Intent> intents, Effects effects) {
  for (const Slot slot : world.state.by_name) {
    Combatant& self = world.state.roster[slot];
    if (!self.alive) continue;
    if (!self.history.empty()) remember_moment(self, type_of(world.model, self).history, world.state.tick);
    if (self.running_kinds != 0 || !intents[slot].presses.empty())
      act_for(world, effects, intents[slot], slot);
  }
  end_oldest_shots(world.state);
}

void note_running_kinds(std::span<const ActionSpec> specs, Combatant& self) {
  self.running_kinds = 0;
  for (std::size_t i = 0; i < specs.size(); ++i) {
    if (self.actions[i].phase != Phase::Idle)
      self.running_kinds |= 1U << static_cast<unsigned>(specs[i].kind);
  }
}

void halt_actions(World& world, Slot slot) {
  halt_each(world, slot, false);
}

void interrupt_actions(World& world, Slot slot) {
  halt_each(world, slot, true);
}

}  // namespace infinity

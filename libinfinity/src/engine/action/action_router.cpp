#include "engine/action/action_router.hpp"

#include <array>

#include "engine/action/aim.hpp"
#include "engine/action/kinds/kinds.hpp"
#include "engine/action/terms.hpp"
#include "engine/brain/observer.hpp"
#include "engine/brain/perception.hpp"
#include "engine/brain/values.hpp"
#include "engine/state/kit_scratch.hpp"

namespace infinity {
namespace {

const Moments& moments_of(const ActionSpec& spec) {
  return moments_by_kind[static_cast<std::size_t>(spec.kind)];
}

/// A windup or a burst follows its target, but only through the life that it was aimed at.
void aim_again(const Use& use) {
  if (living(use.world.state, use.status.target) != nullptr)
    use.status.direction = take_aim(use, use.status.direction);
}

void fire(const Use& use, Time at) {
  if (counts_as_shot(use.spec)) use.self.tally.shots += static_cast<std::int64_t>(use.spec.pellets);
  moments_of(use.spec).release(use, at);
}

[[gnu::noinline]] void advance_burst(const Use& use) {
  ActionStatus& status = use.status;
  while (status.due <= use.world.now()) {
    aim_again(use);
    fire(use, status.due);
    use.world.events.add_detail(
        {TickDetail::Kind::BurstShot, use.slot, use.index, 0, use.eye(), status.direction});
    if (--status.shots_left <= 0) return use.finish(status.due);
    status.due += use.world.model.clock.duration(use.spec.burst.every);
  }
}

void release(const Use& use, Time at) {
  use.finish(at);
  if (!use.spec.on_use.empty()) use.world.kits->uses.push_back({use.slot, use.index, use.status.target, at});
  fire(use, at);
  if (use.spec.burst.count == 1) [[likely]]
    return;
  use.status.shots_left = use.spec.burst.count - 1;
  use.keep_running(at + use.world.model.clock.duration(use.spec.burst.every));
  advance_burst(use);
}

/// Its `cooldown` or `windup` for this start.
Time time_for(const Use& use, double constant, const Expression& live) {
  const World& world = use.world;
  if (live.is_constant()) [[likely]]
    return world.model.clock.duration(constant);
  const double seconds = run_expression(world, live, parties_of(world.state, use.slot));
  return world.model.clock.duration(seconds > 0 ? std::max(seconds, shortest_period) : 0);
}

/// Returns when it next has one.
Time spend_charge(const Use& use, Time at, Time cooldown) {
  if (use.spec.charges == 1) [[likely]]
    return at + cooldown;
  Charges& charges = use.status.charges;
  recharge(charges, at);
  if (charges.spent == 0) charges.next = at + cooldown;
  charges.spent = std::min(charges.spent + 1, use.spec.charges);
  charges.period = cooldown;
  return charges.spent < use.spec.charges ? at : charges.next;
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

/// Returns whether a cooldown now stands before the next start.
bool start(const Use& use, const Press& press, Time at) {
  World& world = use.world;
  ActionStatus& status = use.status;
  const Time charged = spend_charge(use, at, time_for(use, use.spec.cooldown, use.spec.live.cooldown));
  status.due = at + time_for(use, use.spec.windup, use.spec.live.windup);
  status.ready_at = charged;
  if (!use.spec.cost.empty()) pay(world, use.slot, use.spec);
  spend_round(use, at);
  status.target = living(world.state, press.target) != nullptr ? press.target : LifeId{};
  status.direction = take_aim(use, press.aim == Vec3{} ? use.intent.aim : press.aim);
  status.phase = Phase::Windup;
  world.events.add({.kind = EventKind::Action,
                    .who = use.slot,
                    .other = status.target.slot,
                    .index = use.index,
                    .at = use.eye(),
                    .direction = status.direction});
  if (use.spec.kind == ActionKind::Area) place_area(use);
  if (world.model.uses_senses)
    make_noise(world, use.slot, use.self.body.position, use.spec.noise, world.state.tick + 1);
  if (status.due <= world.now()) release(use, status.due);
  if (world.model.kits.has_terms) update_terms(world, use.slot);
  return charged > at;
}

void advance(const Use& use) {
  ActionStatus& status = use.status;
  if (status.phase == Phase::Active)
    return use.spec.burst.count > 1 ? advance_burst(use) : moments_of(use.spec).advance(use);
  const bool is_area = use.spec.kind == ActionKind::Area;
  if (is_area) follow_with_area(use);
  if (status.due > use.world.now()) return;
  if (!is_area) aim_again(use);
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
    // A start is never dated back to a tick in which it could not pay.
    if (status.lack == Obstacle::None) status.last_held = use.world.state.tick;
  }
  while (wanted <= now && obstacle_to(use.spec, status, use.self, now) == Obstacle::None) {
    const Time at = std::max(wanted, status.ready_at);
    const bool cools_down = start(use, press, at);
    if (press.held) {
      // What takes no time at all starts once a tick.
      wanted = cools_down ? at : never;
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

#include "engine/brain/reflexes.hpp"

#include <algorithm>

#include "engine/brain/beliefs.hpp"
#include "engine/brain/line_of_fire.hpp"
#include "engine/brain/observer.hpp"

namespace infinity {
namespace {

/// The tracked target that many seconds ago, or when it became the target if that was later.
Glimpse glimpse_before(const World& world, const Combatant& self, const Glimpse& present, double seconds) {
  const std::vector<Glimpse>& trail = self.aware.trail;
  const Ticks stride = type_of(world.model, self).senses.trail.stride;
  const Ticks elapsed = world.state.tick - self.aware.acquired;
  const Time then = std::max<Time>(time_of(elapsed) - world.model.clock.duration(seconds), 0);
  const Ticks index = then / time_of(stride);
  const Ticks first = index * stride;
  const Glimpse& before = trail[index % std::ssize(trail)];
  if (then == time_of(first)) return before;
  const Glimpse& after = first + stride <= elapsed ? trail[(index + 1) % std::ssize(trail)] : present;
  const double share = static_cast<double>(then - time_of(first)) /
                       static_cast<double>(time_of(std::min(stride, elapsed - first)));
  return {before.position + (after.position - before.position) * share,
          before.velocity + (after.velocity - before.velocity) * share};
}

/// Returns whether the press stands.
bool aim_press(const World& world, Slot slot, Press& press) {
  const Combatant& self = world.state.roster[slot];
  const Combatant* target = living(world.state, press.target);
  if (target == nullptr) return true;
  const ActionSpec& spec = type_of(world.model, self).actions[press.action];
  if (press.target == self.mind.target && is_reacting(world, self, spec)) {
    if (world.observer != nullptr) {
      world.observer->press_missed(Senses(world, slot),
                                   {.source = press.held ? Miss::Source::Hold : Miss::Source::Tap,
                                    .action = press.action,
                                    .name = spec.name,
                                    .obstacle = Obstacle::Reacting});
    }
    return false;
  }
  if (const std::optional<AimedAt> aim = aimed_at(world, self, spec, *target)) {
    press.aim = launch_toward(spec, aim->offset);
  } else {
    press.target = {};
  }
  return true;
}

}  // namespace

[[gnu::noinline]] void track_targets(World& world) {
  for (const Slot slot : world.state.by_name) {
    Combatant& self = world.state.roster[slot];
    Awareness& aware = self.aware;
    const HistoryPlan& plan = type_of(world.model, self).senses.trail;
    if (plan.length == 0 || !self.alive) continue;
    if (aware.tracked != self.mind.target) {
      aware.tracked = self.mind.target;
      aware.acquired = world.state.tick;
    }
    const Ticks elapsed = world.state.tick - aware.acquired;
    const Combatant* target = believed(world, self, living(world.state, aware.tracked));
    if (target != nullptr && elapsed % plan.stride == 0)
      aware.trail[elapsed / plan.stride % std::ssize(aware.trail)] = {target->body.position,
                                                                      target->body.velocity};
  }
}

bool is_reacting(const World& world, const Combatant& self, const ActionSpec& spec) {
  return self.aware.tracked.slot != none && is_weapon(spec.kind) &&
         time_of(world.state.tick - self.aware.acquired) <
             world.model.clock.duration(stats_of(world.model, self).reaction_time);
}

Glimpse expected_of(const World& world, const Combatant& self, const Combatant& target) {
  const Stats& stats = stats_of(world.model, self);
  const Glimpse present{target.body.position, target.body.velocity};
  if (stats.reaction_time == 0) return present;
  // It has no record of anyone but its target, and takes another to have kept its velocity.
  const Glimpse then =
      self.aware.tracked == LifeId{slot_of(world.state, target), target.generation}
          ? glimpse_before(world, self, present, stats.reaction_time)
          : Glimpse{present.position - present.velocity * stats.reaction_time, present.velocity};
  return {then.position + then.velocity * (stats.lead * stats.reaction_time), then.velocity};
}

[[gnu::noinline]] std::optional<AimedAt> aimed_at(const World& world, const Combatant& self,
                                                  const ActionSpec& spec, const Combatant& other) {
  const Combatant* target = believed(world, self, &other);
  if (target == nullptr) return std::nullopt;
  const Vec3 eye = eye_of(world.model, self);
  Capsule body = capsule_of(world.model, *target);
  const BodyPart part = part_to_aim_at(world, self, spec, eye, body);
  const Glimpse glimpse = expected_of(world, self, *target);
  body.feet = glimpse.position;
  return AimedAt{aim_point(spec, part, eye, body) - eye, glimpse.velocity};
}

[[gnu::noinline]] void aim_presses(World& world, std::span<Intent> intents) {
  for (const Slot slot : world.state.by_name) {
    const Combatant& self = world.state.roster[slot];
    std::vector<Press>& presses = intents[slot].presses;
    if (presses.empty() || !self.alive || !type_of(world.model, self).senses.is_used()) continue;
    for (Press& press : presses) {
      if (!aim_press(world, slot, press)) press.action = none;
    }
    std::erase_if(presses, [](const Press& press) { return press.action == none; });
  }
}

}  // namespace infinity

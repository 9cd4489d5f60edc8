#include "tools/study/diagnose/deadlock.hpp"

#include <algorithm>

#include "engine/core/trigonometry.hpp"

namespace infinity {
namespace {

/// The body that a walker touches most squarely in a direction, or `none`.
Slot body_toward(const World& world, Slot slot, Vec2 way) {
  constexpr double reach = 20;  // cm; one that waits for another leaves a little room
  const Capsule own = capsule_of(world.model, world.state.roster[slot]);
  std::pair<double, Slot> best{0, none};
  world.bodies.for_each_in(padded(bounds_of(own), reach), [&](const BodyEntry& body) {
    const Vec2 offset = xy(body.capsule.feet - own.feet);
    const double ahead = dot(unit_or(offset, Vec2{}), way);
    if (ahead > 0 && length(offset) <= own.radius + body.capsule.radius + reach)
      best = std::max(best, {ahead, body.slot});
  });
  return best.second;
}

/// One that backs off to give way still faces the body that it cannot pass.
Slot body_in_the_way(const MatchSample& match, Slot slot) {
  const Vec2 move = match.simulation.intent(slot).move;
  const Vec2 forward = direction_of(match.world.state.roster[slot].body.yaw);
  const Slot ahead = body_toward(match.world, slot, move);
  return ahead == none && dot(move, forward) < 0 ? body_toward(match.world, slot, forward) : ahead;
}

}  // namespace

void DeadlockWatch::note_fighting(Slot slot) {
  if (slot < std::ssize(holds_)) holds_[slot].fought = true;
}

void DeadlockWatch::sample(const MatchSample& match) {
  const State& state = match.world.state;
  const double limit = match.thresholds().stuck_distance;
  holds_.resize(state.roster.size());
  for (Slot slot = 0; slot < std::ssize(holds_); ++slot) {
    const Combatant& self = state.roster[slot];
    Hold& hold = holds_[slot];
    const bool walks = self.alive && match.simulation.intent(slot).move != Vec2{};
    // Those that jostle for a place at a target that is being hurt are part of that fight.
    const Combatant* target = living(state, self.mind.target);
    const bool besieges = walks && target != nullptr && target->wound.tick >= hold.since;
    if (hold.since == none || !self.alive || hold.generation != self.generation || hold.fought || besieges ||
        hold.walks != walks || length_squared(xy(self.body.position - hold.anchor)) > limit * limit) {
      end_hold(match, slot);
      hold = {.since = match.tick(),
              .anchor = self.body.position,
              .walks = walks,
              .type = self.type,
              .generation = self.generation};
    }
    hold.last = match.tick();
  }
  for (Slot slot = 0; slot < std::ssize(holds_); ++slot) {
    if (holds_[slot].walks && holds_[slot].blocker == none) follow_queue(match, slot);
  }
}

/// Only the members of a ring, and the walker right behind an idle body, are reported: the rest merely queue.
void DeadlockWatch::follow_queue(const MatchSample& match, Slot slot) {
  constexpr int longest_ring = 16;
  const auto is_held = [&](Slot other) {
    return other != none && holds_[other].last - holds_[other].since >= match.timeouts.deadlock;
  };
  if (!is_held(slot)) return;
  const Combatant& self = match.world.state.roster[slot];
  const Slot blocker = body_in_the_way(match, slot);
  if (!is_held(blocker) || blocker == self.mind.target.slot) return;
  Slot ahead = blocker;
  for (int i = 0; i < longest_ring && ahead != slot && is_held(ahead) && holds_[ahead].walks; ++i)
    ahead = body_in_the_way(match, ahead);
  if (ahead != slot && holds_[blocker].walks) return;
  Hold& hold = holds_[slot];
  hold.blocker = blocker;
  hold.blockage = ahead == slot ? Blockage::Mutual : Blockage::Standing;
  hold.state = self.mind.state;
}

void DeadlockWatch::end_hold(const MatchSample& match, Slot slot) {
  const Hold& hold = holds_[slot];
  const std::int32_t brain = match.roles.types[hold.type].brain;
  if (hold.blocker == none || brain == none) return;
  const State& state = match.world.state;
  match.evidence
      .symptoms[{FindingKind::Deadlock, brain, hold.state, none, static_cast<std::int32_t>(hold.blockage)}]
      .add({.seed = state.seed,
            .who = state.roster[slot].name,
            .tick = hold.since,
            .last_tick = hold.last,
            .size = static_cast<double>(hold.last - hold.since),
            .at = hold.anchor,
            .other = state.roster[hold.blocker].name});
}

void DeadlockWatch::finish(const MatchSample& match) {
  for (Slot slot = 0; slot < std::ssize(holds_); ++slot) end_hold(match, slot);
  holds_.clear();
}

}  // namespace infinity

#include <utility>

#include "engine/action/kinds/kinds.hpp"

namespace infinity {
namespace {

Ticks ticks_back(const ActionSpec& spec, const Clock& clock) {
  return first_tick_from(clock.duration(spec.seconds));
}

/// The last one noted at or before that tick.
Moment& moment_at(Combatant& self, const HistoryPlan& plan, Ticks tick) {
  return self.history[static_cast<std::size_t>((plan.stride == 1 ? tick : tick / plan.stride) %
                                               std::ssize(self.history))];
}

bool is_noted(const Combatant& self, const HistoryPlan& plan, Ticks tick) {
  return plan.stride == 1 || tick % plan.stride == 0 || tick == self.born;
}

}  // namespace

void remember_moment(Combatant& self, const HistoryPlan& plan, Ticks tick) {
  if (is_noted(self, plan, tick)) moment_at(self, plan, tick) = {self.body.position, self.health};
}

void refit_history(Combatant& self, const HistoryPlan& plan, Ticks tick) {
  const std::vector<Moment> all = std::exchange(self.history, std::vector<Moment>(plan.length));
  const Ticks first = std::max({Ticks{0}, self.born, tick - std::ssize(all)});
  for (Ticks then = first; then < tick; ++then) {
    if (then == first || is_noted(self, plan, then))
      moment_at(self, plan, then) = all[static_cast<std::size_t>(then % std::ssize(all))];
  }
}

void release_rewind(const Use& use, Time /*at*/) {
  World& world = use.world;
  const Ticks then = std::max(use.self.born, world.state.tick - ticks_back(use.spec, world.model.clock));
  const Moment& moment = moment_at(use.self, type_of(world.model, use.self).history, then);
  use.motion().teleport = moment.position;
  const double health = std::min(moment.health, stats_of(world.model, use.self).health);
  if (health == use.self.health) return;
  world.events.add({.kind = EventKind::Heal,
                    .who = use.slot,
                    .other = use.slot,
                    .index = use.index,
                    .amount = health - use.self.health,
                    .health = health});
  use.self.health = health;
}

}  // namespace infinity

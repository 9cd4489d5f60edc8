#include "engine/action/kinds/kinds.hpp"

namespace infinity {
namespace {

Ticks ticks_back(const ActionSpec& spec, const Clock& clock) {
  return first_tick_from(clock.duration(spec.seconds));
}

Moment& moment_at(Combatant& self, Ticks tick) {
  return self.history[static_cast<std::size_t>(tick % static_cast<Ticks>(self.history.size()))];
}

}  // namespace

std::size_t history_length(const CharacterType& type, const Clock& clock) {
  Ticks length = 0;
  for (const ActionSpec& spec : type.actions) {
    if (spec.kind == ActionKind::Rewind) length = std::max(length, ticks_back(spec, clock) + 1);
  }
  return static_cast<std::size_t>(length);
}

void remember_moment(Combatant& self, Ticks tick) {
  moment_at(self, tick) = {self.body.position, self.health};
}

void release_rewind(const Use& use, Time /*at*/) {
  World& world = use.world;
  const Ticks then = std::max(use.self.born, world.state.tick - ticks_back(use.spec, world.model.clock));
  const Moment& moment = moment_at(use.self, then);
  use.motion().teleport = moment.position;
  if (moment.health == use.self.health) return;
  world.events.add({.kind = EventKind::Heal,
                    .who = use.slot,
                    .other = use.slot,
                    .index = use.index,
                    .amount = moment.health - use.self.health,
                    .health = moment.health});
  use.self.health = moment.health;
}

}  // namespace infinity

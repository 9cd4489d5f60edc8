#include "engine/combat/outcomes.hpp"

#include <algorithm>

#include "engine/combat/effects.hpp"
#include "engine/combat/pools.hpp"
#include "engine/combat/summons.hpp"
#include "engine/state/kit_stats.hpp"

namespace infinity {
namespace {

Slot recipient_of(const Outcome& outcome, const Parties& parties) {
  return outcome.to == Party::Self     ? parties.self
         : outcome.to == Party::Target ? parties.target
                                       : parties.source;
}

bool comes_about(World& world, const Outcome& outcome, const Parties& parties) {
  if (value_of(world, outcome.when, parties) == 0) return false;
  return outcome.chance.is(1) || value_of(world, outcome.chance, parties) >
                                     draw_uniform(world.state.roster[parties.self].random, Purpose::Outcome);
}

Deed deed_of(Verb verb, Slot recipient, std::int32_t subject, double amount, const Occasion& occasion) {
  return {verb,   recipient, occasion.by, subject,
          amount, 0,         occasion.at, occasion.origin == HitOrigin::Trigger};
}

/// Away from the other party, or backward if the two stand in one spot.
void queue_push(World& world, Slot recipient, double speed, const Occasion& occasion) {
  const Parties& parties = occasion.parties;
  const Slot other = recipient != parties.self ? parties.self
                     : parties.source != none  ? parties.source
                                               : parties.target;
  if (other == none || world.now() < world.state.roster[recipient].protected_until) return;
  const Body& body = world.state.roster[recipient].body;
  const Vec2 away =
      unit_or(xy(body.position - world.state.roster[other].body.position), -direction_of(body.yaw));
  world.kits->hits.push_back({.victim = recipient,
                              .by = occasion.by.slot,
                              .action = occasion.action,
                              .push = away * speed,
                              .origin = occasion.origin});
}

/// A gain of health goes as a hit that passes no mitigation and no pool, since it can kill.
void queue_assignment(World& world, Verb verb, const Assignment& assignment, Slot recipient,
                      const Occasion& occasion) {
  const double value = value_of(world, assignment.value, occasion.parties);
  if (assignment.name != none)
    return world.kits->deeds.push_back(deed_of(verb, recipient, assignment.name, value, occasion));
  const bool is_own = occasion.by.slot == recipient;
  world.kits->hits.push_back({.victim = recipient,
                              .by = is_own ? none : occasion.by.slot,
                              .action = is_own ? none : occasion.action,
                              .amount = -value,
                              .origin = occasion.origin,
                              .is_direct = true,
                              .effect = occasion.effect});
}

void queue_outcome(World& world, const Outcome& outcome, Slot recipient, const Occasion& occasion) {
  const double amount = value_of(world, outcome.amount, occasion.parties);
  switch (outcome.verb) {
    case Verb::Summon: return queue_summon(world, outcome, recipient, amount, occasion);
    case Verb::Apply: return queue_effect(world, recipient, outcome.subject, occasion);
    case Verb::Damage: return queue_hit(world, recipient, amount, outcome.subject, occasion);
    case Verb::Heal: return queue_hit(world, recipient, -amount, none, occasion);
    case Verb::Push: return queue_push(world, recipient, amount, occasion);
    case Verb::Gain:
    case Verb::Set:
      for (const Assignment& each : outcome.assignments)
        queue_assignment(world, outcome.verb, each, recipient, occasion);
      return;
    case Verb::RemoveEffect:
    case Verb::RemoveTag:
    case Verb::Reset:
      return world.kits->deeds.push_back(deed_of(outcome.verb, recipient, outcome.subject, 0, occasion));
  }
}

void set_own_stat(const Model& model, Combatant& self, const Deed& deed) {
  const std::int32_t index = own_stat_index(type_of(model, self), deed.subject);
  if (index != none && !self.kit.own_stats.empty()) self.kit.own_stats[index] = deed.amount;
}

/// It gives one charge back. A reload still takes its time.
void end_cooldown(const World& world, Combatant& self, const Deed& deed) {
  const ActionIndex action = action_index(world.model, type_of(world.model, self), deed.subject);
  if (action == none) return;
  ActionStatus& status = self.actions[action];
  // Not before the next tick, so that an action that resets itself starts once a tick.
  const Time ready = std::max(world.now() + one_tick, status.reloaded_at == never ? 0 : status.reloaded_at);
  status.ready_at = std::min(status.ready_at, ready);
  recharge(status.charges, world.now());
  status.charges.next = std::min(status.charges.next, world.now() + one_tick);
}

}  // namespace

void queue_outcomes(World& world, std::span<const Outcome> outcomes, const Occasion& occasion) {
  for (const Outcome& outcome : outcomes) {
    const Slot recipient = recipient_of(outcome, occasion.parties);
    if (recipient == none) continue;
    const bool is_dead = recipient == occasion.past_life || !world.state.roster[recipient].alive;
    if (is_dead && outcome.verb != Verb::Summon) continue;
    if (comes_about(world, outcome, occasion.parties)) queue_outcome(world, outcome, recipient, occasion);
  }
}

void run_brain_outcomes(World& world, Slot slot, const Outcomes& outcomes) {
  std::vector<Deed>& deeds = world.kits->deeds;
  Parties parties = parties_of(world.state, slot);
  parties.as_believed = true;
  for (const Outcome& outcome : outcomes) {
    const bool lands_at_once = outcome.verb == Verb::Set && outcome.to == Party::Self;
    if (!lands_at_once && world.kits->host_owns_combat) continue;
    const std::size_t earlier = deeds.size();
    queue_outcomes(world, {&outcome, 1}, occasion_of(world, parties));
    if (!lands_at_once) continue;
    for (const Deed& deed : std::span(deeds).subspan(earlier))
      set_own_stat(world.model, world.state.roster[slot], deed);
    deeds.resize(earlier);
    update_state_stats(world, slot);
  }
}

void queue_hit(World& world, Slot victim, double amount, std::int32_t type, const Occasion& occasion) {
  if (amount == 0 || (amount > 0 && world.now() < world.state.roster[victim].protected_until)) return;
  world.kits->hits.push_back({.victim = victim,
                              .by = occasion.by.slot,
                              .action = occasion.action,
                              .amount = amount,
                              .origin = occasion.origin,
                              .type = type,
                              .effect = occasion.effect});
}

void queue_effect(World& world, Slot bearer, EffectIndex effect, const Occasion& occasion) {
  if (is_immune(world.model, world.state.roster[bearer], effect)) return;
  const EffectSpec& spec = world.model.kits.effects[effect];
  const Parties parties = effect_parties(world.state, bearer, occasion.by);
  Deed deed = deed_of(Verb::Apply, bearer, effect, value_of(world, spec.duration, parties), occasion);
  deed.magnitudes = world.kits->magnitudes.size();
  world.kits->magnitudes.push_back(magnitudes_of(world, spec, parties));
  world.kits->deeds.push_back(deed);
}

void land_deeds(World& world) {
  KitScratch& scratch = *world.kits;
  for (const Deed& deed : scratch.deeds) {
    Combatant& recipient = world.state.roster[deed.recipient];
    if (!recipient.alive) continue;
    switch (deed.verb) {
      case Verb::Apply: apply_effect(world, deed); break;
      case Verb::RemoveEffect:
      case Verb::RemoveTag: remove_effects(world, deed); break;
      case Verb::Gain: gain(world, deed.recipient, deed.subject, deed.amount); break;
      case Verb::Set: set_own_stat(world.model, recipient, deed); break;
      case Verb::Reset: end_cooldown(world, recipient, deed); break;
      case Verb::Damage:
      case Verb::Heal:
      case Verb::Push:
      case Verb::Summon: break;  // these have queues of their own
    }
  }
  scratch.deeds.clear();
  scratch.magnitudes.clear();
}

}  // namespace infinity

#include "engine/sim/describe.hpp"

#include <utility>

#include "engine/state/anatomy.hpp"
#include "engine/state/names.hpp"
#include "engine/state/state_hash.hpp"

namespace infinity {
namespace {

std::string winner_of(const Model& model, const State& state) {
  return state.winner == none ? "" : model.teams[state.winner].name;
}

void describe_transition(const Brain& brain, const TickEvent& event, Event& out) {
  out.to = brain.states[event.index].name;
  for (const StateIndex state : brain.states[event.index].path) out.path.push_back(brain.states[state].name);
  out.because = "spawn";
  if (event.state == none) return;
  out.from = brain.states[event.state].name;
  out.because = event.rule >= 0 ? brain.states[event.state].rules[event.rule].when.text
                                : ruleless_causes[static_cast<std::size_t>(by_rethink - event.rule)];
}

void describe_hit(const Model& model, const State& state, const TickEvent& event, Event& out) {
  out.amount = event.amount;
  out.health = event.health;
  out.headshot = event.flag;
  out.crit = event.crit;
  out.stacks = event.stacks;
  if (event.kind == EventKind::Damage) {
    out.raw = event.raw;
    out.absorbed = event.absorbed;
  }
  if (event.type != none) out.type = model.kits.names.types[event.type];
  if (event.effect != none) out.effect = model.kits.names.effects[event.effect];
  out.by_kills = event.by_kills;
  out.by_deaths = event.by_deaths;
  if (event.other == none) return;
  const Combatant& by = state.roster[event.other];
  out.by = by.name;
  out.by_team = model.teams[by.team].name;
  if (event.index != none) out.action = type_of(model, by).actions[event.index].name;
}

CombatantResult describe_combatant(const Model& model, const Combatant& self) {
  const CharacterType& type = type_of(model, self);
  CombatantResult out{.name = self.name,
                      .team = model.teams[self.team].name,
                      .character = type.name,
                      .state = brain_state_of(model, self).name,
                      .health = self.health,
                      .at = self.body.position,
                      .yaw = self.body.yaw,
                      .kills = self.tally.kills,
                      .deaths = self.tally.deaths,
                      .shots = self.tally.shots,
                      .hits = self.tally.hits,
                      .damage_dealt = self.tally.damage_dealt,
                      .damage_taken = self.tally.damage_taken,
                      .overkill = self.tally.overkill,
                      .healing = self.tally.healing,
                      .absorbed = self.tally.absorbed};
  for (std::size_t i = 0; i < self.kit.effect_ticks.size(); ++i) {
    const Ticks ticks = self.kit.effect_ticks[i];
    if (ticks > 0) out.uptime.push_back({model.kits.names.effects[i], model.clock.seconds(ticks)});
  }
  for (std::size_t i = 0; i < type.brain.states.size(); ++i) {
    const Ticks spent = self.mind.states[i].spent;
    if (spent > 0) out.time_in_state.push_back({type.brain.states[i].name, model.clock.seconds(spent)});
  }
  return out;
}

}  // namespace

Event describe_event(const Model& model, const State& state, const TickEvent& event, Ticks tick) {
  Event out{.kind = event.kind, .tick = tick, .time = model.clock.seconds(tick)};
  if (event.kind == EventKind::End) {
    out.winner = winner_of(model, state);
    out.reason = name_of(state.reason);
    return out;
  }
  if (event.kind == EventKind::Box) {
    describe_hit(model, state, event, out);
    out.box = model.objectives.boxes[event.box].name;
    out.solid = std::exchange(out.headshot, false);
    return out;
  }
  const Combatant& self = state.roster[event.who];
  const CharacterType& type = type_of(model, self);
  const std::string_view other = event.other == none ? std::string_view() : state.roster[event.other].name;
  out.who = self.name;
  out.team = model.teams[self.team].name;
  switch (event.kind) {
    case EventKind::Spawn:
      out.character = type.name;
      out.at = event.at;
      break;
    case EventKind::State: describe_transition(type.brain, event, out); break;
    case EventKind::Target: out.target = other; break;
    case EventKind::Pattern: out.pattern = type.brain.states[event.state].patterns[event.index].name; break;
    case EventKind::Action:
      out.action = type.actions[event.index].name;
      out.target = other;
      out.origin = event.at;
      out.direction = event.direction;
      break;
    case EventKind::Impact:
      out.action = type.actions[event.index].name;
      out.target = other;
      out.at = event.at;
      out.normal = event.direction;
      break;
    case EventKind::Reaction:
      out.action = type.actions[event.index].name;
      out.ally = other;
      break;
    case EventKind::Cover:
      out.found = event.flag;
      out.at = event.at;
      break;
    case EventKind::Damage:
    case EventKind::Heal:
    case EventKind::Effect:
    case EventKind::Kill: describe_hit(model, state, event, out); break;
    case EventKind::Box:
    case EventKind::End: break;
  }
  return out;
}

MatchResult describe_match(const Model& model, const State& state) {
  MatchResult result{.scenario = model.name,
                     .seed = state.seed,
                     .swapped = state.swapped,
                     .ticks = state.tick,
                     .time = model.clock.seconds(state.tick),
                     .winner = winner_of(model, state),
                     .reason = std::string(name_of(state.reason)),
                     .hash = hash_of(state)};
  result.combatants.reserve(state.by_name.size());
  for (const Slot slot : state.by_name) {
    if (state.roster[slot].owner == none)
      result.combatants.push_back(describe_combatant(model, state.roster[slot]));
  }
  return result;
}

}  // namespace infinity

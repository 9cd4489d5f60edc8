#include "engine/sim/kit_room.hpp"

#include <algorithm>

#include "engine/combat/outcomes.hpp"
#include "engine/state/kit_stats.hpp"

namespace infinity {
namespace {

/// Room for more sources of one effect than this is made when it is needed, as is room past `largest_queue`.
constexpr std::size_t reserved_sources = 32;
constexpr double largest_queue = 1 << 16;

double entries_of(const Outcomes& outcomes) {
  std::size_t entries = 0;
  for (const Outcome& outcome : outcomes) entries += std::max<std::size_t>(outcome.assignments.size(), 1);
  return static_cast<double>(entries);
}

/// The most that the effects of one bearer can have and queue in a tick.
struct EffectRoom {
  std::size_t copies = 0;
  double entries = 0;
};

EffectRoom effect_room(const Model& model, std::size_t slots) {
  EffectRoom room;
  for (const EffectSpec& spec : model.kits.effects) {
    const std::size_t copies = spec.per_source ? std::min(slots, reserved_sources) : 1;
    const double period = spec.every.is_constant() ? spec.every.constant : spec.every.low;
    const double pulses = period > 0 ? model.clock.dt() / period + 2 : 0;
    room.copies += copies;
    room.entries += static_cast<double>(copies) * (1 + pulses * (2 + entries_of(spec.on_tick)) +
                                                   entries_of(spec.on_start) + entries_of(spec.on_end));
  }
  return room;
}

/// The most that a brain's `on_enter` and `on_exit` can queue in a tick.
double entries_of(const Brain& brain) {
  constexpr double most_changes = 8;  // a life's start, a chain of rules, a lost token and a death
  double most = 0;
  for (const BrainState& leaf : brain.states) {
    double on_path = 0;
    for (const StateIndex state : leaf.path)
      on_path += entries_of(brain.states[state].on_enter) + entries_of(brain.states[state].on_exit);
    most = std::max(most, on_path);
  }
  return 2 * most_changes * most;
}

void prepare_tokens(const Model& model, std::size_t slots, TokenLedger& ledger) {
  std::size_t most = 0;
  for (const CharacterType& type : model.types) most = std::max(most, type.brain.tokens.size());
  if (most == 0) return;
  ledger.places.resize(slots, std::vector<TokenLedger::Place>(most));
  ledger.entries.reserve(slots * most);
  ledger.taken.reserve(slots * most);
}

void copy_live_tasks(const Model& model, KitScratch& scratch) {
  for (const CharacterType& type : model.types) {
    auto& of_type = scratch.tasks.emplace_back();
    for (const BrainState& state : type.brain.states) {
      std::vector<Task>& copies = of_type.emplace_back();
      for (const LiveTask& live : state.live_tasks)
        copies.push_back(
            (live.pattern == none ? state.tasks : state.patterns[live.pattern].tasks)[live.position]);
    }
  }
}

}  // namespace

double prepare_kits(const Model& model, State& state, KitScratch& scratch, double weapon_hits) {
  if (scratch.tasks.empty()) copy_live_tasks(model, scratch);
  scratch.run_outcomes = run_brain_outcomes;
  prepare_tokens(model, state.roster.size(), scratch.tokens);
  const std::size_t slots = state.roster.size();
  const EffectRoom room = effect_room(model, slots);
  scratch.pools.resize(slots);
  double uses = 0;
  double entries = weapon_hits;
  double on_hit = 0;
  double answers = 0;
  for (std::size_t slot = 0; slot < slots; ++slot) {
    Combatant& self = state.roster[slot];
    const CharacterType& type = type_of(model, self);
    self.kit.effects.reserve(room.copies);
    scratch.pools[slot].reserve(type.kit.pools.size());
    refresh_stats(model, self);
    entries += room.entries + 1 + (type.brain.is_plain ? 0 : entries_of(type.brain));
    for (const ActionSpec& spec : type.actions) {
      const double starts = most_shots_in(spec, model.clock.dt(), model.clock, Pace::Fastest);
      uses += starts;
      entries += starts * entries_of(spec.on_use);
      on_hit = std::max(on_hit, entries_of(spec.on_hit));
    }
    double triggers = 0;
    for (const Outcomes& outcomes : type.kit.triggers) triggers += entries_of(outcomes);
    answers = std::max(answers, 2 * triggers);  // the attacker's and the victim's
  }
  entries = std::min((entries + weapon_hits * on_hit) * (1 + answers), largest_queue);
  const auto reserve_for = [](double count, auto&... lists) {
    (lists.reserve(static_cast<std::size_t>(count)), ...);
  };
  reserve_for(entries, scratch.hits, scratch.landed, scratch.deeds, scratch.magnitudes);
  reserve_for(2 * entries, scratch.changes);
  scratch.summons.clear();
  if (model.kits.has_summons) reserve_for(entries, scratch.summons);
  reserve_for(uses, scratch.uses);
  reserve_for(2 * static_cast<double>(slots), scratch.killing_blows, scratch.answering, state.unanswered);
  return entries * most_rounds;
}

}  // namespace infinity

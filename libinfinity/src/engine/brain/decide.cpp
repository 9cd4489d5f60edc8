#include "engine/brain/decide.hpp"

#include "engine/brain/active_states.hpp"
#include "engine/brain/reactions.hpp"
#include "engine/brain/script.hpp"
#include "engine/brain/state_change.hpp"
#include "engine/brain/steering.hpp"
#include "engine/brain/stopwatch.hpp"
#include "engine/brain/tokens.hpp"
#include "engine/brain/transitions.hpp"
#include "engine/brain/values.hpp"
#include "engine/core/prefetch.hpp"

namespace infinity {
namespace {

/// Moves on to the pattern that the state's clock has reached.
void update_pattern(Turn& turn) {
  const Time clock = time_of(turn.clock);
  Mind& mind = turn.mind;
  if (mind.pattern != none && clock < mind.pattern_ends) return;
  const BrainState& state = turn.senses.state();
  const Time every = turn.world.model.clock.duration(state.every);
  const Time cycle = clock / every;
  mind.pattern_ends = (cycle + 1) * every;
  const auto pattern = static_cast<std::int32_t>(cycle % static_cast<Time>(state.patterns.size()));
  if (pattern == mind.pattern) return;
  if (mind.pattern != none) reset_tasks(mind, state.pattern_memory, turn.world.now() - clock % every);
  mind.pattern = pattern;
  turn.world.events.add({.kind = EventKind::Pattern,
                         .who = turn.senses.slot(),
                         .index = pattern,
                         .state = state.pattern_owner});
}

/// In place of std::visit, which beyond eleven kinds calls through a table and so inlines none of them.
template <class... Kinds>
void run_any(const std::variant<Kinds...>& task, Turn& turn, TaskMemory& memory) {
  (void)((std::holds_alternative<Kinds>(task) &&
          (run_task(*std::get_if<Kinds>(&task), turn, memory), true)) ||
         ...);
}

/// `first` is the position of `tasks` in the leaf's, or in their pattern.
void run_tasks(Turn& turn, std::span<const Task> tasks, std::size_t first, std::int32_t pattern,
               TaskMemory* memory) {
  const bool are_live = turn.world.kits != nullptr;
  for (const Task& written : tasks) {
    const Task& task = are_live ? current_task(turn.senses, written, pattern,
                                               first + static_cast<std::size_t>(&written - tasks.data()))
                                : written;
    run_any(task, turn, *memory);
    ++memory;
  }
}

/// One active state's `do`, which is the leaf's tasks from `first` on, and then its pattern if it has one.
void run_state(Turn& turn, const BrainState& leaf, std::span<const Task> tasks, std::size_t first,
               bool has_patterns) {
  Mind& mind = turn.mind;
  if (has_patterns) update_pattern(turn);
  run_tasks(turn, tasks, first, none, mind.tasks.data() + first);
  if (has_patterns)
    run_tasks(turn, leaf.patterns[mind.pattern].tasks, 0, mind.pattern,
              mind.tasks.data() + leaf.pattern_memory);
}

void finish_turn(Turn& turn, const BrainState& state, bool is_crowded) {
  if (!state.reactions.empty()) run_reactions(turn);
  if (is_crowded && turn.avoidance != Avoidance::None && turn.intent.move != Vec2{}) steer_round_bodies(turn);
}

[[gnu::noinline]] void run_nested_brain(World& world, const Senses& senses, Mind& mind, Intent& intent,
                                        bool is_crowded) {
  follow_nested_rules(world, senses);
  const Brain& brain = senses.type().brain;
  const BrainState& leaf = senses.state();
  Turn turn{world, senses, mind, intent, 0};
  for (const StateIndex index : leaf.path) {
    const BrainState& state = brain.states[index];
    turn.state = index;
    turn.clock = clock_of(brain, mind, index, world.state.tick);
    run_state(turn, leaf, std::span(leaf.tasks).first(state.tasks.size()).subspan(state.first_task),
              state.first_task, index == leaf.pattern_owner);
  }
  finish_turn(turn, leaf, is_crowded);
}

void run_brain(World& world, const Senses& senses, Intent& intent, bool is_crowded) {
  intent.wary = true;
  Mind& mind = world.state.roster[senses.slot()].mind;
  if (!senses.type().brain.is_plain) [[unlikely]]
    return run_nested_brain(world, senses, mind, intent, is_crowded);
  follow_rules(world, senses);
  const BrainState& state = senses.state();
  const Ticks clock = state.keep_clock ? mind.states[mind.state].spent : world.state.tick - mind.entered;
  Turn turn{world, senses, mind, intent, clock};
  run_state(turn, state, state.tasks, 0, !state.patterns.empty());
  finish_turn(turn, state, is_crowded);
}

void prefetch_self(const World& world, Slot slot) {
  const Combatant& self = world.state.roster[slot];
  prefetch(&self.body);
  prefetch(&self.mind.state);
  prefetch(&self.mind.states);
  prefetch(&self.mind.tasks);
  prefetch(&self.wound);
  if (world.images != nullptr) prefetch(&self.aware);
}

void prefetch_turn(const World& world, Slot slot) {
  const State& state = world.state;
  const Combatant& self = state.roster[slot];
  const Mind& mind = self.mind;
  world.bodies.prefetch_round(self.rank);
  prefetch(&mind.states[mind.state]);
  prefetch_all(mind.tasks);
  if (mind.target.slot == none) return;
  prefetch(&state.roster[mind.target.slot].body);
  prefetch(&state.roster[mind.target.slot].type);
  if (world.images == nullptr) return;
  prefetch(self.aware.beliefs.data());
  if (self.aware.sighted == state.tick) return;
  prefetch(&(*world.images)[mind.target.slot].body);
  prefetch(&(*world.images)[mind.target.slot].type);
}

}  // namespace

[[gnu::flatten]] void decide(World& world, std::span<const Inputs::Command> commands,
                             std::span<Intent> intents, std::span<StateIndex> decided_in) {
  if (world.kits != nullptr) deal_tokens(world);
  const bool is_crowded = world.bodies.may_any_be_within(steering_gap);
  for_each_prefetched(
      world.state.by_name, [&](Slot slot) { prefetch_self(world, slot); },
      [&](Slot slot) { prefetch_turn(world, slot); },
      [&](Slot slot) {
        Combatant& self = world.state.roster[slot];
        if (!self.alive) return;
        Intent& intent = intents[slot];
        clear(intent);
        const Senses senses(world, slot);
        switch (senses.type().control) {
          case Control::Brain: run_brain(world, senses, intent, is_crowded); break;
          case Control::Script: run_script(senses, intent); break;
          case Control::Host: break;
        }
        if (senses.target() != nullptr) intent.aim = senses.target_center() - eye_of(world.model, self);
        ++self.mind.states[self.mind.state].spent;
        decided_in[slot] = self.mind.state;
        if (world.stopwatch != nullptr) [[unlikely]]
          world.stopwatch->decided(self.type, self.mind.state);
      });
  for (const Inputs::Command& command : commands) {
    const LifeId who = life_meant(world.state, command.who, command.newcomer);
    if (living(world.state, who) != nullptr) intents[who.slot] = command.intent;
  }
}

}  // namespace infinity

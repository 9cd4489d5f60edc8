#include "engine/brain/state_change.hpp"

#include <algorithm>

#include "engine/brain/tokens.hpp"
#include "engine/brain/values.hpp"
#include "engine/state/kit_scratch.hpp"

namespace infinity {
namespace {

void run_state_outcomes(World& world, Slot slot, const Outcomes& outcomes) {
  if (!outcomes.empty()) world.kits->run_outcomes(world, slot, outcomes);
}

[[gnu::noinline]] void leave_states(World& world, const Senses& senses, std::size_t kept) {
  Mind& mind = world.state.roster[senses.slot()].mind;
  const std::vector<StateIndex>& path = senses.state().path;
  for (std::size_t depth = path.size(); depth-- > kept;) {
    const BrainState& state = senses.type().brain.states[path[depth]];
    mind.states[path[depth]].left = world.state.tick;
    run_state_outcomes(world, senses.slot(), state.on_exit);
    if (state.rethink == 0) continue;
    // It will not choose again, so no token may be set aside until then. It keeps its place in the queues.
    for (TokenClaim& claim : mind.tokens) claim.wanted_until = std::min(claim.wanted_until, world.state.tick);
  }
}

[[gnu::noinline]] void begin_parents(World& world, Combatant& self, std::size_t kept) {
  const Brain& brain = type_of(world.model, self).brain;
  Mind& mind = self.mind;
  const BrainState& leaf = brain.states[mind.state];
  for (std::size_t depth = kept; depth < mind.parents.size(); ++depth) {
    mind.parents[depth] = {};
    if (depth >= leaf.depth()) continue;
    const double rethink = brain.states[leaf.path[depth]].rethink;
    mind.parents[depth] = {world.state.tick, draw_uniform(self.random, Purpose::Roll),
                           rethink > 0 ? world.now() + world.model.clock.duration(rethink) : never};
  }
  const bool keeps_pattern = leaf.pattern_owner != none && brain.states[leaf.pattern_owner].depth() < kept;
  if (!keeps_pattern) mind.pattern = none;
  const auto memory = [&](std::size_t index) {
    return mind.tasks.begin() + static_cast<std::ptrdiff_t>(index);
  };
  std::fill(memory(brain.states[leaf.path[kept]].first_task),
            keeps_pattern ? memory(leaf.pattern_memory) : mind.tasks.end(), TaskMemory{.due = world.now()});
  mind.arrived = false;
}

}  // namespace

void reset_tasks(Mind& mind, std::size_t first, Time began) {
  std::fill(mind.tasks.begin() + static_cast<std::ptrdiff_t>(first), mind.tasks.end(),
            TaskMemory{.due = began});
  mind.arrived = false;
}

void begin_states(World& world, Slot slot, StateIndex leaf, std::size_t kept) {
  Combatant& self = world.state.roster[slot];
  Mind& mind = self.mind;
  mind.state = leaf;
  mind.entered = world.state.tick;
  mind.roll = draw_uniform(self.random, Purpose::Roll);
  if (mind.parents.empty()) {
    mind.pattern = none;
    reset_tasks(mind, 0, world.now());
  } else {
    begin_parents(world, self, kept);
  }
  if (world.kits != nullptr) update_state_stats(world, slot);
}

[[gnu::noinline]] void finish_entry(World& world, const Senses& senses, std::size_t kept) {
  if (world.kits == nullptr) return;
  release_tokens(world, senses.slot());
  for (const StateIndex index : std::span(senses.state().path).subspan(kept)) {
    const BrainState& state = senses.type().brain.states[index];
    if (state.token != none) take_token(world, senses.slot(), state.token);
    run_state_outcomes(world, senses.slot(), state.on_enter);
  }
}

[[gnu::noinline]] void change_state(World& world, const Senses& senses, const StateChange& change) {
  Mind& mind = world.state.roster[senses.slot()].mind;
  world.events.add({.kind = EventKind::State,
                    .who = senses.slot(),
                    .index = change.leaf,
                    .state = mind.state,
                    .rule = change.cause,
                    .kept = static_cast<std::int32_t>(change.kept)});
  const bool is_plain = senses.type().brain.is_plain;
  if (is_plain) {
    mind.states[mind.state].left = world.state.tick;
  } else {
    leave_states(world, senses, change.kept);
  }
  begin_states(world, senses.slot(), change.leaf, change.kept);
  if (!is_plain) finish_entry(world, senses, change.kept);
}

}  // namespace infinity

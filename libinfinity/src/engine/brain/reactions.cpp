#include "engine/brain/reactions.hpp"

#include "engine/brain/guards.hpp"
#include "engine/brain/observer.hpp"
#include "engine/brain/reflexes.hpp"

namespace infinity {
namespace {

/// What a reaction answers.
struct Cue {
  Slot ally = none;
  LifeId target;
};

/// Whom an ally's running action of that kind is aimed at or has caught; failing that, the ally's target.
LifeId target_of_ally(const World& world, const Combatant& ally, ActionKind kind) {
  const auto& specs = type_of(world.model, ally).actions;
  for (std::size_t i = 0; i < specs.size(); ++i) {
    const ActionStatus& status = ally.actions[i];
    const bool is_running = specs[i].kind == kind && status.phase != Phase::Idle;
    if (is_running && living(world.state, status.target) != nullptr) return status.target;
  }
  return ally.mind.target;
}

Cue cue_of(const Turn& turn, const Reaction& reaction) {
  const World& world = turn.world;
  const Slot self = turn.senses.slot();
  for (const Clause& clause : reaction.when.clauses) {
    if (clause.fact != Fact::AllyRunning) continue;
    const auto kind = static_cast<ActionKind>(clause.subject);
    const Slot ally = world.census.ally_running(turn.senses.self().team, self, kind);
    if (ally == none) continue;
    const LifeId target = target_of_ally(world, world.state.roster[ally], kind);
    const Combatant* other = living(world.state, target);
    const bool is_unknown = other != nullptr && believed(world, turn.senses.self(), other) == nullptr;
    return {ally, target.slot == none || target.slot == self || is_unknown ? turn.mind.target : target};
  }
  return {none, turn.mind.target};
}

void miss(const Senses& senses, const Reaction& reaction, Miss::Cause cause,
          Obstacle obstacle = Obstacle::None) {
  if (senses.world().observer == nullptr) [[likely]]
    return;
  senses.world().observer->press_missed(senses, {.cause = cause,
                                                 .source = Miss::Source::Reaction,
                                                 .action = reaction.action,
                                                 .name = reaction.action_name,
                                                 .obstacle = obstacle,
                                                 .when = &reaction.when});
}

}  // namespace

[[gnu::noinline]] void run_reactions(Turn& turn) {
  const Senses& senses = turn.senses;
  std::uint64_t bit = 1;
  for (const Reaction& reaction : senses.state().reactions) {
    if (reaction.action == none || !holds(senses, reaction.when)) {
      turn.mind.done_reactions &= ~bit;
      miss(senses, reaction, reaction.action == none ? Miss::Cause::Lacking : Miss::Cause::Guarded);
    } else if ((turn.mind.done_reactions & bit) == 0) {
      // It presses only once the action is sure to start, so the log never claims a reaction that was
      // dropped.
      const ActionSpec& spec = senses.type().actions[reaction.action];
      const Obstacle obstacle =
          is_reacting(turn.world, senses.self(), spec)
              ? Obstacle::Reacting
              : obstacle_to(spec, senses.self().actions[reaction.action], senses.self(), turn.world.now());
      if (obstacle == Obstacle::None) {
        const Cue cue = cue_of(turn, reaction);
        add_press(turn.intent, {.action = reaction.action, .target = cue.target, .held = false});
        turn.mind.done_reactions |= bit;
        turn.world.events.add(
            {.kind = EventKind::Reaction, .who = senses.slot(), .other = cue.ally, .index = reaction.action});
      } else {
        miss(senses, reaction, Miss::Cause::Obstructed, obstacle);
      }
    } else {
      miss(senses, reaction, Miss::Cause::Answered);
    }
    bit <<= 1;
  }
}

}  // namespace infinity

#include "tools/replay/stored_state.hpp"

#include <set>

#include "engine/action/kinds/kinds.hpp"
#include "engine/combat/spawn.hpp"
#include "engine/state/anatomy.hpp"
#include "engine/state/kit_stats.hpp"
#include "tools/replay/stored_scenario.hpp"
#include "tools/replay/value_check.hpp"

namespace infinity {
namespace {

/// Half of `never`, so that no timer overflows: 36 years at 1,000 Hz.
constexpr Ticks last_tick = never / 2 / one_tick;

/// A count that a match could not take to overflow.
bool is_count(std::int32_t value) {
  return value >= 0 && value < std::numeric_limits<std::int32_t>::max() / 2;
}

void check_task(const Task& task, const TaskMemory& memory, Ticks tick) {
  if (const auto* patrol = std::get_if<task::Patrol>(&task))
    require_field(is_index(memory.step, patrol->points), "step");
  // Taps that are long overdue would all be made up for in one tick.
  const auto* press = std::get_if<task::Press>(&task);
  if (press != nullptr && press->action != none && press->every > 0)
    require_field(memory.due >= time_of(tick - 2), "due");
}

/// Of the tasks that may run next without their memory being reset.
void check_tasks(const BrainState& state, const Mind& mind, Ticks tick) {
  const auto check_all = [&](const std::vector<Task>& tasks, std::size_t first) {
    for (std::size_t i = 0; i < tasks.size(); ++i) check_task(tasks[i], mind.tasks[first + i], tick);
  };
  check_all(state.tasks, 0);
  for (std::int32_t pattern = 0; pattern < std::ssize(state.patterns); ++pattern) {
    if (mind.pattern == none || mind.pattern == pattern)
      check_all(state.patterns[pattern].tasks, state.pattern_memory);
  }
}

void check_mind(const Brain& brain, const Mind& mind, const Mind& fresh, Ticks tick) {
  require_field(is_index(mind.state, brain.states) && brain.states[mind.state].children.empty(), "state");
  require_field(is_index(mind.opening_state, brain.states), "opening_state");
  require_field(is_index_or_none(mind.pattern, brain.states[mind.state].patterns), "pattern");
  require_field(mind.entered >= 0 && mind.entered <= tick, "entered");
  require_field(mind.phase >= 0 && mind.phase <= longest_duration, "phase");
  require_field(mind.route.count <= mind.route.bends.size(), "route");
  require_field(mind.states.size() == fresh.states.size(), "states");
  require_field(mind.tasks.size() == fresh.tasks.size(), "tasks");
  require_field(mind.host_bytes.size() == fresh.host_bytes.size(), "host_bytes");
  require_field(mind.parents.size() == fresh.parents.size(), "parents");
  require_field(mind.tokens.size() == fresh.tokens.size(), "tokens");
  for (const ActiveParent& parent : mind.parents)
    require_field(parent.entered >= 0 && parent.entered <= tick && parent.rethink_due >= 0, "parents");
  for (const TokenClaim& claim : mind.tokens)
    require_field(claim.since >= long_ago && claim.since <= tick, "tokens");
  for (const StateRecord& record : mind.states) {
    require_field(record.spent >= 0 && record.spent <= tick, "spent");
    require_field(record.left >= long_ago && record.left <= tick, "left");
  }
}

void check_action(const ActionSpec& spec, const ActionStatus& status) {
  const bool lasts = descriptor_of(spec.kind).lasts || spec.burst.count > 1;
  require_field(status.phase <= (lasts ? Phase::Active : Phase::Windup), "phase");
  require_field(
      status.lack == Obstacle::None || status.lack == Obstacle::Cost || status.lack == Obstacle::Requires,
      "lack");
  require_field(status.shots_left >= 0 && status.shots_left < spec.burst.count, "shots_left");
  require_field(status.range >= 0 && status.range <= longest_length, "range");
  const Charges& charges = status.charges;
  require_field(charges.spent >= 0 && charges.spent <= spec.charges && charges.next >= -one_tick &&
                    charges.period >= 0 && charges.period <= never / 2,
                "charges");
  require_field(status.latch <= Latch::Geometry, "latch");
  require_field(status.due >= -one_tick && status.ready_at >= -one_tick, "due");
}

void check_fall_credit(const Model& model, const State& state, const FallCredit& credit) {
  if (credit.tick == long_ago && credit.by == none) return;
  require_field(credit.tick >= 0 && credit.tick <= state.tick && is_index(credit.by, state.roster) &&
                    state.roster[credit.by].present &&
                    is_index_or_none(credit.action, type_of(model, state.roster[credit.by]).actions),
                "fall_credit");
}

/// Release 1 kept a moment for every tick of the longest rewind, however short the match or large the roster.
void migrate_history(const Model& model, Combatant& self, Ticks tick) {
  const CharacterType& type = type_of(model, self);
  if (self.history.size() != type.history.length &&
      std::ssize(self.history) == longest_rewind(type, model.clock) + 1)
    refit_history(self, type.history, tick);
}

void check_effect(const Model& model, const State& state, const ActiveEffect& active) {
  require_field(is_index(active.effect, model.kits.effects), "effect");
  require_field(active.stacks >= 1 && active.stacks <= model.kits.effects[active.effect].stacks, "stacks");
  require_field(active.source.slot == none || state.roster[active.source.slot].present, "source");
  require_field(active.ends >= time_of(state.tick - 3) && active.ends <= never, "ends");
  // Pulses that are long overdue, or that take no time, would all be made up for in one tick.
  const Time every = active.magnitudes.every;
  const bool is_timely = every >= model.clock.duration(shortest_period) && every < never &&
                         active.pulse_due >= time_of(state.tick - 3);
  require_field(active.pulse_due == never || is_timely, "pulse_due");
}

void check_kit(const Model& model, const State& state, const Combatant& self, const KitState& fresh) {
  const KitState& kit = self.kit;
  require_field(model.kits.in_use || (!self.has_changed_stats && self.blocks == 0), "blocks");
  require_field(kit.pools.size() == fresh.pools.size(), "pools");
  require_field(kit.own_stats.size() == fresh.own_stats.size(), "own_stats");
  require_field(kit.live_stats.size() == fresh.live_stats.size(), "live_stats");
  require_field(kit.effect_ticks.size() == fresh.effect_ticks.size(), "effect_ticks");
  for (const Ticks ticks : kit.effect_ticks) require_field(ticks >= 0 && ticks <= state.tick, "effect_ticks");
  require_field(self.alive || kit.effects.empty(), "effects");
  for (const std::int32_t tag : kit.reported_tags)
    require_field(is_index(tag, model.kits.names.tags), "reported_tags");
  for (const PoolStatus& pool : kit.pools) require_field(pool.amount >= 0, "pools");
  for (const ActiveEffect& active : kit.effects) check_effect(model, state, active);
}

void check_awareness(const Model& model, const State& state, const Combatant& self, const Awareness& fresh) {
  const Awareness& aware = self.aware;
  const auto is_past = [&](Ticks tick) { return tick == long_ago || (tick >= 0 && tick <= state.tick); };
  require_field(aware.beliefs.size() <= (type_of(model, self).senses.perception ? most_beliefs : 0),
                "beliefs");
  for (const Belief& belief : aware.beliefs) {
    require_field(
        belief.who.slot != none && belief.sensed >= 0 && is_past(belief.sensed) && is_past(belief.seen),
        "beliefs");
    const Combatant* other = living(state, belief.who);
    require_field(other == nullptr || (other->team != self.team &&
                                       is_index(belief.state, type_of(model, *other).brain.states)),
                  "beliefs");
    require_field(belief.who.generation <= state.roster[belief.who.slot].generation, "beliefs");
  }
  require_field(is_past(aware.oldest), "oldest");
  require_field(is_past(aware.updated), "updated");
  require_field(is_past(aware.looked), "looked");
  require_field(is_past(aware.sighted), "sighted");
  require_field(is_past(aware.heard), "heard");
  require_field(aware.acquired >= 0 && aware.acquired <= state.tick, "acquired");
  require_field(aware.trail.size() == fresh.trail.size(), "trail");
  require_field(aware.tracked.slot == none || !aware.trail.empty(), "tracked");
}

void check_combatant(const Model& model, const State& state, const Combatant& self, const Combatant& fresh) {
  const CharacterType& type = type_of(model, self);
  require_field(self.present || !self.alive, "alive");
  require_field(is_index(self.team, model.teams), "team");
  require_field(is_index_or_none(self.member, model.members), "member");
  require_field(
      self.owner == none || (is_index(self.owner, state.roster) && state.roster[self.owner].owner == none),
      "owner");
  require_field(self.born >= 0 && self.born <= state.tick, "born");
  require_field(self.running_kinds < 1U << action_kind_count, "running_kinds");
  require_field(is_count(self.tally.kills) && is_count(self.tally.deaths), "tally");
  require_field(self.history.size() == fresh.history.size(), "history");
  require_field(self.actions.size() == type.actions.size(), "actions");
  for (std::size_t i = 0; i < type.actions.size(); ++i) check_action(type.actions[i], self.actions[i]);
  check_kit(model, state, self, fresh.kit);
  check_mind(type.brain, self.mind, fresh.mind, state.tick);
  if (self.alive) check_tasks(brain_state_of(model, self), self.mind, state.tick);
}

void check_order(const State& state) {
  const auto is_present = [](const Combatant& self) { return self.present; };
  require_field(
      std::count_if(state.roster.begin(), state.roster.end(), is_present) == std::ssize(state.by_name),
      "by_name");
  const Combatant* previous = nullptr;
  for (const Slot slot : state.by_name) {
    require_field(is_index(slot, state.roster) && state.roster[slot].present, "by_name");
    const Combatant& self = state.roster[slot];
    require_field(previous == nullptr || previous->name < self.name, "name");
    require_field(self.rank == (previous == nullptr ? 0 : previous->rank + 1), "rank");
    previous = &self;
  }
}

/// Whether the combatant in `slot` is present and has such an action.
bool owns(const Model& model, const State& state, Slot slot, ActionIndex action, HitShape shape) {
  if (!is_index(slot, state.roster) || !state.roster[slot].present) return false;
  const std::vector<ActionSpec>& actions = type_of(model, state.roster[slot]).actions;
  return is_index(action, actions) && hit_shape_of(actions[action].kind) == shape;
}

void check_objectives(const Model& model, const State& state) {
  const Objectives& objectives = model.objectives;
  require_field(state.zones.size() == objectives.zones.size() * model.teams.size(), "zones");
  for (const ZoneStatus& zone : state.zones)
    require_field(is_count(zone.inside) && zone.held >= 0 && zone.held <= state.tick, "zones");
  require_field(state.boxes.size() == objectives.boxes.size(), "boxes");
  for (std::size_t i = 0; i < state.boxes.size(); ++i) {
    const BoxStatus& box = state.boxes[i];
    require_field(box.forced <= Forced::Solid && box.damage >= 0 &&
                      box.damage <= objectives.boxes[i].health.value_or(0),
                  "boxes");
  }
  // Those who are still to appear must not bring a name that is taken.
  std::set<std::string_view> names;
  for (const Combatant& self : state.roster)
    require_field(is_vacant(self) || names.insert(self.name).second, "name");
}

void check_placed(const Model& model, const State& state) {
  for (const Area& area : state.areas) {
    require_field(owns(model, state, area.owner, area.action, HitShape::Area), "areas");
    // Pulses that are long overdue would all be made up for in one tick.
    require_field(area.pulse_due >= time_of(state.tick - 3) && area.pulse_due <= never && area.ends <= never,
                  "pulse_due");
  }
  for (const Barrier& barrier : state.barriers) {
    require_field(owns(model, state, barrier.owner, barrier.action, HitShape::None) &&
                      action_of(model, state, barrier.owner, barrier.action).kind == ActionKind::Barrier,
                  "barriers");
  }
  for (const Projectile& shot : state.projectiles) {
    require_field(shot.range >= 0 && shot.range <= longest_length, "range");
    require_field(shot.bursts_at >= time_of(state.tick - 3), "bursts_at");
  }
  const auto by_shot = [](const PierceMark& a, const PierceMark& b) { return a.shot < b.shot; };
  require_field(std::is_sorted(state.pierce_marks.begin(), state.pierce_marks.end(), by_shot),
                "pierce_marks");
}

void check_match(const Model& model, const State& state) {
  require_field(state.reason <= EndReason::Objective, "reason");
  require_field(is_index_or_none(state.winner, model.teams), "winner");
  require_field(state.team_kills.size() == model.teams.size() &&
                    std::all_of(state.team_kills.begin(), state.team_kills.end(), is_count),
                "team_kills");
  for (const Projectile& shot : state.projectiles)
    require_field(owns(model, state, shot.owner.slot, shot.action, HitShape::Flight), "projectiles");
  for (const BeamMark& mark : state.beam_marks)
    require_field(owns(model, state, mark.owner, mark.action, HitShape::Beam), "beam_marks");
  const auto is_present = [&](LifeId id) { return id.slot != none && state.roster[id.slot].present; };
  for (const UnansweredDeath& death : state.unanswered)
    require_field(is_present(death.victim) && (death.killer.slot == none || is_present(death.killer)),
                  "unanswered");
}

}  // namespace

std::string encode_state(const State& state) {
  return encode(state);
}

State decode_state(std::string_view bytes, std::span<const std::string> characters, const Model& model) {
  // The first reading tells who is there. The second goes over those combatants as they would join.
  State fresh;
  decode(bytes, "state", fresh);
  require_field(fresh.roster.size() >= model.members.size(), "roster");
  for (Slot slot = 0; slot < std::ssize(fresh.roster); ++slot) {
    const Combatant stored = fresh.roster[slot];
    const TypeIndex type = renumbered(stored.type, characters, model);
    require_field(type != none, "type");
    enlist(model, fresh, slot, stored.name, type, stored.team);
  }
  State state = fresh;
  decode(bytes, "state", state);

  ValueCheck{state.roster.size()}("state", state);
  require_field(state.tick >= 0 && state.tick <= last_tick, "tick");
  for (std::size_t slot = 0; slot < state.roster.size(); ++slot) {
    state.roster[slot].type = fresh.roster[slot].type;
    migrate_history(model, state.roster[slot], state.tick);
    check_combatant(model, state, state.roster[slot], fresh.roster[slot]);
  }
  for (const Combatant& self : state.roster) check_fall_credit(model, state, self.fall_credit);
  for (std::size_t slot = 0; slot < state.roster.size(); ++slot)
    check_awareness(model, state, state.roster[slot], fresh.roster[slot].aware);
  check_order(state);
  check_match(model, state);
  check_objectives(model, state);
  check_placed(model, state);
  for (Combatant& self : state.roster) {
    if (model.kits.in_use) refresh_stats(model, self);
  }
  return state;
}

}  // namespace infinity

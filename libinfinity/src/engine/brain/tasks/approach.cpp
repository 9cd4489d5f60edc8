// Getting to where an attack lands, and staying there.

#include "engine/brain/tasks/approach.hpp"

#include <algorithm>

#include "engine/brain/guards.hpp"
#include "engine/brain/line_of_fire.hpp"
#include "engine/brain/tasks/travel.hpp"

namespace infinity {
namespace {

/// The weapon that a task is using on the target; null if there is none.
const ActionSpec* weapon_in_use(const Senses& senses, const task::Press& press) {
  if (press.action == none) return nullptr;
  const ActionSpec& spec = senses.type().actions[press.action];
  if (!is_meant_for(spec, senses.self(), *senses.target())) return nullptr;
  return senses.self().actions[press.action].phase == Phase::Windup || holds(senses, press.when) ? &spec
                                                                                                 : nullptr;
}

bool has_target_in_range(const Senses& senses, const ActionSpec& spec) {
  const Model& model = senses.world().model;
  return is_in_range(model, senses.self(), spec, capsule_of(model, *senses.target()));
}

/// Whether geometry would stop a shot although the target may be in sight.
bool would_clip(const Turn& turn, const ActionSpec& spec) {
  const Senses& senses = turn.senses;
  return leaves_line_of_sight(spec) && turn.world.navigator != nullptr &&
         is_meant_for(spec, senses.self(), *senses.target()) &&
         !is_shot_clear(turn.world, senses.self(), spec, capsule_of(turn.world.model, *senses.target()));
}

/// Whether the target will have walked out of range when the next strike lands, if its attacker stands still.
bool would_escape(const Turn& turn, ActionIndex action) {
  const Senses& senses = turn.senses;
  const ActionSpec& spec = senses.type().actions[action];
  const ActionStatus& status = senses.self().actions[action];
  const double range = range_of(spec, status);
  // Any nearer, it would only be pushing the target along.
  if (hit_shape_of(spec.kind) != HitShape::Arc || senses.gap() <= range / 4) return false;
  const Clock& clock = turn.world.model.clock;
  const Time now = turn.world.now();
  // A host that runs the actions does not say when they fall due.
  const Time wait = status.phase == Phase::Windup && status.due > 0
                        ? status.due - now
                        : std::clamp<Time>(status.ready_at - now, 0, clock.duration(spec.cooldown)) +
                              clock.duration(spec.windup);
  // A strike lands after the move of its tick.
  const double seconds = clock.seconds(first_tick_from(std::max<Time>(wait, 0)) + 1);
  Vec2 velocity = xy(senses.target()->body.velocity);
  velocity -= senses.to() * std::min(dot(velocity, senses.to()), 0.0);
  const Vec2 offset = xy(senses.offset());
  return senses.gap() + length(offset + velocity * seconds) - length(offset) > range;
}

bool strike_would_miss(Turn& turn, ActionIndex action) {
  const double range = range_of(turn.senses.type().actions[action], turn.senses.self().actions[action]);
  return turn.senses.gap() > range || would_escape(turn, action) || is_cut_off(turn, range);
}

/// A target that is hidden or beyond `attack_range` is no reason for a gunner to leave its post.
bool shot_would_miss(const Turn& turn, const ActionSpec& spec) {
  const Senses& senses = turn.senses;
  const bool fails = has_target_in_range(senses, spec) ? would_clip(turn, spec)
                                                       : senses.gap() <= senses.stats().attack_range;
  return fails && senses.target_visible();
}

/// What the weapons that the running tasks press need of the walker.
struct Needs {
  bool is_armed = false;
  bool in_range = false;  ///< of any of them
  bool escapes = false;
};

Needs needs_of_presses(const Turn& turn) {
  Needs needs;
  const auto add = [&](const std::vector<Task>& tasks) {
    for (const Task& task : tasks) {
      const auto* press = std::get_if<task::Press>(&task);
      const ActionSpec* spec = press == nullptr ? nullptr : weapon_in_use(turn.senses, *press);
      if (spec == nullptr) continue;
      needs.is_armed = true;
      if (!has_target_in_range(turn.senses, *spec)) continue;
      needs.in_range = true;
      needs.escapes = needs.escapes || would_escape(turn, press->action);
    }
  };
  const BrainState& state = turn.senses.state();
  add(state.tasks);
  if (!state.patterns.empty()) add(state.patterns[turn.mind.pattern].tasks);
  return needs;
}

[[gnu::noinline]] void finish_approach(Turn& turn) {
  const CharacterType& type = turn.senses.type();
  const Needs needs = needs_of_presses(turn);
  const bool arrived = (needs.in_range || !needs.is_armed) &&
                       std::none_of(type.armament.weapons.begin(), type.armament.weapons.end(),
                                    [&](ActionIndex i) { return would_clip(turn, type.actions[i]); });
  turn.move(arrived && !needs.escapes ? Vec2{} : way_to_target(turn), arrived);
}

}  // namespace

void run_task(const task::Approach& approach, Turn& turn, TaskMemory& /*memory*/) {
  if (turn.senses.target() == nullptr) return turn.move({});
  if (turn.senses.gap() > approach.stop || is_cut_off(turn, approach.stop))
    return turn.move(way_to_target(turn));
  finish_approach(turn);
}

[[gnu::noinline]] void close_in(Turn& turn, const task::Press& press) {
  const Senses& senses = turn.senses;
  const ActionSpec* spec = senses.target() == nullptr ? nullptr : weapon_in_use(senses, press);
  if (spec == nullptr) return;
  const bool is_strike = hit_shape_of(spec->kind) == HitShape::Arc;
  const bool walks = is_strike ? strike_would_miss(turn, press.action) : shot_would_miss(turn, *spec);
  if (walks) turn.move(way_to_target(turn));
  // It keeps within the arc a target that is there. One behind its back is its brain's to turn to.
  const bool follows = walks || (is_strike && xy(senses.target()->body.velocity) != Vec2{});
  if (follows && !turn.intent.yaw && senses.angle() <= spec->arc) turn.intent.yaw = senses.bearing();
}

[[gnu::noinline]] void leave_cover_to_shoot(Turn& turn, const task::Press& press) {
  const Senses& senses = turn.senses;
  const Model& model = turn.world.model;
  const auto asks = [&](const Clause& clause) { return clause.fact == Fact::GoodShot && !clause.negated; };
  const auto hides = [](const std::vector<Task>& tasks) {
    return std::any_of(tasks.begin(), tasks.end(),
                       [](const Task& task) { return std::holds_alternative<task::TakeCover>(task); });
  };
  const BrainState& state = senses.state();
  if (senses.target() != nullptr && std::any_of(press.when.clauses.begin(), press.when.clauses.end(), asks) &&
      (hides(state.tasks) || (!state.patterns.empty() && hides(state.patterns[turn.mind.pattern].tasks))) &&
      rounds_at(senses.type().actions[press.action], senses.self().actions[press.action], turn.world.now()) >
          0 &&
      saves_its_rounds(model, senses.self(), press.action, capsule_of(model, *senses.target())))
    turn.move(way_to_target(turn));
}

}  // namespace infinity

#include "tools/study/diagnose/stall.hpp"

#include "engine/brain/guards.hpp"
#include "load/scenario/guard_logic.hpp"

namespace infinity {
namespace {

/// What a false clause waits for. A guard waits for the last of its clauses' in this order.
enum class Wait : std::uint8_t {
  Timer,     ///< it will come true by itself
  OwnTask,   ///< the state's tasks are meant to make it true, and have done all they can
  Target,    ///< the target would have to move
  World,     ///< something else would have to happen
  Hopeless,  ///< it cannot come true in this state
  Ending,    ///< a death or the loss of the target, which ends any wait
};

Wait wait_for_action(const Senses& senses, const Clause& clause) {
  if (clause.subject == none) return Wait::Hopeless;
  const ActionStatus& status = senses.self().actions[clause.subject];
  const Obstacle obstacle =
      obstacle_to(senses.type().actions[clause.subject], status, senses.self(), senses.world().now());
  if (clause.fact == Fact::Running) return clause.negated ? Wait::Timer : Wait::World;
  if (obstacle == Obstacle::Empty) return Wait::Hopeless;
  return obstacle == status.lack ? Wait::World : Wait::Timer;
}

Wait wait_of(const Senses& senses, const Clause& clause) {
  const BrainState& state = senses.state();
  const bool wants_true = !clause.negated;
  const auto by = [](bool own_task) { return own_task ? Wait::OwnTask : Wait::Target; };
  switch (clause.fact) {
    case Fact::Since:
      if (senses.type().brain.contains(clause.subject, senses.self().mind.state)) return Wait::Hopeless;
      [[fallthrough]];
    case Fact::StateTime: return wants_more(clause) ? Wait::Timer : Wait::Hopeless;
    case Fact::Roll: return Wait::Hopeless;
    case Fact::Ready:
    case Fact::Running:
    case Fact::Ammo: return wait_for_action(senses, clause);
    case Fact::Facing: return by(wants_true && has_task<task::Face>(state));
    case Fact::Angle:
    case Fact::Angle3d: return by(!wants_more(clause) && has_task<task::Face>(state));
    case Fact::Distance:
    case Fact::Gap: return by(!wants_more(clause) && has_task<task::Approach>(state));
    case Fact::TargetVisible: return by(wants_true && has_task<task::Approach>(state));
    case Fact::InCover: return by(wants_true && has_task<task::TakeCover>(state));
    case Fact::Arrived: return wants_true ? Wait::OwnTask : Wait::Target;
    case Fact::HasTarget:
    case Fact::Dead: return Wait::Ending;
    default: return Wait::World;
  }
}

/// For each kind of wait, the first way out of the state that has it.
using Waits = std::array<std::int32_t, 6>;

Waits waits_of(const Senses& senses) {
  Waits waits;
  waits.fill(none);
  const Mind& mind = senses.self().mind;
  for (const Rule& rule : senses.state().rules) {
    if (rule.once != none && (mind.spent_rules >> rule.once & 1U) != 0) continue;
    Wait wait = Wait::Timer;
    for (const Clause& clause : rule.when.clauses) {
      if (!clause_holds(clause, fact_value(senses, clause))) wait = std::max(wait, wait_of(senses, clause));
    }
    if (wait < Wait::Hopeless && !can_hold(rule.when, {senses.type(), mind.state})) wait = Wait::Hopeless;
    // An `any` rule is an interruption, not what this state is waiting for, unless it is sure to come.
    std::int32_t& first = waits[static_cast<std::size_t>(wait)];
    if (first == none && (!rule.is_any || wait == Wait::Timer)) first = rule.id;
  }
  return waits;
}

bool may_rethink(const Senses& senses) {
  return std::ranges::any_of(senses.state().path,
                             [&](StateIndex state) { return senses.type().brain.states[state].rethink > 0; });
}

bool is_idle(const BrainSample& sample) {
  return sample.intent.move == Vec2{} && !sample.acted && sample.self.running_kinds == 0 &&
         living(sample.world.state, sample.self.mind.target) != nullptr &&
         has_transitions(brain_state_of(sample.world.model, sample.self));
}

}  // namespace

void StallWatch::after_tick(const BrainSample& sample) {
  if (!is_idle(sample)) return finish(sample, never);
  // A turn that gains this much is still under way; less may be the jitter of a target that is pushed about.
  constexpr double least_gain = 0.5;
  const double turn =
      sample.intent.yaw ? std::abs(wrap_degrees(*sample.intent.yaw - sample.self.body.yaw)) : 0;
  if (since_ == none || entered_ != sample.self.mind.entered || turn < least_turn_ - least_gain) {
    finish(sample, never);
    since_ = sample.tick();
    entered_ = sample.self.mind.entered;
    state_ = sample.self.mind.state;
    least_turn_ = turn;
  }
  last_ = sample.tick();
  const Ticks overdue = last_ - since_ - sample.timeouts.stall;
  if (overdue < 0 || stalled_on_ != none || overdue % sample.timeouts.recheck != 0) return;

  const Senses senses(sample.world, sample.slot);
  const Waits waits = waits_of(senses);
  const auto rule = [&](Wait wait) { return waits[static_cast<std::size_t>(wait)]; };
  standoff_on_ = none;
  if (rule(Wait::Timer) != none) return;
  if (senses.target()->body.velocity == Vec3{}) standoff_on_ = rule(Wait::Target);
  stalled_on_ = rule(Wait::OwnTask);
  if (stalled_on_ == none && rule(Wait::Target) == none && rule(Wait::World) == none && !may_rethink(senses))
    stalled_on_ = rule(Wait::Hopeless);
}

void StallWatch::finish(const BrainSample& sample, Ticks quiet_since) {
  if (since_ == none) return;
  // A sentry may wait as long as it likes, unless that is all that happens for the second half of a match.
  const bool is_standoff = std::max(since_, quiet_since) <= last_ / 2;
  const std::int32_t rule = stalled_on_ == none && is_standoff ? standoff_on_ : stalled_on_;
  if (rule != none)
    sample.report(FindingKind::Stall, state_, {.tick = since_, .last_tick = last_, .rules = {rule}});
  *this = {};
}

}  // namespace infinity

#include "engine/brain/guards.hpp"

#include <algorithm>

#include "engine/brain/active_states.hpp"
#include "engine/brain/host.hpp"
#include "engine/brain/reflexes.hpp"
#include "engine/brain/threats.hpp"
#include "engine/brain/values.hpp"

namespace infinity {
namespace {

constexpr double flag(bool value) {
  return value ? 1 : 0;
}

/// Seconds since a tick. Within a nanosecond of the clause's value it is that value, so that `3 * delay` with
/// a delay of 0.1, which is a little over 0.3, does not fire a tick late.
double seconds_since(const Senses& senses, Ticks tick, const Clause& clause) {
  const double seconds = senses.world().model.clock.seconds(senses.world().state.tick - tick);
  return std::abs(seconds - clause.value) < 1e-9 ? clause.value : seconds;
}

double since_state(const Senses& senses, const Clause& clause) {
  const Mind& mind = senses.self().mind;
  if (is_active(senses.type().brain, mind, clause.subject)) return 0;
  const Ticks left = mind.states[clause.subject].left;
  return left == long_ago ? unlimited : seconds_since(senses, left, clause);
}

double action_fact(const Senses& senses, const Clause& clause) {
  if (clause.subject == none) return 0;
  const ActionSpec& spec = senses.type().actions[clause.subject];
  const ActionStatus& status = senses.self().actions[clause.subject];
  const Time now = senses.world().now();
  if (clause.fact == Fact::Running) return flag(status.phase != Phase::Idle);
  if (clause.fact == Fact::Ammo) return rounds_at(spec, status, now);
  return flag(obstacle_to(spec, status, senses.self(), now) == Obstacle::None &&
              !is_reacting(senses.world(), senses.self(), spec));
}

/// Out of line, since few guards ask for these.
[[gnu::noinline]] std::optional<double> perceived_fact(const Senses& senses, const Clause& clause) {
  const World& world = senses.world();
  const Combatant& self = senses.self();
  if (senses.target() == nullptr && descriptor_of(clause.fact).about_target) return std::nullopt;
  switch (clause.fact) {
    case Fact::ClearShot: return flag(clause.subject != none && senses.clear_shot(clause.subject));
    case Fact::TargetAge: {
      const Belief* belief = belief_about(world.state, self, *senses.target());
      return seconds_since(
          senses, belief == nullptr || self.aware.has_in_sight(*belief) ? world.state.tick : belief->sensed,
          clause);
    }
    case Fact::Heard: return flag(remembers_noise(world, self));
    case Fact::WindingUp:
      return flag(std::any_of(self.actions.begin(), self.actions.end(),
                              [](const ActionStatus& status) { return status.phase == Phase::Windup; }));
    case Fact::Reachable: return flag(senses.reachable());
    case Fact::Threatened: return flag(is_threatened(senses));
    case Fact::Walk: return senses.walk();
    case Fact::Flank: return senses.flank();
    default: return count_within(world, self, self, clause.fact == Fact::AlliesWithin, clause.value);
  }
}

[[gnu::always_inline]] inline std::optional<double> read_fact(const Senses& senses, const Clause& clause) {
  const Combatant& self = senses.self();
  const Combatant* target = senses.target();
  const World& world = senses.world();
  const auto of_target = [&](auto read) {
    return target == nullptr ? std::nullopt : std::optional<double>(read());
  };
  switch (clause.fact) {
    case Fact::HasTarget:
    case Fact::Dead:
    case Fact::Hit: return flag((senses.flags() & quick_flag_of(clause.fact)) != 0);
    case Fact::TargetVisible: return of_target([&] { return flag(senses.target_visible()); });
    case Fact::Distance: return of_target([&] { return senses.distance(); });
    case Fact::Gap: return of_target([&] { return senses.gap(); });
    case Fact::Angle: return of_target([&] { return senses.angle(); });
    case Fact::Facing:
      return of_target([&] { return flag(senses.angle() < senses.stats().rotate_threshold); });
    case Fact::Angle3d: return of_target([&] { return senses.angle_3d(); });
    case Fact::Health: return self.health;
    case Fact::HealthFraction: return self.health / senses.stats().health;
    case Fact::TargetHealth: return of_target([&] { return target->health; });
    case Fact::TargetHealthFraction:
      return of_target([&] { return target->health / stats_of(world.model, *target).health; });
    case Fact::Grounded: return flag(self.body.grounded);
    case Fact::StateTime:
      return seconds_since(
          senses, entry_tick(senses.type().brain, self.mind, clause.subject, world.state.tick), clause);
    case Fact::Since: return since_state(senses, clause);
    case Fact::InCover: return of_target([&] { return flag(senses.in_cover()); });
    case Fact::Arrived: return flag(self.mind.arrived);
    case Fact::Roll: return roll_of(senses.type().brain, self.mind, clause.subject);
    case Fact::In: return flag(is_active(senses.type().brain, self.mind, clause.subject));
    case Fact::HurtByTarget:
      return of_target(
          [&] { return flag(self.wound.by == life_of(world.state, slot_of(world.state, *target))); });
    case Fact::Ready:
    case Fact::Running:
    case Fact::Ammo: return action_fact(senses, clause);
    case Fact::AllyRunning:
      return flag(world.census.ally_running(self.team, senses.slot(),
                                            static_cast<ActionKind>(clause.subject)) != none);
    case Fact::Allies: return world.census.alive(self.team) - flag(self.alive);
    case Fact::Enemies: return world.census.alive() - world.census.alive(self.team);
    case Fact::GoodShot:
      return of_target([&] { return flag(clause.subject != none && senses.good_shot(clause.subject)); });
    case Fact::ClearShot:
    case Fact::TargetAge:
    case Fact::Heard:
    case Fact::WindingUp:
    case Fact::Reachable:
    case Fact::AlliesWithin:
    case Fact::EnemiesWithin:
    case Fact::Threatened:
    case Fact::Walk:
    case Fact::Flank: return perceived_fact(senses, clause);
    case Fact::Host: return host_fact(senses, clause);
    case Fact::Formula: return flag(sensed_value(senses, clause.formula->whole).value_or(0) != 0);
    default: return std::nullopt;  // values.cpp reads the rest
  }
}

}  // namespace

std::optional<double> fact_value(const Senses& senses, const Clause& clause) {
  return read_fact(senses, clause);
}

bool clause_holds(const Clause& clause, std::optional<double> value) {
  if (!value) return clause.negated;
  // For each comparison, three bits: whether it holds when the fact is below, at and above the clause's
  // value.
  constexpr std::array<unsigned, 6> outcomes{0b001, 0b011, 0b100, 0b110, 0b010, 0b101};
  const int side = static_cast<int>(*value >= clause.value) + static_cast<int>(*value > clause.value);
  return ((outcomes[static_cast<std::size_t>(clause.comparison)] >> side & 1U) != 0) != clause.negated;
}

[[gnu::noinline]] bool clauses_hold(const Senses& senses, const Guard& guard) {
  for (const Clause& clause : guard.clauses) {
    if (!clause_holds(clause, read_fact(senses, clause))) return false;
  }
  return true;
}

}  // namespace infinity

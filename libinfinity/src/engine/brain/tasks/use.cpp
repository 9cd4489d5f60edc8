// Pressing each action when it would do some good.

#include "engine/brain/tasks/use.hpp"

#include <algorithm>
#include <array>

#include "engine/brain/candidates.hpp"
#include "engine/brain/line_of_fire.hpp"
#include "engine/brain/reflexes.hpp"
#include "engine/brain/tasks/tasks.hpp"
#include "engine/brain/threats.hpp"

namespace infinity {
namespace {

constexpr std::size_t most_bystanders = 8;  ///< whom it looks at besides its target

double share_of_health(const Model& model, const Combatant& who) {
  return who.health / stats_of(model, who).health;
}

/// Whether all that the outcomes do is to give health.
bool only_heal(const Model& model, const Outcomes& outcomes) {
  const auto is_heal = [&](const Outcome& outcome) {
    if (outcome.verb != Verb::Apply) return outcome.verb == Verb::Heal;
    const EffectSpec& effect = model.kits.effects[outcome.subject];
    return !effect.heal.is(0) && effect.modifiers.empty();
  };
  return !outcomes.empty() && std::all_of(outcomes.begin(), outcomes.end(), is_heal);
}

bool is_within_arc(const Combatant& self, const ActionSpec& spec, const Combatant& other) {
  const Vec2 offset = xy(other.body.position - self.body.position);
  return spec.arc >= 180 || offset == Vec2{} ||
         std::abs(wrap_degrees(degrees_of(offset) - self.body.yaw)) <= spec.arc;
}

bool would_reach(const Senses& senses, const ActionSpec& spec, const Combatant& other) {
  const World& world = senses.world();
  const Capsule body = capsule_of(world.model, other);
  // The arc of an area that is thrown opens from where it lands.
  const bool is_thrown = spec.kind == ActionKind::Area && spec.at == AreaPlace::Target;
  return is_in_range(world.model, senses.self(), spec, body) &&
         (is_thrown || is_within_arc(senses.self(), spec, other)) &&
         is_shot_clear(world, senses.self(), spec, body);
}

/// Whether an area round its user has any enemy in it that the user sees.
bool has_enemy_inside(const Senses& senses, const ActionSpec& spec) {
  std::array<Candidate, most_bystanders> buffer;
  const World& world = senses.world();
  const auto enemies = nearest_candidates(Lookout(world, senses.self()), false, buffer);
  return std::any_of(enemies.begin(), enemies.end(), [&](const Candidate& candidate) {
    const Combatant& enemy = world.state.roster[candidate.slot];
    if (must_sense(world, senses.self(), enemy) && !has_in_sight(world.state, senses.self(), enemy))
      return false;
    return would_reach(senses, spec, enemy);
  });
}

bool would_catch_a_friend(const Senses& senses, const ActionSpec& spec) {
  const World& world = senses.world();
  const bool is_area = spec.kind == ActionKind::Area;
  if (is_area ? spec.affects != Affects::All : !world.model.rules.friendly_fire || spec.splash == 0)
    return false;
  const Combatant& around = is_area && spec.at == AreaPlace::Self ? senses.self() : *senses.target();
  const Vec3 center = center_of(world.model, around);
  const double reach = is_area ? spec.radius : spec.splash;
  bool is_caught = false;
  world.bodies.for_each_in(padded({center, center}, reach), [&](const BodyEntry& body) {
    is_caught = is_caught || (body.team == senses.self().team && body.rank != around.rank &&
                              gap_from(center, body.capsule) <= reach);
  });
  return is_caught;
}

bool has_enemy_in_sight(const Senses& senses) {
  return senses.target() != nullptr && senses.target()->team != senses.self().team && senses.target_visible();
}

bool would_hurt(const Senses& senses, ActionIndex action) {
  const ActionSpec& spec = senses.type().actions[action];
  const Combatant* target = senses.target();
  if (spec.kind == ActionKind::Area && spec.at == AreaPlace::Self)
    return has_enemy_inside(senses, spec) && !would_catch_a_friend(senses, spec);
  if (target == nullptr || target->team == senses.self().team) return false;
  const Model& model = senses.world().model;
  // Only a blast is worth throwing at a place where somebody used to be.
  if (is_image(senses.world(), *target) && spec.splash == 0) return false;
  if (!counts_as_shot(spec) && senses.gap() <= spec.stop) return false;
  return would_reach(senses, spec, *target) &&
         !saves_its_rounds(model, senses.self(), action, capsule_of(model, *target)) &&
         !is_teammate_in_way(senses.world(), senses.self(), spec, *target) &&
         !would_catch_a_friend(senses, spec);
}

/// Whom a weapon for teammates would help; null for nobody.
const Combatant* beneficiary(const Senses& senses, const ActionSpec& spec) {
  const Model& model = senses.world().model;
  const bool is_area = spec.kind == ActionKind::Area;
  if (is_area && !heals(spec) && !only_heal(model, spec.on_hit))
    return has_enemy_in_sight(senses) ? &senses.self() : nullptr;
  const Combatant* ally = most_wounded_ally(senses, &spec);
  const double least = ally == nullptr ? 1 : share_of_health(model, *ally);
  return is_area && share_of_health(model, senses.self()) < least ? &senses.self() : ally;
}

bool would_help_itself(const Turn& turn, const ActionSpec& spec) {
  const Senses& senses = turn.senses;
  const double health = share_of_health(turn.world.model, senses.self());
  switch (spec.kind) {
    case ActionKind::Cast:
      return only_heal(turn.world.model, spec.on_use) ? health < 1 : has_enemy_in_sight(senses);
    case ActionKind::Barrier: return has_enemy_in_sight(senses) && senses.angle() <= 45;
    case ActionKind::Rewind: return health < 0.5 && senses.self().wound.tick >= turn.world.state.tick - 1;
    case ActionKind::Dash: return turn.intent.move != Vec2{} && is_threatened(senses);
    default: return false;
  }
}

/// One that is about to be ready is held already, so that its rate does not depend on the tick rate.
bool is_worth_pressing(const Senses& senses, ActionIndex action) {
  const ActionSpec& spec = senses.type().actions[action];
  const ActionStatus& status = senses.self().actions[action];
  const Time next = senses.world().now() + one_tick;
  const bool ends_soon = status.phase != Phase::Idle && status.due <= next && status.ready_at <= next;
  return (ends_soon || obstacle_to(spec, status, senses.self(), next) == Obstacle::None) &&
         !is_reacting(senses.world(), senses.self(), spec);
}

}  // namespace

[[gnu::noinline]] const Combatant* most_wounded_ally(const Senses& senses, const ActionSpec* weapon) {
  const World& world = senses.world();
  std::array<Candidate, most_bystanders> buffer;
  const auto allies = nearest_candidates(Lookout(world, senses.self()), true, buffer);
  std::sort(allies.begin(), allies.end(), is_nearer);
  const Combatant* worst = nullptr;
  double least = 1;
  for (const Candidate& candidate : allies) {
    const Combatant& ally = world.state.roster[candidate.slot];
    const double share = ally.health / type_of(world.model, ally).stats.health;
    if (share >= least || (weapon != nullptr && !would_reach(senses, *weapon, ally))) continue;
    worst = &ally;
    least = share;
  }
  return worst;
}

[[gnu::noinline]] void run_task(const task::Use& use, Turn& turn, TaskMemory& /*memory*/) {
  const Senses& senses = turn.senses;
  for (const ActionIndex action : use.actions) {
    if (!is_worth_pressing(senses, action)) continue;
    const ActionSpec& spec = senses.type().actions[action];
    LifeId target = turn.mind.target;
    if (is_weapon(spec.kind) && is_for_allies(spec)) {
      const Combatant* ally = beneficiary(senses, spec);
      if (ally == nullptr) continue;
      target = life_of(turn.world.state, slot_of(turn.world.state, *ally));
    } else if (!(is_weapon(spec.kind) ? would_hurt(senses, action) : would_help_itself(turn, spec))) {
      continue;
    }
    add_press(turn.intent, {.action = action, .target = target});
  }
}

}  // namespace infinity

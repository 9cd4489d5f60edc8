// Keeping the distance that suits a kit.

#include <algorithm>

#include "engine/brain/candidates.hpp"
#include "engine/brain/line_of_fire.hpp"
#include "engine/brain/tasks/go_to.hpp"
#include "engine/brain/tasks/travel.hpp"
#include "engine/brain/tasks/use.hpp"

namespace infinity {
namespace {

constexpr double look_seconds = 0.2;  ///< between checks of the line of fire

/// The weapon that does the most damage, of those that have rounds left; null if there is none.
const ActionSpec* main_weapon(const Model& model, const Combatant& who, Time now) {
  const CharacterType& type = type_of(model, who);
  for (const ActionIndex i : type.armament.by_damage) {
    if (rounds_at(type.actions[i], who.actions[i], now) > 0 || who.actions[i].reserve > 0)
      return &type.actions[i];
  }
  return nullptr;
}

bool is_for_close_quarters(const ActionSpec& spec) {
  return hit_shape_of(spec.kind) == HitShape::Arc ||
         (spec.kind == ActionKind::Area && spec.at == AreaPlace::Self);
}

/// The widest gap at which most of its shots still land, for most of their damage.
double suitable_gap(const Senses& senses, const ActionSpec& spec) {
  const Model& model = senses.world().model;
  const double range = range_of(model, senses.self(), spec);
  if (is_for_close_quarters(spec)) return range / 2;
  double gap = range * (spec.falloff > 0 ? std::min(0.8, 0.25 / spec.falloff) : 0.8);
  if (spec.falloff_curve.min < 1)
    gap = std::min(gap, std::max(spec.falloff_curve.from, spec.falloff_curve.to / 4));
  if (spec.kind == ActionKind::Area) return gap;
  if (hit_shape_of(spec.kind) == HitShape::Flight && spec.homing == 0) gap = std::min(gap, 0.6 * spec.speed);
  const double width = type_of(model, *senses.target()).stats.radius + spec.radius + spec.splash;
  const double scatter = (senses.stats().aim_error + spec.spread / 2) * (std::numbers::pi / 180);
  return scatter > 0 ? std::min(gap, width / scatter) : gap;
}

/// From -1 to 1. Its two waves turn it about at uneven times, so that it is hard to lead.
double sidestep(const Turn& turn) {
  const double degrees = turn.world.model.clock.seconds(turn.world.state.tick) * 360;
  const double phase = turn.mind.phase * (180 / std::numbers::pi);
  return (direction_of(0.9 * degrees + phase).y + direction_of(1.43 * degrees - phase).y) / 2;
}

/// Without a weapon for the enemy, it stays by the teammate who needs it most, or else by the nearest.
void keep_with_team(Turn& turn) {
  const Senses& senses = turn.senses;
  const Combatant* ally = most_wounded_ally(senses);
  std::array<Candidate, 1> buffer;
  if (const auto nearest = nearest_candidates(Lookout(turn.world, senses.self()), true, buffer);
      ally == nullptr && !nearest.empty())
    ally = &turn.world.state.roster[nearest[0].slot];
  if (ally == nullptr) return turn.move({});
  double stop = 400;
  for (const ActionSpec& spec : senses.type().actions) {
    if (is_weapon(spec.kind) && is_for_allies(spec))
      stop = std::min(stop, range_of(turn.world.model, senses.self(), spec) / 2);
  }
  walk_to(turn, ally->body.position,
          stop + senses.stats().radius + type_of(turn.world.model, *ally).stats.radius);
}

/// Whether the target's weapons reach less far than this gap, so that backing off is of any use.
bool outranges_target(const Senses& senses, double gap) {
  const CharacterType& theirs = type_of(senses.world().model, *senses.target());
  return !theirs.armament.by_damage.empty() && theirs.actions[theirs.armament.by_damage.front()].range < gap;
}

}  // namespace

/// The memory's step is 1 if its weapon's way to the target was clear at the last look.
[[gnu::noinline]] void run_task(const task::HoldRange& /*hold*/, Turn& turn, TaskMemory& memory) {
  const Senses& senses = turn.senses;
  const World& world = turn.world;
  const ActionSpec* weapon = main_weapon(world.model, senses.self(), world.now());
  if (weapon == nullptr || (senses.target() != nullptr && senses.target()->team == senses.self().team))
    return keep_with_team(turn);
  if (senses.target() == nullptr) return turn.move({});
  if (world.now() >= memory.due) {
    memory.due = next_due(memory.due, world.model.clock.duration(look_seconds), world.now());
    const bool is_clear =
        senses.target_visible() &&
        (!leaves_line_of_sight(*weapon) || world.navigator == nullptr ||
         is_shot_clear(world, senses.self(), *weapon, capsule_of(world.model, *senses.target())));
    memory.step = is_clear ? 1 : 0;
  }
  const double suitable = suitable_gap(senses, *weapon);
  const double gap = senses.gap();
  const Vec2 side = Vec2{-senses.to().y, senses.to().x};
  const bool is_close_quarters = is_for_close_quarters(*weapon);
  const Capsule body = capsule_of(world.model, *senses.target());
  if (memory.step == 0 || gap > suitable || !is_in_range(world.model, senses.self(), *weapon, body)) {
    const Vec2 way = unit_or(way_to_target(turn), Vec2{});
    const bool weaves =
        memory.step == 1 && turn.mind.route.count == 0 && gap > 400 && !outranges_target(senses, gap);
    return turn.move(weaves ? way + side * (1.2 * sidestep(turn)) : way);
  }
  if (is_close_quarters) return turn.move({}, true);
  if (gap < 0.6 * suitable && outranges_target(senses, 0.6 * suitable))
    return turn.move(way_from_target(turn));
  turn.move(sidestep(turn) < 0 ? -side : side, true);
}

}  // namespace infinity

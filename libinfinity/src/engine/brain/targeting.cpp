#include "engine/brain/targeting.hpp"

#include <tuple>

#include "engine/core/trigonometry.hpp"
#include "engine/spatial/body_queries.hpp"

namespace infinity {
namespace {

/// Where one combatant looks for a target.
struct View {
  const Combatant& self;
  const Stats& stats;
  Vec3 center;

  bool reaches(Vec3 point) const {
    return length_squared(point - center) <= stats.sight_range * stats.sight_range;
  }

  bool faces(Vec3 point) const {
    const Vec2 offset = xy(point - center);
    if (stats.sight_angle >= 360 || offset == Vec2{}) return true;
    return std::abs(wrap_degrees(degrees_of(offset) - self.body.yaw)) <= stats.sight_angle / 2;
  }
};

View view_of(const World& world, const Combatant& self) {
  return {self, stats_of(world.model, self), center_of(world.model, self)};
}

bool is_in_range(const World& world, const Combatant& self, LifeId id) {
  const Combatant* other = living(world.state, id);
  return other != nullptr && (stats_of(world.model, self).sight_range == unlimited ||
                              view_of(world, self).reaches(center_of(world.model, *other)));
}

Slot nearest(const World& world, const View& view) {
  return nearest_enemy(world.bodies, view.center, view.self.team, view.stats.sight_range,
                       [&](const BodyEntry& entry) { return view.faces(center_of(entry.capsule)); });
}

/// The one with least health. Among allies the wounded come first, so that a healer has work to do.
Slot weakest(const World& world, const View& view, bool among_allies) {
  Slot best = none;
  std::tuple<bool, double, std::int32_t> best_key;
  const double range = view.stats.sight_range;
  world.bodies.search(
      view.center,
      [&](const BodyTree::Node& node) {
        const bool has_candidates = node.team == none || (node.team == view.self.team) == among_allies;
        return has_candidates && distance_squared(node.bounds, view.center) <= range * range;
      },
      [&](const BodyEntry& entry) {
        const Combatant& other = world.state.roster[entry.slot];
        if (&other == &view.self || (entry.team == view.self.team) != among_allies) return;
        const bool is_whole = among_allies && other.health >= type_of(world.model, other).stats.health;
        const std::tuple key{is_whole, other.health, entry.rank};
        if (best != none && key > best_key) return;
        if (!view.reaches(center_of(entry.capsule)) || !view.faces(center_of(entry.capsule))) return;
        best = entry.slot;
        best_key = key;
      });
  return best;
}

Slot choose(const World& world, const View& view) {
  switch (view.stats.targeting) {
    case Targeting::Nearest: break;
    case Targeting::Weakest: return weakest(world, view, false);
    case Targeting::WeakestAlly: return weakest(world, view, true);
    case Targeting::Attacker: {
      // A hit from behind reveals the attacker, so the cone does not apply.
      const LifeId by = view.self.wound.by;
      if (is_in_range(world, view.self, by) && world.state.roster[by.slot].team != view.self.team)
        return by.slot;
      break;
    }
  }
  return nearest(world, view);
}

[[gnu::noinline]] void retarget(World& world, Slot slot) {
  Combatant& self = world.state.roster[slot];
  Mind& mind = self.mind;
  const View view = view_of(world, self);
  if (world.now() >= mind.retarget_due) {
    mind.retarget_due =
        next_due(mind.retarget_due, world.model.clock.duration(view.stats.retarget), world.now());
  }
  const Slot chosen = choose(world, view);
  const LifeId target = chosen == none ? LifeId{} : life_of(world.state, chosen);
  if (target == mind.target) return;
  mind.target = target;
  world.events.add({.kind = EventKind::Target, .who = slot, .other = chosen});
}

}  // namespace

[[gnu::flatten]] void sense(World& world) {
  world.census.take(world.state);
  for (const Slot slot : world.state.by_name) {
    Combatant& self = world.state.roster[slot];
    if (!self.alive) continue;
    self.mind.opening_state = self.mind.state;
    if (world.now() >= self.mind.retarget_due || !is_in_range(world, self, self.mind.target)) [[unlikely]]
      retarget(world, slot);
  }
}

}  // namespace infinity

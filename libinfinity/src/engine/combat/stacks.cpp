#include "engine/combat/stacks.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "engine/core/trigonometry.hpp"
#include "engine/movement/walker.hpp"

namespace infinity {
namespace {

/// Where it cannot walk that far, it draws a shorter way, so that a small room fills evenly.
void walk_out(World& world, Combatant& self, Vec2 way) {
  constexpr int attempts = 16;
  const Walker walker{world.collision, stats_of(world.model, self)};
  for (int attempt = 0; attempt < attempts; ++attempt) {
    Body body = self.body;
    walk(walker, body, way);
    const Vec2 place = xy(body.position);
    if (body.grounded == self.body.grounded && length(place - xy(self.body.position) - way) < 1 &&
        std::max(std::abs(place.x), std::abs(place.y)) <= world_extent) {
      self.body.position = body.position;
      return;
    }
    way = way * std::sqrt(draw_uniform(self.random, Purpose::Spawn));
  }
}

/// As the seeds of a sunflower: a golden angle on from the last, and each with the same room for its size.
void spread(World& world, std::span<const Slot> stack) {
  // In radii. Neighbours are then at least 2.6 radii apart, which is out of contact.
  constexpr double room = 1.7;
  double distance_squared = 0;
  double angle = 0;
  for (const Slot slot : stack) {
    Combatant& self = world.state.roster[slot];
    const double own = room * stats_of(world.model, self).radius;
    walk_out(world, self, direction_of(angle) * std::sqrt(distance_squared + own * own / 2));
    distance_squared += own * own;
    angle = wrap_degrees(angle + golden_angle);
  }
}

}  // namespace

[[gnu::noinline]] void spread_stacks(World& world, std::span<const Slot> slots) {
  if (slots.size() <= largest_stack || world.by_place == nullptr) return;
  world.by_place->assign(slots.begin(), slots.end());
  const std::span<Slot> spawned = *world.by_place;
  const std::vector<Combatant>& roster = world.state.roster;
  // The key comes from the name and the seed, so no side has the middle for itself.
  const auto order = [&](Slot slot) {
    const Vec3 at = roster[slot].body.position;
    return std::tuple(at.x, at.y, at.z, roster[slot].random.key, roster[slot].rank);
  };
  std::sort(spawned.begin(), spawned.end(), [&](Slot a, Slot b) { return order(a) < order(b); });
  for (auto first = spawned.begin(); first != spawned.end();) {
    const Vec3 spot = roster[*first].body.position;
    const auto end =
        std::find_if(first, spawned.end(), [&](Slot slot) { return roster[slot].body.position != spot; });
    const std::span<const Slot> stack = spawned.subspan(first - spawned.begin(), end - first);
    if (stack.size() > largest_stack) spread(world, stack);
    first = end;
  }
}

}  // namespace infinity

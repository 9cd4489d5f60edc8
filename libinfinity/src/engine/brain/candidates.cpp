#include "engine/brain/candidates.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "engine/brain/beliefs.hpp"
#include "engine/brain/line_of_fire.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/navigation/navigator.hpp"

namespace infinity {
namespace {

bool can_walk_to(const Lookout& lookout, Vec3 goal, double reach) {
  Navigator* navigator = lookout.world.navigator;
  return navigator == nullptr ||
         navigator->reaches({lookout.self.type, lookout.self.body.position, goal}, reach);
}

std::span<Candidate> nearest_believed(const Lookout& lookout, std::span<Candidate> buffer) {
  std::array<Candidate, most_beliefs> all;
  std::size_t count = 0;
  for (const Belief& belief : lookout.self.aware.beliefs) {
    const Combatant* other = living(lookout.world.state, belief.who);
    if (other == nullptr) continue;
    const Vec3 center = belief.position + Vec3{0, 0, type_of(lookout.world.model, *other).stats.half_height};
    all[count++] = {belief.who.slot, other->rank, length_squared(center - lookout.center)};
  }
  return {buffer.begin(),
          std::partial_sort_copy(all.begin(), all.begin() + count, buffer.begin(), buffer.end(), is_nearer)};
}

}  // namespace

bool Lookout::faces(Vec3 point) const {
  const Vec2 offset = xy(point - center);
  if (stats.sight_angle >= 360 || offset == Vec2{}) return true;
  return std::abs(wrap_degrees(degrees_of(offset) - self.body.yaw)) <= stats.sight_angle / 2;
}

std::span<Candidate> nearest_candidates(const Lookout& lookout, bool allies, std::span<Candidate> buffer) {
  const Combatant& self = lookout.self;
  if (!allies && type_of(lookout.world.model, self).senses.perception)
    return nearest_believed(lookout, buffer);
  const bool needs_cone = !allies || lookout.picks_allies;
  std::size_t count = 0;  // once the buffer is full, it is a heap with the furthest first
  double limit = lookout.stats.sight_range * lookout.stats.sight_range;
  lookout.world.bodies.for_each_nearest(
      lookout.center, limit, {self.team, allies}, [&](const BodyEntry& entry) {
        if (entry.rank == self.rank) return;
        const Vec3 center = center_of(entry.capsule);
        const Candidate candidate{entry.slot, entry.rank, length_squared(center - lookout.center)};
        if (candidate.distance_squared > limit || (needs_cone && !lookout.faces(center))) return;
        if (count < buffer.size()) {
          buffer[count++] = candidate;
          if (count < buffer.size()) return;
          std::make_heap(buffer.begin(), buffer.end(), is_nearer);
        } else if (is_nearer(candidate, buffer.front())) {
          std::pop_heap(buffer.begin(), buffer.end(), is_nearer);
          buffer.back() = candidate;
          std::push_heap(buffer.begin(), buffer.end(), is_nearer);
        }
        limit = buffer.front().distance_squared;
      });
  return buffer.first(count);
}

bool sees(const Lookout& lookout, const Combatant& other) {
  const Model& model = lookout.world.model;
  if (must_sense(lookout.world, lookout.self, other))
    return has_in_sight(lookout.world.state, lookout.self, other);
  const Capsule body = capsule_of(model, other);
  const auto shows = [&](BodyPart part) {
    return !lookout.world.collision.blocked(eye_of(model, lookout.self), point_on(body, part));
  };
  const CharacterType& type = type_of(model, lookout.self);
  return part_in_sight(lookout.world, lookout.self, eye_of(model, lookout.self), body) ||
         std::any_of(type.armament.weapons.begin(), type.armament.weapons.end(), [&](ActionIndex i) {
           return type.actions[i].aim_at != BodyPart::Center && shows(type.actions[i].aim_at);
         });
}

Access access_to_seen(const Lookout& lookout, const Combatant& other) {
  const Model& model = lookout.world.model;
  const CharacterType& type = type_of(model, lookout.self);
  const Capsule body = capsule_of(model, other);
  std::optional<double> longest;
  for (const ActionIndex i : type.armament.weapons) {
    const ActionSpec& spec = type.actions[i];
    if (!is_meant_for(spec, lookout.self, other)) continue;
    if (is_in_range(model, lookout.self, spec, body)) return Access::InReach;
    longest = std::max(longest.value_or(0), range_of(spec, lookout.self.actions[i]));
  }
  if (!longest) return Access::InReach;
  // The navigator allows as much reach in height as sideways, where the radii do not help.
  const double radii = type.stats.radius + body.radius;
  const Vec3 goal = body.feet + Vec3{0, 0, body.feet.z > lookout.self.body.position.z ? radii : 0};
  return can_walk_to(lookout, goal, *longest + radii) ? Access::Visible : Access::Stranded;
}

Access access_to_hidden(const Lookout& lookout, const Combatant& other) {
  // Enough to get to one who stands against a wall, and too little to reach through it.
  const double reach = 1.2 * lookout.stats.radius;
  return can_walk_to(lookout, other.body.position, reach) ? Access::Reachable : Access::Lost;
}

}  // namespace infinity

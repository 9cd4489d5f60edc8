#include "engine/combat/impacts.hpp"

#include <algorithm>

#include "engine/collision/capsule_geometry.hpp"
#include "engine/combat/barriers.hpp"

namespace infinity {
namespace {

void add_impact(const Attack& attack, Slot victim, Vec3 at, Vec3 normal) {
  attack.world().events.add({.kind = EventKind::Impact,
                             .who = attack.slot(),
                             .other = victim,
                             .index = attack.action(),
                             .at = at,
                             .direction = normal});
}

void add_touch(const Attack& attack, Slot victim, Vec3 from, Vec3 fallback) {
  const Capsule capsule = capsule_of(attack.world().model, attack.world().state.roster[victim]);
  const Vec3 axis = nearest_on_axis(capsule, from);
  const Vec3 normal = unit_or(from - axis, fallback);
  add_impact(attack, victim, axis + normal * capsule.radius, normal);
}

}  // namespace

[[gnu::noinline]] void log_impact(const Attack& attack, const ShotPath& path, const Impact& impact) {
  const Vec3 center = path.from + path.direction * impact.distance;
  if (impact.body != nullptr) return add_touch(attack, impact.body->slot, center, -path.direction);
  const Vec3 normal = impact.barrier == nullptr ? impact.normal
                                                : barrier_normal(attack.world(), *impact.barrier, path.from,
                                                                 path.direction * path.length, path.radius);
  add_impact(attack, none, center - normal * path.radius, normal);
}

[[gnu::noinline]] void log_touches(const Attack& attack, Vec3 from, std::span<const Hit> hits) {
  for (const Hit& hit : hits) add_touch(attack, hit.victim, from, {0, 0, 1});
  // The order in which bodies are found depends on all that went before.
  World& world = attack.world();
  std::vector<TickEvent>& events = world.events.entries;
  std::sort(events.end() - std::ssize(hits), events.end(), [&](const TickEvent& a, const TickEvent& b) {
    return world.state.roster[a.other].rank < world.state.roster[b.other].rank;
  });
}

[[gnu::noinline]] void log_burst(const Attack& attack, Vec3 at) {
  add_impact(attack, none, at, {});
}

}  // namespace infinity

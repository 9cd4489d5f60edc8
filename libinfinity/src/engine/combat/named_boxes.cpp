#include "engine/combat/named_boxes.hpp"

#include <algorithm>

#include "engine/brain/match_facts.hpp"
#include "engine/collision/switched_collision.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/movement/move_router.hpp"
#include "engine/movement/placement.hpp"
#include "engine/navigation/navigator.hpp"

namespace infinity {
namespace {

/// In cm. It covers the standoff of a shot and the margin of either back end.
constexpr double box_contact = 2 * surface_standoff;

Vec3 nearest_in_box(const OrientedBox& box, Vec3 point) {
  const Vec3 local = to_local(box, point - box.center);
  return box.center + to_world(box, {std::clamp(local.x, -box.half.x, box.half.x),
                                     std::clamp(local.y, -box.half.y, box.half.y),
                                     std::clamp(local.z, -box.half.z, box.half.z)});
}

bool is_broken(const NamedBox& box, const BoxStatus& status) {
  return box.health == status.damage;
}

bool can_be_hit(const World& world, std::int32_t index) {
  const NamedBox& box = world.model.objectives.boxes[index];
  const BoxStatus& status = world.state.boxes[index];
  return status.solid && box.health && !is_broken(box, status);
}

/// Whether nothing else lies between a point and the box's nearest one.
bool shows_box(World& world, Vec3 from, Vec3 nearest) {
  const Vec3 way = nearest - from;
  return length(way) <= box_contact ||
         !world.collision.blocked(from, nearest - way * (box_contact / length(way)));
}

void log_box(World& world, std::int32_t index, Slot by, ActionIndex action, double amount) {
  const NamedBox& box = world.model.objectives.boxes[index];
  const BoxStatus& status = world.state.boxes[index];
  world.events.add({.kind = EventKind::Box,
                    .other = by,
                    .index = action,
                    .amount = amount,
                    .health = box.health ? *box.health - status.damage : 0,
                    .flag = status.solid && !is_broken(box, status),
                    .box = index});
}

/// It stays solid until the tick ends, so that all of the tick's shots meet the same level.
void damage_box(const Attack& attack, std::int32_t index, double flown) {
  const double amount = attack.damage_to_level(flown);
  if (amount <= 0) return;
  World& world = attack.world();
  const double health = world.model.objectives.boxes[index].health.value_or(0);
  double& damage = world.state.boxes[index].damage;
  // Ten hits of 0.1 must break a box of 1.
  damage = damage + amount < health * (1 - 1e-12) ? damage + amount : health;
  log_box(world, index, attack.slot(), attack.action(), amount);
}

void follow_box_changes(World& world, std::uint64_t solid, std::uint64_t changed) {
  world.collision.set_solid(solid);
  if (world.navigator != nullptr) world.navigator->set_solid(solid);
  const std::vector<NamedBox>& boxes = world.model.objectives.boxes;
  for (const Slot slot : world.state.by_name) {
    Combatant& self = world.state.roster[slot];
    if (!self.alive) continue;
    Route& route = self.mind.route;
    route.check_due = route.expires = route.refuge_due = route.sight_due = world.now();
    const Bounds around = padded(bounds_of(capsule_of(world.model, self)), box_contact);
    bool is_near = false;
    for (std::size_t i = 0; i < boxes.size(); ++i)
      is_near = is_near || ((changed >> i & 1U) != 0 && overlaps(around, bounds_of(boxes[i].shape)));
    if (is_near) settle_body(world, self);
  }
}

}  // namespace

std::unique_ptr<Collision> make_collision(const Model& model, CollisionBackend backend) {
  if (model.objectives.boxes.empty()) return make_collision(*model.level, backend);
  std::vector<const Level*> parts;
  parts.reserve(model.objectives.boxes.size());
  for (const NamedBox& box : model.objectives.boxes) parts.push_back(box.alone.get());
  return make_switched_collision(*model.level, *model.objectives.fixed_level, parts, backend);
}

void settle_body(World& world, Combatant& self) {
  Capsule capsule = capsule_of(world.model, self);
  capsule.feet = nearest_free_place(world.collision, *world.model.level, capsule).value_or(capsule.feet);
  const bool was_moved = capsule.feet != self.body.position;
  if (was_moved) self.body.velocity = {};
  self.body.position = capsule.feet;
  if (was_moved || self.body.grounded)
    self.body.grounded = stands_on_ground(world.collision, capsule, stats_of(world.model, self));
  world.bodies.update(self);
}

void force_solid(State& state, std::size_t box, std::optional<bool> solid) {
  state.boxes[box].forced = !solid ? Forced::No : *solid ? Forced::Solid : Forced::Open;
}

void update_boxes(World& world) {
  const MatchMoment match{world.model, world.state, world.census, world.state.tick};
  const std::uint64_t before = solid_set(world.state.boxes);
  for (std::int32_t i = 0; i < std::ssize(world.state.boxes); ++i) {
    const NamedBox& box = world.model.objectives.boxes[i];
    BoxStatus& status = world.state.boxes[i];
    const bool is_shut =
        status.forced == Forced::No ? match_value(match, box.solid) != 0 : status.forced == Forced::Solid;
    const bool changes = status.solid != is_shut;
    status.solid = is_shut && !is_broken(box, status);
    if (changes && !is_broken(box, status)) log_box(world, i, none, none, 0);
  }
  const std::uint64_t solid = solid_set(world.state.boxes);
  if (solid != before) follow_box_changes(world, solid, solid ^ before);
}

std::int32_t box_near(const World& world, Vec3 at, double reach) {
  std::int32_t found = none;
  reach += box_contact;
  for (std::int32_t i = 0; i < std::ssize(world.state.boxes); ++i) {
    if (!world.state.boxes[i].solid) continue;
    const double distance = length(nearest_in_box(world.model.objectives.boxes[i].shape, at) - at);
    if (distance >= reach) continue;
    found = i;
    reach = distance;
  }
  return found;
}

[[gnu::noinline]] void shoot_box(const Attack& attack, Vec3 at, double radius, double flown) {
  const std::int32_t box = box_near(attack.world(), at, radius);
  if (box != none && can_be_hit(attack.world(), box)) damage_box(attack, box, flown);
}

[[gnu::noinline]] void splash_boxes(const Attack& attack, Vec3 at, double radius, double flown,
                                    Vec2 heading) {
  World& world = attack.world();
  for (std::int32_t i = 0; i < std::ssize(world.state.boxes); ++i) {
    if (!can_be_hit(world, i)) continue;
    const Vec3 nearest = nearest_in_box(world.model.objectives.boxes[i].shape, at);
    const Vec2 offset = xy(nearest - at);
    if (std::abs(degrees_of({dot(heading, offset), cross(heading, offset)})) > attack.spec().arc) continue;
    if (length(nearest - at) <= radius + box_contact && shows_box(world, at, nearest))
      damage_box(attack, i, flown);
  }
}

[[gnu::noinline]] void strike_boxes(const Attack& attack, double range) {
  World& world = attack.world();
  const Capsule own = capsule_of(world.model, attack.owner());
  for (std::int32_t i = 0; i < std::ssize(world.state.boxes); ++i) {
    if (!can_be_hit(world, i)) continue;
    const OrientedBox& box = world.model.objectives.boxes[i].shape;
    const Vec3 nearest = nearest_in_box(box, center_of(own));
    const Vec2 offset = xy(nearest - own.feet);
    // The box that it stands on or under is not in front of it.
    if (length(offset) < box_contact || length(nearest - nearest_on_axis(own, nearest)) - own.radius > range)
      continue;
    const double angle = std::abs(wrap_degrees(degrees_of(offset) - attack.owner().body.yaw));
    if (angle <= attack.spec().arc && shows_box(world, eye_of(world.model, attack.owner()), nearest))
      damage_box(attack, i, 0);
  }
}

}  // namespace infinity

#include "engine/combat/attack.hpp"

#include "engine/collision/capsule_geometry.hpp"
#include "engine/spatial/body_queries.hpp"

namespace infinity {

Attack::Attack(World& world, Slot owner, ActionIndex action, std::vector<Hit>& hits)
    : world_(world),
      slot_(owner),
      action_(action),
      owner_(world.state.roster[owner]),
      spec_(type_of(world.model, owner_).actions[action]),
      hits_(hits) {}

bool Attack::meets(const BodyEntry& body) const {
  if (body.slot == slot_) return false;
  const bool is_ally = body.team == owner_.team;
  return spec_.heal > 0 ? is_ally : !is_ally || world_.model.rules.friendly_fire;
}

std::optional<Impact> Attack::first_impact(Vec3 from, Vec3 direction, double length, double radius) const {
  const Vec3 to = from + direction * length;
  Collision& collision = world_.collision;
  const auto wall = radius > 0 ? collision.sweep_sphere(from, to, radius) : collision.trace(from, to);
  if (!wall && !world_.bodies.may_be_near(xy(to), length + radius)) [[likely]]
    return std::nullopt;
  const auto body = first_body(from, direction, wall ? wall->distance : length, radius);
  if (!wall || (body && body->distance < wall->distance)) return body;
  return Impact{.distance = wall->distance, .normal = wall->normal};
}

[[gnu::noinline]] std::optional<Impact> Attack::first_body(Vec3 from, Vec3 direction, double length,
                                                           double radius) const {
  std::optional<Impact> first;
  for_each_body_along(world_.bodies, from, from + direction * length, radius, [&](const BodyEntry& body) {
    if (!meets(body)) return;
    const auto distance = ray_capsule(from, direction, length, body.capsule, radius);
    if (distance &&
        (!first || std::pair(*distance, body.rank) < std::pair(first->distance, first->body->rank)))
      first = {.distance = *distance, .body = &body};
  });
  return first;
}

[[gnu::noinline]] bool Attack::land(const BodyEntry& body, double flown, bool headshot, Vec2 push) {
  const bool heals = spec_.heal > 0;
  if (!heals && world_.now() < world_.state.roster[body.slot].protected_until) return false;
  headshot = headshot && !heals;
  double amount = heals ? -spec_.heal : spec_.damage;
  if (headshot) amount *= spec_.headshot;
  amount *= falloff_at(flown);
  hits_.push_back({body.slot, slot_, action_, amount, headshot, push, hits_.size()});
  landed_ = true;
  return true;
}

double Attack::damage_to_level(double flown) const {
  return spec_.heal > 0 ? 0 : spec_.damage * falloff_at(flown);
}

double Attack::falloff_at(double flown) const {
  return spec_.falloff > 0 && spec_.range > 0 ? 1 - spec_.falloff * std::min(flown / spec_.range, 1.0) : 1;
}

void Attack::score() const {
  if (landed_ && counts_as_shot(spec_)) ++owner_.tally.hits;
}

}  // namespace infinity

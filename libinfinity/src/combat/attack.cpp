#include "combat/attack.hpp"

#include "collision/capsule_geometry.hpp"
#include "spatial/body_queries.hpp"

namespace infinity {

Attack::Attack(World& world, Slot owner, ActionIndex action, std::vector<Hit>& hits)
    : world_(world),
      slot_(owner),
      action_(action),
      owner_(world.state.roster[owner]),
      spec_(type_of(world.model, owner_).actions[action]),
      hits_(hits) {}

bool Attack::meets(const BodyTree::Entry& body) const {
  if (body.slot == slot_) return false;
  const bool is_ally = body.team == owner_.team;
  return spec_.heal > 0 ? is_ally : !is_ally || world_.model.rules.friendly_fire;
}

std::optional<Impact> Attack::first_impact(Vec3 from, Vec3 direction, double length, double radius) const {
  std::optional<Impact> first;
  const Vec3 to = from + direction * length;
  Collision& collision = world_.collision;
  if (const auto wall = radius > 0 ? collision.sweep_sphere(from, to, radius) : collision.trace(from, to)) {
    first = {.distance = wall->distance, .normal = wall->normal};
    length = wall->distance;
  }
  for_each_body_along(
      world_.bodies, from, from + direction * length, radius, [&](const BodyTree::Entry& body) {
        if (!meets(body)) return;
        const auto distance = ray_capsule(from, direction, length, body.capsule, radius);
        if (!distance) return;
        const bool wins_tie = first && first->body != nullptr && body.rank < first->body->rank;
        if (!first || *distance < first->distance || (*distance == first->distance && wins_tie)) {
          first = {.distance = *distance, .body = &body};
        }
      });
  return first;
}

bool Attack::land(const BodyTree::Entry& body, double flown, bool headshot, Vec2 push) {
  const bool heals = spec_.heal > 0;
  if (!heals && world_.now() < world_.state.roster[body.slot].protected_until) return false;
  headshot = headshot && !heals;
  double amount = heals ? -spec_.heal : spec_.damage;
  if (headshot) amount *= spec_.headshot;
  if (spec_.falloff > 0 && spec_.range > 0) amount *= 1 - spec_.falloff * std::min(flown / spec_.range, 1.0);
  hits_.push_back({body.slot, slot_, action_, amount, headshot, push, hits_.size()});
  landed_ = true;
  return true;
}

void Attack::score() const {
  if (landed_ && counts_as_shot(spec_)) ++owner_.tally.hits;
}

}  // namespace infinity

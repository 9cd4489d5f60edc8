#include "engine/movement/contacts.hpp"
#include "engine/movement/walker.hpp"

namespace infinity {
namespace {

void end_flight(Body& body, bool landed) {
  body.velocity.z = 0;
  body.grounded = landed;
}

/// Moves a body up or down, sliding along steep surfaces.
void move_vertically(const Walker& walker, Body& body, double rise) {
  const bool falling = rise < 0;
  const double cosine = walker.stats.walkable_normal_z;
  Contacts contacts;
  Vec3 way{0, 0, std::copysign(1.0, rise)};
  double remaining = std::abs(rise);
  for (std::size_t attempt = 0; attempt < Contacts::capacity; ++attempt) {
    const Vec3 move = way * remaining;
    const auto hit = sweep(walker, body.position, move);
    if (!hit) {
      body.position += move;
      return;
    }
    if (falling && is_ground(walker, *hit)) {
      body.position = attempt == 0 ? resting_place(body.position, *hit)
                                   : body.position + way * (hit->distance / length(way));
      return end_flight(body, true);
    }
    const double share = hit->distance / length(move);
    body.position += move * share;
    remaining *= 1 - share;
    contacts.add(hit->normal);
    way = contacts.allowed({0, 0, std::copysign(1.0, rise)});
    // Its length is the sine of the way's slope. A gentle way is a ceiling, or a gully between steep sides.
    if (length_squared(way) <= 1 - cosine * cosine) return end_flight(body, falling);
  }
}

/// Apart, so that a wall neither slows a fall nor turns speed into height. XY goes at the higher end.
[[gnu::noinline]] void fly_in_parts(const Walker& walker, Body& body, Vec3 displacement) {
  if (displacement.z > 0) move_vertically(walker, body, displacement.z);
  walk(walker, body, xy(displacement));
  if (displacement.z < 0) move_vertically(walker, body, displacement.z);
}

}  // namespace

void fly(const Walker& walker, Body& body, Vec3 displacement) {
  if (!sweep(walker, body.position, displacement)) {
    body.position += displacement;
    return;
  }
  fly_in_parts(walker, body, displacement);
}

[[gnu::noinline]] Vec3 glide(Collision& collision, Capsule capsule, Vec3 displacement) {
  Contacts contacts;
  for (std::size_t attempt = 0; attempt < Contacts::capacity; ++attempt) {
    const Vec3 move = contacts.allowed(displacement);
    const auto hit = collision.sweep_capsule(capsule, move);
    if (!hit) return capsule.feet + move;
    const double share = hit->distance / length(move);
    capsule.feet += move * share;
    displacement = displacement * (1 - share);
    contacts.add(hit->normal);
  }
  return capsule.feet;
}

}  // namespace infinity

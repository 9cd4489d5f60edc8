#include "engine/movement/contacts.hpp"
#include "engine/movement/walker.hpp"

namespace infinity {
namespace {

enum class Steps : bool { Block, Climb };

/// True if it ended by climbing a step, and so stands on the ground.
[[gnu::noinline, gnu::flatten]] bool slide(const Walker& walker, Body& body, Vec2 wish, Steps steps);

/// Lowers a body onto ground within `reach`, and gives the height of the contact; or leaves it as it is.
std::optional<double> settle(const Walker& walker, Body& body, double reach) {
  const auto hit = sweep(walker, body.position, {0, 0, -reach});
  if (!hit || !is_ground(walker, *hit)) return std::nullopt;
  body.position = resting_place(body.position, *hit);
  return hit->point.z;
}

/// Whether the obstacle touches the body's side above a height too. One trace then spares four sweeps.
bool rises_above(const Walker& walker, Vec3 feet, double height, const CapsuleHit& obstacle) {
  constexpr double margin = 0.5;  // cm
  const Stats& stats = walker.stats;
  const double above = std::max(height, feet.z + stats.radius) + margin;
  if (above > feet.z + 2 * stats.half_height - stats.radius) return false;
  const Vec3 axis = with_z(xy(feet), above);
  const Vec2 toward = -unit_or(xy(obstacle.normal), Vec2{});
  return walker.collision.blocked(axis, axis + with_z(toward * (stats.radius + margin), 0));
}

/// Tries to get over an obstacle by going up, on and down.
[[gnu::noinline]] bool step_up(const Walker& walker, Body& body, Vec2 wish, const CapsuleHit& obstacle) {
  // In cm: lets a step of exactly `step_height` pass, even as a single-precision back end measures it.
  constexpr double allowance = 0.05;
  const double rise = walker.stats.step_height;
  const double highest = body.position.z + rise + allowance;
  if (obstacle.point.z > highest || rises_above(walker, body.position, highest, obstacle)) return false;

  Body trial = body;
  const auto ceiling = sweep(walker, trial.position, {0, 0, rise});
  trial.position.z += ceiling ? ceiling->distance : rise;
  slide(walker, trial, wish, Steps::Block);
  // The contact counts, not the feet: a capsule's round end rests lower than an edge that it stands on.
  const auto contact = settle(walker, trial, trial.position.z - body.position.z + ground_reach);
  if (!contact || *contact > highest) return false;
  body = trial;
  return true;
}

/// Slopes change only the height of a move, and anything steeper is an upright wall that gives no lift.
bool slide(const Walker& walker, Body& body, Vec2 wish, Steps steps) {
  Contacts walls;
  Vec2 gradient;  // of the slope that it is climbing
  for (std::size_t attempt = 0; attempt < Contacts::capacity; ++attempt) {
    const Vec2 way = xy(walls.allowed(with_z(wish, 0)));
    if (way == Vec2{}) break;
    const Vec3 move = with_z(way, dot(gradient, way));
    const auto hit = sweep(walker, body.position, move);
    if (!hit) {
      body.position += move;
      break;
    }
    const double share = hit->distance / length(move);
    body.position += move * share;
    wish = wish * (1 - share);
    if (is_walkable(hit->normal, walker.stats)) {
      gradient = -xy(hit->normal) / hit->normal.z;
    } else if (steps == Steps::Climb && step_up(walker, body, wish, *hit)) {
      return true;
    } else {
      walls.add(with_z(unit_or(xy(hit->normal) + gradient * hit->normal.z, -way / length(way)), 0));
    }
  }
  body.velocity = with_z(xy(walls.allowed(with_z(xy(body.velocity), 0))), body.velocity.z);
  return false;
}

/// How far the ground may fall away over a stride before the body leaves it.
double longest_descent(const Stats& stats, Vec2 stride) {
  const double cosine = stats.walkable_normal_z;
  const double on_slope = length(stride) * std::sqrt(1 - cosine * cosine) / cosine;
  return std::max(stats.step_height, on_slope) + ground_reach;
}

[[gnu::noinline, gnu::flatten]] void feel_way(const Walker& walker, Body& body, Vec2 stride) {
  body.grounded = slide(walker, body, stride, Steps::Climb) ||
                  settle(walker, body, longest_descent(walker.stats, stride)).has_value();
}

void take_stride(const Walker& walker, Body& body, Vec2 stride) {
  Capsule capsule = capsule_at(walker, body.position);
  if (!body.grounded) {
    slide(walker, body, stride, Steps::Block);
  } else if (walker.collision.cross_open_floor(capsule, xy(body.position) + stride,
                                               walker.stats.walkable_normal_z)) {
    body.position = capsule.feet;
  } else {
    feel_way(walker, body, stride);
  }
}

/// Strides no longer than the radius follow the ground. Beyond 64 they grow, to bound the work.
[[gnu::noinline]] void take_strides(const Walker& walker, Body& body, Vec2 displacement) {
  const double strides = std::min(64.0, std::ceil(length(displacement) / walker.stats.radius));
  for (int taken = 0; taken < strides; ++taken) take_stride(walker, body, displacement / strides);
}

}  // namespace

[[gnu::noinline]] bool is_ground(const Walker& walker, const CapsuleHit& hit) {
  // The lowest normal.z of a contact that bears any weight.
  constexpr double beside = 1e-3;
  if (is_walkable(hit.normal, walker.stats)) return true;
  if (hit.normal.z < beside) return false;

  // At an edge the normal says nothing about the surface, so a short trace looks just beyond the contact.
  constexpr double inset = 0.5;
  constexpr Vec3 lift{0, 0, 2};
  const Vec3 beyond = hit.point - with_z(unit_or(xy(hit.normal), Vec2{}) * inset, 0);
  const auto surface = walker.collision.trace(beyond + lift, beyond - lift);
  return surface && surface->distance > 0 && is_walkable(surface->normal, walker.stats);
}

void walk(const Walker& walker, Body& body, Vec2 displacement) {
  const double radius = walker.stats.radius;
  if (length_squared(displacement) <= radius * radius) [[likely]]
    return take_stride(walker, body, displacement);
  take_strides(walker, body, displacement);
}

}  // namespace infinity

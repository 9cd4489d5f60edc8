#pragma once

// Doors and breakable cover.

#include <memory>
#include <optional>

#include "engine/combat/attack.hpp"

namespace infinity {

inline bool has_named_boxes(const World& world) {
  return !world.state.boxes.empty();
}

/// For the model's level, with its named boxes as `Collision::set_solid` chooses.
std::unique_ptr<Collision> make_collision(const Model& model, CollisionBackend backend);

/// Frees a body that the level has closed on, and lets one fall whose ground has gone.
void settle_body(World& world, Combatant& self);

/// Puts a value in place of a box's guard from the next tick on, or with none brings the guard back. A broken
/// box stays broken.
void force_solid(State& state, std::size_t box, std::optional<bool> solid);

/// Reads the boxes' guards. If any box changes, bodies are moved out of it and routes are planned again.
void update_boxes(World& world);

/// The nearest solid one that touches a sphere, or `none`.
std::int32_t box_near(const World& world, Vec3 at, double reach);

/// Damages the box, if any, that has stopped a shot of `radius` at `at`.
void shoot_box(const Attack& attack, Vec3 at, double radius, double flown);

/// Damages the boxes that a burst at `at` reaches; with a `heading`, only those within the `arc` of that.
void splash_boxes(const Attack& attack, Vec3 at, double radius, double flown, Vec2 heading = {});

/// Damages the boxes within a strike's range and arc.
void strike_boxes(const Attack& attack, double range);

}  // namespace infinity

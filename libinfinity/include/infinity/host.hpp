#pragma once

// For a host that owns the level, movement, actions and health, and has only the brains run.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "infinity/handle.hpp"
#include "infinity/vector.hpp"

namespace infinity {

struct HostHit {
  double fraction = 0;  ///< of the way, 0 to 1
  Vec3 normal;          ///< of any length
};

/// The host's answers. They are asked for inside `step` and `run`, and must not throw or use the match.
struct HostWorld {
  /// The first level geometry between two points. It must ignore the combatants.
  std::function<std::optional<HostHit>(Vec3 from, Vec3 to)> trace;

  /// Writes the first corners of a walk between two places on the ground, without `from` and with `to`, and
  /// returns how many: 0 if there is no way. Without it the brains walk straight.
  std::function<std::size_t(Vec3 from, Vec3 to, double radius, std::span<Vec3> corners)> route;
};

struct BodyReport {
  Vec3 position;  ///< between the feet
  Vec3 velocity;
  double yaw = 0;
  double health = 0;  ///< at 0 or below it dies; above 0 the dead begin a new life
  bool grounded = true;
};

struct ActionReport {
  bool running = false;
  bool ready = true;  ///< a press would start it; it counts only if it is not running and has ammunition
  std::optional<double> ammo;  ///< without it, as it was
};

/// A body and its actions at once. Bit `a` of a mask is its action number `a`; spare bits are ignored.
struct AgentReport {
  Handle who = Handle::None;
  BodyReport body;
  std::uint64_t running = 0;
  std::uint64_t ready = ~std::uint64_t{0};
  std::span<const double> ammo;   ///< empty, or a number for each of its actions
  std::span<const double> pools;  ///< empty, or an amount for each of its pools, in the order written
};

}  // namespace infinity

#pragma once

// What a host reads in every frame. Making a view allocates nothing. Its names are followed by a zero byte,
// and last until their match is stepped, restored or destroyed; an empty one means none.

#include <cstddef>
#include <optional>
#include <string_view>

#include "infinity/vector.hpp"

namespace infinity {

struct CombatantView {
  std::string_view name;
  std::string_view team;
  std::string_view character;
  std::string_view state;  ///< of its brain
  std::string_view target;
  Vec3 position;  ///< between the feet
  Vec3 velocity;
  double yaw = 0;
  double health = 0;
  double max_health = 0;
  double radius = 0;  ///< of its capsule
  double half_height = 0;
  double move_speed = 0;  ///< this stat and the next are as its state has them
  double turn_rate = 0;
  int kills = 0;
  int deaths = 0;
  std::size_t action_count = 0;
  bool alive = false;
  bool grounded = false;
};

/// What a combatant decided in the last tick, besides its presses.
struct Decision {
  Vec2 move;                  ///< a share of move_speed: at most 1 long
  std::optional<double> yaw;  ///< to turn toward, at turn_rate
  Vec3 aim;                   ///< unit; zero if it decided nothing
  Vec2 displacement;          ///< cm to slide in this tick, such as a knockback
};

struct ActionView {
  std::string_view name;
  double ammo = 0;  ///< in the magazine; infinite without one
  bool running = false;
  bool ready = false;
  bool pressed = false;     ///< this and the rest are what was decided in the last tick
  std::string_view target;  ///< of the press
  Vec3 aim;                 ///< of the press: a unit vector from the eye
};

}  // namespace infinity

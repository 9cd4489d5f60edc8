#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "engine/model/parameter.hpp"

namespace infinity {

enum class Targeting : std::uint8_t { Nearest, Weakest, Attacker, WeakestAlly };

/// The built-in stats; `stat_fields()` gives each one's unit, default and range. A user's own stats are
/// in BrainState::own_stats.
struct Stats {
  double health = 0;
  double radius = 0;
  double half_height = 0;
  double move_speed = 0;
  double acceleration = 0;
  double braking = 0;
  double friction = 0;
  double jump_speed = 0;
  double air_control = 0;
  double step_height = 0;
  double max_slope = 0;
  double max_drop = 0;
  double turn_rate = 0;
  double sight_range = 0;
  double sight_angle = 0;
  double retarget = 0;
  double eye_height = 0;  ///< always cm once `finish_stats` has run
  double aim_error = 0;
  double lead = 0;
  double attack_range = 0;
  double attack_delay = 0;
  double idle_delay = 0;
  double knockback = 0;
  double damage_delay = 0;
  double rotate_threshold = 0;
  double stagger_immunity = 0;
  double mass = 0;
  double reaction_time = 0;
  Targeting targeting = Targeting::Nearest;

  double walkable_normal_z = 0;  ///< cos(max_slope), set by `finish_stats`
};

std::span<const Field<Stats>> stat_fields();

/// What a state's `stats` cannot override: others read these while the brains run, and a capsule that grew
/// could end up inside a wall.
inline constexpr std::array<std::string_view, 3> fixed_stats{"health", "radius", "half_height"};

/// Every stat at its default, not yet finished.
Stats default_stats(std::span<const Field<Stats>> fields = stat_fields());

/// Works out the derived values. The loader also checks radius <= half_height and eye_height <= the height.
void finish_stats(Stats& stats, std::span<const Field<Stats>> fields = stat_fields());

}  // namespace infinity

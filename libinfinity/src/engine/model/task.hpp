#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/vector.hpp"
#include "engine/model/guard.hpp"

/// The parameters of each task, with stats resolved. task.cpp gives their units, defaults and ranges, in the
/// order of the members.
namespace infinity::task {

/// The value of `phase: random`.
inline constexpr double random_phase = -1;

struct Face {};

struct Chaotic {
  double phase;
  double side_amplitude;
  double side_frequency;
  double forward_amplitude;
  double forward_frequency;
  double swirl_amplitude;
  double swirl_frequency;
  double swirl_modulation;
  double far;
  double advance;
  double near;
  double back_off;
  double closes_in;  ///< 1 for `unseen: close_in`
};

struct Strafe {
  double phase;
  double amplitude;
  double frequency;
  double far;
  double advance;
  double near;
  double back_off;
  double closes_in;  ///< 1 for `unseen: close_in`
};

struct Circle {
  double phase;
  double range;
  double far;
  double near;
  double advance;
  double amplitude;
  double frequency;
  double back_off;
  double near_amplitude;
  double near_frequency;
  double closes_in;  ///< 1 for `unseen: close_in`
};

struct TakeCover {
  double hidden;  ///< 1 for `search: hidden`
  double range;
  double trace;
  double offset;
  double fallback;
  double stop;
  double every;
};

struct Approach {
  double stop;
};

struct Retreat {};

struct Patrol {
  double stop;
  struct Point {
    Vec2 ground;
    std::optional<double> z;  ///< tells floors apart
  };
  std::vector<Point> points;  ///< key `points`: at least one, each [x, y] or [x, y, z]
};

struct Knockback {
  double distance;
  double rate;
};

/// `press: NAME` is short for `press: {action: NAME}`.
struct Press {
  double after;               ///< negative if not set; with neither this nor `every` the action is held
  double every;               ///< 0 if not set
  ActionIndex action = none;  ///< key `action`; `none` if the character lacks it
  std::string action_name;
  Guard when;  ///< key `when`
};

/// One of `Model::registry`.
struct Host {
  std::size_t index = 0;
  std::size_t state_size = 0;
  std::vector<double> parameters;
};

}  // namespace infinity::task

namespace infinity {

/// In the order of `task_descriptors()`, which has no entry for the last.
using Task =
    std::variant<task::Face, task::Chaotic, task::Strafe, task::Circle, task::TakeCover, task::Approach,
                 task::Retreat, task::Patrol, task::Knockback, task::Press, task::Host>;

struct TaskDescriptor {
  std::string_view name;
  std::string_view doc;
  std::span<const Parameter> parameters;
  /// Builds the task from one value for each parameter. The loader then fills in what is not a number.
  Task (*make)(std::span<const double> values);
};

std::span<const TaskDescriptor> task_descriptors();

}  // namespace infinity

#pragma once

#include "engine/brain/tasks/tasks.hpp"

namespace infinity {

/// The widest gap, in cm, at which a walker steers round another body.
inline constexpr double steering_gap = 120;

/// Turns the move input aside if it leads into another body, or slows it to wait if there is no way round. It
/// reads only the world as the tick began.
void steer_round_bodies(Turn& turn);

/// Whether it has come up against a body that keeps it from standing at `place`.
bool is_kept_from(const Turn& turn, Vec2 place);

}  // namespace infinity

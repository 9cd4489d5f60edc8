// What a host needs to fit the simulation into its frames: their time and their axes.

#include <cmath>
#include <limits>

#include "capi/arguments.hpp"
#include "infinity/axes.hpp"
#include "infinity/pacer.hpp"

using namespace infinity;
using namespace infinity::capi;

namespace {

static_assert(static_cast<int>(Axes::Godot) == INF_AXES_GODOT, "the axes are numbered alike");

constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

bool is_known(std::int32_t axes) {
  return axes >= INF_AXES_UNREAL && axes <= INF_AXES_GODOT;
}

inf_vec3 convert(Vec3 (*conversion)(Axes, Vec3), std::int32_t axes, inf_vec3 vector) {
  if (!is_known(axes)) return {no_number, no_number, no_number};
  return to_c(conversion(static_cast<Axes>(axes), from_c(vector)));
}

}  // namespace

inf_status inf_pacer_advance(inf_pacer* pacer, double frame_seconds, uint32_t* ticks) {
  constexpr std::uint32_t highest_rate = 1000;
  if (pacer == nullptr || ticks == nullptr || pacer->size < sizeof *pacer) return INF_BAD_ARGUMENT;
  const bool is_valid = pacer->tick_rate > 0 && pacer->tick_rate <= highest_rate && pacer->alpha >= 0 &&
                        pacer->alpha < 1 && frame_seconds >= 0 && std::isfinite(frame_seconds);
  if (!is_valid) return INF_BAD_ARGUMENT;
  Pacer state{static_cast<int>(pacer->tick_rate),
              static_cast<std::uint32_t>(std::min<std::uint64_t>(pacer->most_ticks, UINT32_MAX)),
              pacer->alpha};
  *ticks = advance(state, frame_seconds);
  pacer->alpha = state.alpha;
  return INF_OK;
}

inf_vec3 inf_point_to_host(int32_t axes, inf_vec3 point) {
  return convert(point_to_host, axes, point);
}

inf_vec3 inf_point_from_host(int32_t axes, inf_vec3 point) {
  return convert(point_from_host, axes, point);
}

inf_vec3 inf_direction_to_host(int32_t axes, inf_vec3 direction) {
  return convert(direction_to_host, axes, direction);
}

inf_vec3 inf_direction_from_host(int32_t axes, inf_vec3 direction) {
  return convert(direction_from_host, axes, direction);
}

double inf_yaw_to_host(int32_t axes, double yaw) {
  return is_known(axes) ? yaw_to_host(static_cast<Axes>(axes), yaw) : no_number;
}

double inf_yaw_from_host(int32_t axes, double yaw) {
  return is_known(axes) ? yaw_from_host(static_cast<Axes>(axes), yaw) : no_number;
}

#include "capi/arguments.hpp"
#include "capi/context.hpp"

namespace infinity::capi {
namespace {

/// A query that finds nothing may have been refused.
void require_answered(const Match& match) {
  require_taken(match, match.input_error().fault == InputFault::None);
}

}  // namespace
}  // namespace infinity::capi

using namespace infinity;
using namespace infinity::capi;

inf_status inf_level_trace(inf_context* context, inf_match match, const inf_vec3* from, const inf_vec3* to,
                           inf_trace_hit* hit) {
  return with_match(context, match, [&](const HeldMatch& held) {
    const std::optional<TraceHit> found =
        held.match.trace(from_c(*required(from, "from")), from_c(*required(to, "to")));
    require_answered(held.match);
    const TraceHit view = found.value_or(TraceHit{});
    write_struct(hit,
                 {.found = found.has_value(),
                  .at = to_c(view.at),
                  .normal = to_c(view.normal),
                  .distance = view.distance,
                  .box = to_c(view.box)},
                 "hit");
  });
}

inf_status inf_level_route(inf_context* context, inf_match match, const char* character, const inf_vec3* from,
                           const inf_vec3* to, inf_vec3* points, uint32_t capacity, uint32_t* count) {
  return with_match(context, match, [&](const HeldMatch& held) {
    if (capacity > 0) required(points, "points");
    const std::vector<Vec3> route = held.match.route(
        required(character, "character"), from_c(*required(from, "from")), from_c(*required(to, "to")));
    require_answered(held.match);
    *required(count, "count") = static_cast<std::uint32_t>(route.size());
    for (std::uint32_t i = 0; i < std::min(*count, capacity); ++i) points[i] = to_c(route[i]);
  });
}

inf_status inf_box_set_solid(inf_context* context, inf_match match, const char* box, int32_t solid) {
  return with_match(context, match, [&](HeldMatch& held) {
    if (solid < INF_SOLID_OPEN || solid > INF_SOLID_BY_GUARD)
      refuse_argument("solid", "must be INF_SOLID_OPEN, INF_SOLID_SHUT or INF_SOLID_BY_GUARD");
    const auto forced = solid == INF_SOLID_BY_GUARD ? std::nullopt : std::optional(solid == INF_SOLID_SHUT);
    require_taken(held.match, held.match.set_solid(required(box, "box"), forced));
  });
}

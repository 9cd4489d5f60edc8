// What a host asks of a match's level, and does to it.

#include "engine/combat/named_boxes.hpp"
#include "engine/sim/input_check.hpp"
#include "engine/sim/match_parts.hpp"

namespace infinity {
namespace {

bool are_in_reach(const InputCheck& check, Vec3 from, Vec3 to) {
  const auto is_near = [](Vec3 at) {
    return is_sane(at) && overlaps(padded({{}, {}}, farthest_query), {at, at});
  };
  return check.has_level() && check.require(is_near(from), InputCheck::Cause::OutOfReach, "from") &&
         check.require(is_near(to), InputCheck::Cause::OutOfReach, "to");
}

}  // namespace

std::optional<TraceHit> Match::trace(Vec3 from, Vec3 to) const {
  if (!are_in_reach(parts_->input_check(), from, to)) return std::nullopt;
  const World world = parts_->simulation.world_as_is();
  const std::optional<SurfaceHit> hit = world.collision.trace(from, to);
  if (!hit) return std::nullopt;
  const Vec3 at = from + unit_or(to - from, Vec3{}) * hit->distance;
  const std::int32_t box = box_near(world, at, 0);
  return TraceHit{at, hit->normal, hit->distance,
                  box == none ? std::string_view() : world.model.objectives.boxes[box].name};
}

std::vector<Vec3> Match::route(std::string_view character, Vec3 from, Vec3 to) const {
  const InputCheck check = parts_->input_check();
  const TypeIndex walker = check.character(character);
  if (walker == none || !are_in_reach(check, from, to)) return {};
  return parts_->simulation.route({walker, from, to});
}

bool Match::set_solid(std::string_view box, std::optional<bool> solid) {
  const InputCheck check = parts_->input_check();
  const std::int32_t index = index_named(parts_->simulation.model().objectives.boxes, box);
  if (!check.has_level() || !check.require(index != none, InputCheck::Cause::UnknownBox, box)) return false;
  parts_->inputs.boxes.push_back({index, solid});
  return true;
}

}  // namespace infinity

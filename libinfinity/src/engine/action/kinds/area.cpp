#include "engine/action/kinds/kinds.hpp"
#include "engine/brain/beliefs.hpp"
#include "engine/brain/line_of_fire.hpp"
#include "engine/brain/reflexes.hpp"
#include "engine/core/trigonometry.hpp"

namespace infinity {
namespace {

/// Whom it follows, if anyone.
LifeId carrier_of(const Use& use) {
  if (!use.spec.follows) return {};
  if (use.spec.at == AreaPlace::Self) return life_of(use.world.state, use.slot);
  return living(use.world.state, use.status.target) != nullptr ? use.status.target : LifeId{};
}

/// On its target, or as near to that as its range allows. Without one, where its aim meets the level.
Vec3 aimed_place(const Use& use) {
  const Model& model = use.world.model;
  const double range = range_of(use.spec, use.status);
  const Combatant* real = living(use.world.state, use.status.target);
  const Combatant* target = believed(use.world, use.self, real);
  if (target != real) use.status.target = {};  // it cannot follow one who is out of sight
  if (target != nullptr) {
    const Vec3 own = center_of(model, use.self);
    Capsule body = capsule_of(model, *target);
    body.feet = expected_of(use.world, use.self, *target).position;
    if (gap_from(own, body) <= range) return center_of(body);
    use.status.target = {};
    return own + unit_or(center_of(body) - own, Vec3{}) * range;
  }
  const auto wall = use.world.collision.trace(use.eye(), use.eye() + use.status.direction * range);
  return use.eye() + use.status.direction * (wall ? std::max(wall->distance - surface_standoff, 0.0) : range);
}

}  // namespace

[[gnu::noinline]] void place_area(const Use& use) {
  const Vec3 own = center_of(use.world.model, use.self);
  use.status.anchor = use.spec.at == AreaPlace::Self ? own : aimed_place(use);
  use.status.direction = with_z(unit_or(xy(use.status.anchor - own), direction_of(use.self.body.yaw)), 0);
}

[[gnu::noinline]] void follow_with_area(const Use& use) {
  const Combatant* carrier = living(use.world.state, carrier_of(use));
  if (carrier == nullptr) return;
  use.status.anchor = center_of(use.world.model, *carrier);
  use.status.direction = with_z(direction_of(carrier->body.yaw), 0);
}

void release_area(const Use& use, Time at) {
  const Clock& clock = use.world.model.clock;
  at = std::max(at, use.world.now() - one_tick);  // however overdue a stored windup is
  std::vector<Area>& areas = use.world.state.areas;
  const Area area{.owner = use.slot,
                  .action = use.index,
                  .carrier = carrier_of(use),
                  .center = use.status.anchor,
                  .heading = xy(use.status.direction),
                  .pulse_due = at + clock.duration(use.spec.every),
                  .ends = at + clock.duration(use.spec.duration)};
  use.world.events.add_detail(
      {TickDetail::Kind::AreaRelease, use.slot, use.index, 0, area.center, use.status.direction});
  if (use.spec.every == 0) return areas.push_back(area);
  // As with an effect, using an aura again restarts its time but not its pulse.
  for (Area& aura : areas) {
    if (aura.owner != area.owner || aura.action != area.action || aura.carrier != area.carrier) continue;
    if (aura.carrier.slot == none || aura.ends <= at) continue;
    aura.ends = area.ends;
    aura.scored = false;
    return;
  }
  make_room_in(areas, use);
  areas.push_back(area);
}

}  // namespace infinity

#include "engine/combat/areas.hpp"

#include "engine/combat/attack.hpp"
#include "engine/combat/effects.hpp"
#include "engine/combat/impacts.hpp"
#include "engine/combat/named_boxes.hpp"
#include "engine/core/trigonometry.hpp"

namespace infinity {
namespace {

bool is_affected(const Attack& attack, const BodyEntry& body) {
  const Affects affects = attack.spec().affects;
  return affects == Affects::All || (affects == Affects::Allies) == (body.team == attack.owner().team);
}

void pulse(Attack& attack, Area& area) {
  const ActionSpec& spec = attack.spec();
  if (logs_impacts(attack)) log_burst(attack, area.center);
  attack.for_each_body_round(area.center, spec.radius, [&](const BodyEntry& body, double distance) {
    const Vec2 offset = xy(body.capsule.feet - area.center);
    const double angle = degrees_of({dot(area.heading, offset), cross(area.heading, offset)});
    if (is_affected(attack, body) && std::abs(angle) <= spec.arc && attack.shows(body, area.center, false))
      attack.land(body, 0, false, distance);
  });
  if (has_named_boxes(attack.world()) && spec.affects != Affects::Allies)
    splash_boxes(attack, area.center, spec.radius, 0, area.heading);
  attack.keep_nearest();
  attack.score_once(area.scored);
}

/// Returns whether it stays.
bool advance_area(World& world, Area& area, std::vector<Hit>& hits) {
  if (area.carrier.slot != none) {
    const Combatant* carrier = living(world.state, area.carrier);
    if (carrier == nullptr) return false;
    area.center = center_of(world.model, *carrier);
    area.heading = direction_of(carrier->body.yaw);
  }
  const Time every =
      world.model.clock.duration(action_of(world.model, world.state, area.owner, area.action).every);
  for (; next_pulse(area) <= world.now(); area.pulse_due += every) {
    Attack attack(world, area.owner, area.action, hits, next_pulse(area));
    pulse(attack, area);
    if (every == 0) return false;
  }
  return area.ends > world.now();
}

}  // namespace

[[gnu::noinline]] void pulse_areas(World& world, std::vector<Hit>& hits) {
  std::vector<Area>& areas = world.state.areas;
  auto kept = areas.begin();
  for (Area& area : areas) {
    if (advance_area(world, area, hits)) *kept++ = area;
  }
  areas.erase(kept, areas.end());
}

}  // namespace infinity

#include "engine/brain/tasks/go_to.hpp"

#include <tuple>
#include <utility>

#include "engine/brain/steering.hpp"
#include "engine/brain/tasks/travel.hpp"
#include "engine/brain/values.hpp"
#include "engine/navigation/navigator.hpp"

namespace infinity {
namespace {

/// The task's score with the walker standing at a place; nothing if `where` fails there.
std::optional<double> score_at(const task::GoTo& go, Turn& turn, const StandingPlace& place) {
  Vec3& position = turn.world.state.roster[turn.senses.slot()].body.position;
  const Vec3 real = std::exchange(position, place.feet);
  const Senses there = turn.senses.after_walking(place.walk);
  std::optional<double> score;
  if (sensed_value(there, go.where).value_or(0) != 0) score = sensed_value(there, go.score).value_or(0);
  position = real;
  return score;
}

/// Of equal scores, the shortest walk wins.
std::optional<Vec3> best_place(const task::GoTo& go, Turn& turn, Vec3 center) {
  const World& world = turn.world;
  const Combatant& self = turn.senses.self();
  const PlacesQuery query{self.type, capsule_of(world.model, self), turn.senses.stats().step_height, center,
                          go.range};
  std::optional<Vec3> best;
  std::tuple<double, double> best_merit;
  const auto weigh = [&](const StandingPlace& place) {
    const std::optional<double> score = score_at(go, turn, place);
    if (!score || (best && std::tuple(*score, -place.walk) <= best_merit)) return;
    best = place.feet;
    best_merit = {*score, -place.walk};
  };
  if (length(self.body.position - center) <= go.range) weigh({self.body.position});
  StandingPlaces buffer;
  for (const StandingPlace& place : world.navigator != nullptr
                                        ? world.navigator->places(world.collision, query, buffer)
                                        : places_by_traces(world.collision, nullptr, query, buffer))
    weigh(place);
  return best;
}

/// The memory's step is 1 while it has a place.
void go_to_best(const task::GoTo& go, Turn& turn, TaskMemory& memory) {
  const Senses& senses = turn.senses;
  const Combatant* anchor = go.around_target != 0 ? senses.target() : &senses.self();
  if (anchor == nullptr) return turn.move({});
  if (turn.world.now() >= memory.due) {
    memory.due = next_due(memory.due, turn.world.model.clock.duration(go.every), turn.world.now());
    const std::optional<Vec3> place = best_place(go, turn, anchor->body.position);
    memory.step = place ? 1 : 0;
    memory.point = xy(place.value_or(Vec3{}));
    memory.height = place.value_or(Vec3{}).z;
  }
  if (memory.step == 0) return turn.move({});
  // To stop short of the place could leave it just outside the cover that it came for.
  const Vec3 feet = senses.self().body.position;
  const bool must_go_on = length(memory.point - xy(feet)) <= go.stop && !score_at(go, turn, {feet});
  walk_to(turn, with_z(memory.point, memory.height), must_go_on ? std::min(go.stop, 5.0) : go.stop);
}

}  // namespace

[[gnu::noinline]] void walk_to(Turn& turn, Vec3 goal, double stop, bool any_height) {
  const Body& body = turn.senses.self().body;
  const Vec2 way = xy(goal - body.position);
  // A fast walker could step over the circle for ever.
  const double reach = std::max(stop, length(xy(body.velocity)) * turn.world.model.clock.dt());
  if ((length(way) <= reach || is_kept_from(turn, xy(goal))) && (any_height || !is_other_floor(turn, goal.z)))
    return turn.move({}, true);
  turn.move(way_to(turn, goal, way, any_height));
  turn.avoidance = Avoidance::All;
  if (!turn.intent.yaw && turn.intent.move != Vec2{}) turn.intent.yaw = degrees_of(turn.intent.move);
}

[[gnu::noinline]] void run_task(const task::GoTo& go, Turn& turn, TaskMemory& memory) {
  using Place = task::GoTo::Place;
  const Combatant& self = turn.senses.self();
  switch (go.place) {
    case Place::Best: return go_to_best(go, turn, memory);
    case Place::Home: return walk_to(turn, self.aware.home, go.stop);
    case Place::Point:
      return walk_to(turn, with_z(go.ground, go.z.value_or(self.body.position.z)), go.stop, !go.z);
    case Place::Zone: {
      const Zone& zone = turn.world.model.objectives.zones[go.zone];
      // Half way in, so that a squad has room and nobody is jostled out.
      return walk_to(turn, with_z(zone.center, zone.height.value_or(self.body.position.z)),
                     std::max(go.stop, zone.radius / 2), !zone.height);
    }
    case Place::Noise:
      if (self.aware.heard != long_ago) return walk_to(turn, self.aware.noise, go.stop);
      break;
    case Place::LastKnown:
      if (const Combatant* target = turn.senses.target())
        return walk_to(turn, target->body.position, go.stop);
      break;
  }
  turn.move({});
}

}  // namespace infinity

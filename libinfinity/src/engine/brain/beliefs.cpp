#include "engine/brain/beliefs.hpp"

#include <algorithm>

namespace infinity {

const Belief* belief_about(const State& state, const Combatant& self, const Combatant& other) {
  if (!other.alive) return nullptr;
  const LifeId life{slot_of(state, other), other.generation};
  const std::vector<Belief>& beliefs = self.aware.beliefs;
  const auto found =
      std::find_if(beliefs.begin(), beliefs.end(), [&](const Belief& belief) { return belief.who == life; });
  return found == beliefs.end() ? nullptr : &*found;
}

[[gnu::noinline]] const Combatant* recall(const World& world, const Combatant& self, const Combatant& other) {
  const Belief* belief = belief_about(world.state, self, other);
  if (belief == nullptr) return nullptr;
  const Combatant& real = world.state.roster[belief->who.slot];
  if (self.aware.has_in_sight(*belief)) return &real;
  Combatant& image = (*world.images)[belief->who.slot];
  if (!image.present || image.generation != real.generation) {
    // Only what cannot change within a life is taken from the real one.
    image.alive = image.present = true;
    image.generation = real.generation;
    image.team = real.team;
    image.type = real.type;
    image.name = real.name;
    image.actions.clear();
    for (const ActionSpec& spec : type_of(world.model, real).actions)
      image.actions.push_back(fresh_status(spec));
  }
  image.rank = real.rank;
  image.body = {.position = belief->position, .yaw = belief->yaw, .grounded = belief->grounded};
  image.health = belief->health;
  image.mind.state = image.mind.opening_state = belief->state;
  return &image;
}

[[gnu::noinline]] int count_within(const World& world, const Combatant& self, const Combatant& around,
                                   bool allies, double range) {
  if (range < 0) return 0;
  const Vec3 center = center_of(world.model, around);
  const double limit = range * range;
  const bool perceives = type_of(world.model, self).senses.perception.has_value();
  int count = 0;
  const auto add = [&](TeamIndex team, std::int32_t rank, Vec3 at) {
    if ((team == around.team) == allies && rank != around.rank && length_squared(at - center) <= limit)
      ++count;
  };
  world.bodies.for_each_within(
      center, range, perceives ? Sought{self.team, true} : Sought{},
      [&](const BodyEntry& entry) { add(entry.team, entry.rank, center_of(entry.capsule)); });
  for (const Belief& belief : self.aware.beliefs) {
    if (const Combatant* other = living(world.state, belief.who))
      add(other->team, other->rank,
          belief.position + Vec3{0, 0, type_of(world.model, *other).stats.half_height});
  }
  return count;
}

bool remembers_noise(const World& world, const Combatant& self) {
  const std::optional<Perception>& perception = type_of(world.model, self).senses.perception;
  return perception && self.aware.heard != long_ago &&
         time_of(world.state.tick - self.aware.heard) <= world.model.clock.duration(perception->memory);
}

}  // namespace infinity

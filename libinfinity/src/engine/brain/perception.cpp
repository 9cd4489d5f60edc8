#include "engine/brain/perception.hpp"

#include <algorithm>
#include <array>

#include "engine/brain/belief_list.hpp"
#include "engine/brain/beliefs.hpp"
#include "engine/brain/candidates.hpp"
#include "engine/brain/line_of_fire.hpp"
#include "engine/core/prefetch.hpp"

namespace infinity {
namespace {

using Nearest = std::array<Candidate, most_beliefs>;

constexpr std::size_t least_attention = 4;

/// How many enemies one look takes in, and how many teammates it listens to. In a large fight that shrinks,
/// so that the work of all stays linear.
std::size_t attention_among(std::size_t present) {
  constexpr std::size_t small_fight = 200;
  return std::clamp<std::size_t>(most_beliefs * small_fight / present, least_attention, most_beliefs);
}

/// The nearest teammates or enemies within `range` that pass, nearest first. Those who fail take up no room,
/// so where they are changes nothing.
template <class Test>
std::span<const Candidate> nearest_passing(const Lookout& lookout, bool allies, double range, Nearest& buffer,
                                           Test passes) {
  const Combatant& self = lookout.self;
  const State& state = lookout.world.state;
  const std::size_t room = attention_among(state.by_name.size());
  std::size_t count = 0;
  double limit = range * range;
  lookout.world.bodies.for_each_nearest(
      lookout.center, limit, {self.team, allies}, [&](const BodyEntry& entry) {
        if (entry.rank == self.rank) return;
        const Candidate found{entry.slot, entry.rank,
                              length_squared(center_of(entry.capsule) - lookout.center)};
        if (found.distance_squared > limit || (count == room && !is_nearer(found, buffer[room - 1])) ||
            !passes(entry))
          return;
        count = std::min(count + 1, room);
        std::size_t place = count - 1;
        for (; place > 0 && is_nearer(found, buffer[place - 1]); --place) buffer[place] = buffer[place - 1];
        buffer[place] = found;
        if (count == room) limit = buffer[room - 1].distance_squared;
      });
  return std::span(buffer).first(count);
}

bool is_in_view(const Lookout& lookout, const Capsule& body) {
  const World& world = lookout.world;
  return lookout.has_in_range(center_of(body)) && lookout.faces(center_of(body)) &&
         part_in_sight(world, lookout.self, eye_of(world.model, lookout.self), body);
}

std::span<const Candidate> enemies_in_view(const Lookout& lookout, Nearest& buffer) {
  return nearest_passing(lookout, false, lookout.stats.sight_range, buffer,
                         [&](const BodyEntry& entry) { return is_in_view(lookout, entry.capsule); });
}

Belief impression_of(const State& state, Slot slot) {
  const Combatant& other = state.roster[slot];
  return {.who = life_of(state, slot),
          .position = other.body.position,
          .yaw = other.body.yaw,
          .health = other.health,
          .state = other.mind.state,
          .grounded = other.body.grounded};
}

void behold(const State& state, Combatant& self, Slot other) {
  learn(self, impression_of(state, other), state.tick).seen = self.aware.sighted = state.tick;
}

/// Each looks at its own offset in the period, so that a crowd does not search in one tick.
void look(const Lookout& lookout, Combatant& self, const Perception& perception) {
  const World& world = lookout.world;
  const Time period = world.model.clock.duration(perception.every);
  const auto offset = static_cast<Time>(self.random.key % static_cast<std::uint64_t>(period));
  self.aware.look_due = next_due(-offset, period, world.now());
  self.aware.looked = world.state.tick;
  Nearest buffer;
  const std::span<const Candidate> enemies = enemies_in_view(lookout, buffer);
  // The nearest come last, so that they are kept if there is no room for all.
  for (std::size_t left = enemies.size(); left > 0; --left) behold(world.state, self, enemies[left - 1].slot);
}

void use_own_senses(World& world, Combatant& self, const Perception& perception) {
  const State& state = world.state;
  Awareness& aware = self.aware;
  const Time memory = world.model.clock.duration(perception.memory);
  const Combatant* enemy = living(state, self.mind.target);
  const bool is_hurt = self.wound.tick == state.tick - 1;
  const bool is_due = world.now() >= aware.look_due;
  const bool has_dead_target = self.mind.target.slot != none && enemy == nullptr;
  if (is_due || is_hurt || has_dead_target || time_of(state.tick - aware.oldest) > memory)
    forget(state, aware, memory);
  const bool has_enemy = enemy != nullptr && enemy->team != self.team;
  Belief* target = has_enemy ? belief_about_target(self) : nullptr;
  const bool looks = is_due || has_dead_target || (has_enemy && target == nullptr);
  // Its eyes follow a target in every tick for as long as they can.
  const bool follows = target != nullptr && (aware.has_in_sight(*target) || looks);
  aware.updated = state.tick;

  const Lookout lookout(world, self);
  if (follows && is_in_view(lookout, capsule_of(world.model, *enemy))) {
    *target = impression_of(state, self.mind.target.slot);
    target->sensed = target->seen = aware.sighted = state.tick;
  }
  if (looks) look(lookout, self, perception);
  // A choice of target waits for the next look, which shows the others as they are.
  if (!looks) self.mind.retarget_due = std::max(self.mind.retarget_due, aware.look_due);

  const Combatant* attacker = is_hurt ? living(state, self.wound.by) : nullptr;
  if (attacker != nullptr && attacker->team != self.team)
    learn(self, impression_of(state, self.wound.by.slot), state.tick);
  if (looks || is_hurt) arrange_beliefs(self);
}

/// Only what a teammate saw for itself is passed on, so no report keeps itself alive.
void ask_teammates(World& world, Combatant& self, const Perception& perception) {
  const State& state = world.state;
  const auto may_have_news = [&](const BodyEntry& entry) {
    const Combatant& teammate = state.roster[entry.slot];
    return teammate.aware.sighted >= teammate.aware.looked ||
           !type_of(world.model, teammate).senses.perception;
  };
  Nearest nearest;
  const auto teammates =
      nearest_passing(Lookout(world, self), true, perception.share, nearest, may_have_news);
  for (const Candidate& it : teammates) {
    const std::span theirs(state.roster[it.slot].aware.beliefs);
    prefetch_all(theirs.first(std::min(theirs.size(), least_attention + 1)));
  }
  for (const Candidate& it : teammates) {
    const Combatant& teammate = state.roster[it.slot];
    for_each_sighting(teammate.aware, [&](const Belief& belief) {
      if (living(state, belief.who) != nullptr) learn(self, belief, state.tick);
    });
    if (type_of(world.model, teammate).senses.perception) continue;
    Nearest buffer;
    for (const Candidate& enemy : enemies_in_view(Lookout(world, teammate), buffer))
      learn(self, impression_of(state, enemy.slot), state.tick);
  }
  // Otherwise no sighting has been replaced.
  if (self.aware.beliefs.size() == most_beliefs) arrange_beliefs(self);
}

}  // namespace

[[gnu::noinline]] void perceive(World& world) {
  State& state = world.state;
  const auto perception_of = [&](const Combatant& self) {
    const std::optional<Perception>& perception = type_of(world.model, self).senses.perception;
    return self.alive && perception ? &*perception : nullptr;
  };
  const auto prefetch_self = [&](Slot slot) {
    const Combatant& self = state.roster[slot];
    prefetch(&self.body);
    prefetch(&self.mind.target);
    prefetch(&self.wound);
    prefetch(&self.aware);
  };
  const auto prefetch_senses = [&](Slot slot) {
    const Combatant& self = state.roster[slot];
    const std::span beliefs(self.aware.beliefs);
    if (world.now() >= self.aware.look_due) {
      prefetch_all(beliefs);
      prefetch(&self.random);
    } else if (!beliefs.empty()) {
      prefetch(&beliefs.front().who);
      prefetch(&beliefs.front().seen);
    }
    if (self.mind.target.slot == none) return;
    prefetch(&state.roster[self.mind.target.slot].body);
    prefetch(&state.roster[self.mind.target.slot].alive);
  };
  for_each_prefetched(state.by_name, prefetch_self, prefetch_senses, [&](Slot slot) {
    Combatant& self = state.roster[slot];
    if (const Perception* perception = perception_of(self)) use_own_senses(world, self, *perception);
  });
  for (const Slot slot : state.by_name) {
    Combatant& self = state.roster[slot];
    if (self.aware.looked != state.tick) continue;
    if (const Perception* perception = perception_of(self); perception != nullptr && perception->share > 0)
      ask_teammates(world, self, *perception);
  }
}

[[gnu::noinline]] void make_noise(World& world, Slot by, Vec3 at, double loudness, Ticks from) {
  const double furthest = world.model.longest_hearing * loudness;
  if (furthest == 0) return;
  const TeamIndex team = by == none ? none : world.state.roster[by].team;
  world.bodies.for_each_within(at, furthest, {team}, [&](const BodyEntry& entry) {
    const double squared = length_squared(at - entry.capsule.feet);
    if (squared > furthest * furthest) return;
    Combatant& listener = world.state.roster[entry.slot];
    const std::optional<Perception>& perception = type_of(world.model, listener).senses.perception;
    const double range = perception ? perception->hearing * loudness : 0;
    Awareness& aware = listener.aware;
    // Of the sounds of one tick it heeds the nearest.
    if (range == 0 || squared > range * range ||
        (aware.heard == from && length_squared(aware.noise - entry.capsule.feet) <= squared))
      return;
    aware.heard = from;
    aware.noise = at;
  });
}

[[gnu::noinline]] bool keeps_in_view(const World& world, const Combatant& self, const Combatant& other) {
  const Belief* belief = belief_about(world.state, self, other);
  return belief != nullptr && is_sighting(self.aware, *belief) &&
         (self.aware.has_in_sight(*belief) ||
          is_in_view(Lookout(world, self), capsule_of(world.model, other)));
}

void reset_awareness(const Model& model, Combatant& self) {
  Awareness& aware = self.aware;
  aware.beliefs.clear();
  aware.oldest = aware.updated = 0;
  aware.look_due = 0;
  aware.looked = aware.sighted = aware.heard = long_ago;
  aware.tracked = {};
  if (type_of(model, self).senses.keeps_home) aware.home = self.body.position;
}

void prepare_senses(const Model& model, State& state, std::vector<Combatant>& images) {
  std::size_t most_actions = 0;
  for (const CharacterType& type : model.types) most_actions = std::max(most_actions, type.actions.size());
  images.resize(state.roster.size());
  for (std::size_t slot = 0; slot < images.size(); ++slot) {
    Combatant& self = state.roster[slot];
    if (type_of(model, self).senses.perception) self.aware.beliefs.reserve(most_beliefs);
    images[slot].present = false;
    images[slot].name.reserve(self.name.size());
    images[slot].actions.reserve(most_actions);
  }
}

}  // namespace infinity

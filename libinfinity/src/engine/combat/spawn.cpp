#include "engine/combat/spawn.hpp"

#include <algorithm>

#include "engine/brain/host.hpp"
#include "engine/brain/perception.hpp"
#include "engine/brain/transitions.hpp"
#include "engine/collision/level.hpp"
#include "engine/combat/kits.hpp"
#include "engine/combat/stacks.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/movement/move_router.hpp"
#include "engine/movement/placement.hpp"
#include "engine/navigation/main_ground.hpp"
#include "engine/spatial/body_queries.hpp"
#include "engine/state/kit_stats.hpp"

namespace infinity {
namespace {

constexpr int spawn_attempts = 16;

std::size_t most_tasks_at_once(const Brain& brain) {
  std::size_t most = 0;
  for (const BrainState& state : brain.states) {
    most = std::max(most, state.tasks.size());
    for (const Pattern& pattern : state.patterns)
      most = std::max(most, state.pattern_memory + pattern.tasks.size());
  }
  return most;
}

Start start_of(const World& world, const Combatant& self) {
  if (self.member == none) return {.at = self.home, .yaw = self.home_yaw};
  return world.model.members[self.member].start[world.state.swapped ? 1 : 0];
}

/// Draws places of the main ground until the capsule stands on one. The loader has checked that there are
/// any.
Vec3 draw_anywhere(World& world, Combatant& self) {
  const NavMesh& mesh = *world.model.spawn_mesh;
  const Stats& stats = type_of(world.model, self).stats;
  Capsule capsule = capsule_of(world.model, self);
  for (int attempt = 0; attempt < spawn_attempts; ++attempt) {
    const Vec3 place = place_at(mesh.main_ground(), draw_uniform(self.random, Purpose::Spawn));
    // On a slope or a stair, a capsule rests above the point under its axis.
    for (const double lift : {0.0, stats.radius}) {
      capsule.feet = place + Vec3{0, 0, lift};
      if (!fits(world.collision, capsule)) continue;
      capsule.feet = ground_below(world.collision, capsule, unlimited).value_or(place);
      if (place.z - capsule.feet.z <= mesh.build().height &&
          stands_on_ground(world.collision, capsule, stats))
        return capsule.feet;
    }
  }
  return nearest_free_place(world.collision, *world.model.level, capsule).value_or(capsule.feet);
}

/// Draws places until one is free and has ground under it; failing that, takes the free place nearest the
/// centre.
Vec3 draw_place(World& world, Combatant& self, std::span<const SpawnArea> areas) {
  const Level& level = *world.model.level;
  const double pick = draw_uniform(self.random, Purpose::Spawn) * static_cast<double>(areas.size());
  const SpawnArea& area = areas[static_cast<std::size_t>(pick)];
  if (area.anywhere) return draw_anywhere(world, self);
  Capsule capsule = capsule_of(world.model, self);
  for (int attempt = 0; attempt < (area.radius > 0 ? spawn_attempts : 1); ++attempt) {
    const Vec2 point = xy(area.at) + draw_in_disc(self.random, Purpose::Spawn) * area.radius;
    for (const double lift : {0.0, type_of(world.model, self).stats.step_height}) {
      capsule.feet = with_z(point, area.at.z + lift);
      if (!fits(world.collision, capsule)) continue;
      const double depth = capsule.feet.z - level.bounds().low.z + 1;
      if (const auto feet = ground_below(world.collision, capsule, depth)) return *feet;
      break;
    }
  }
  capsule.feet = area.at;
  return nearest_free_place(world.collision, level, capsule).value_or(area.at);
}

void begin_life(World& world, Slot slot, Ticks born) {
  Combatant& self = world.state.roster[slot];
  const CharacterType& type = type_of(world.model, self);
  const Start start = start_of(world, self);
  self.body = {.position =
                   start.at ? *start.at : draw_place(world, self, world.model.teams[start.areas].spawn)};
  if (start.at && !world.state.boxes.empty()) {  // a door may have shut on the place
    self.body.position =
        nearest_free_place(world.collision, *world.model.level, capsule_of(world.model, self))
            .value_or(*start.at);
  }
  self.body.grounded = stands_on_ground(world.collision, capsule_of(world.model, self), type.stats);
  self.alive = true;
  ++self.generation;
  self.health = type.stats.health;
  self.born = born;
  self.respawn_at = never;
  self.wound = {};
  if (world.kits != nullptr) reset_kit(world.model, self);
  for (std::size_t i = 0; i < type.actions.size(); ++i) self.actions[i] = fresh_status(type.actions[i]);
}

double starting_yaw(const World& world, const Combatant& self) {
  if (const auto yaw = start_of(world, self).yaw) return wrap_degrees(*yaw);
  const Slot enemy = nearest_enemy(world.bodies, center_of(world.model, self), self.team, unlimited,
                                   [](const BodyEntry& /*entry*/) { return true; });
  return enemy == none ? 0 : degrees_of(xy(world.state.roster[enemy].body.position - self.body.position));
}

}  // namespace

void enlist(const Model& model, State& state, Slot slot, std::string_view name, TypeIndex type,
            TeamIndex team) {
  const Combatant blank;
  const CharacterType& character = model.types[type];
  Combatant& self = state.roster[slot];
  const std::uint32_t generation = self.generation;
  self = blank;  // copying, unlike moving, keeps the vectors' memory
  self.generation = generation;
  self.present = true;
  self.name = name;
  self.type = type;
  self.team = team;
  self.random = random_streams(state.seed, name);
  self.mind.phase = draw_uniform(self.random, Purpose::Phase) * (20 * std::numbers::pi);
  self.mind.states.resize(character.brain.states.size());
  self.kit.effect_ticks.resize(model.kits.effects.size());
  for (const BrainState& each : character.brain.states)
    self.mind.parents.resize(std::max(self.mind.parents.size(), each.depth()));
  // One that has yet to enter the match is in a leaf too.
  while (!character.brain.states[self.mind.state].children.empty()) ++self.mind.state;
  self.mind.tokens.resize(character.brain.tokens.size());
  self.mind.tasks.resize(most_tasks_at_once(character.brain));
  if (model.registry) self.mind.host_bytes.resize(host_bytes_of(character.brain, self.mind.tasks.size()));
  self.actions.resize(character.actions.size());
  if (model.kits.in_use) reset_kit(model, self);
  self.history.resize(character.history.length);
  self.aware.trail.resize(character.senses.trail.length);
}

void rank_by_name(State& state) {
  for (std::size_t i = 0; i < state.by_name.size(); ++i) {
    state.roster[state.by_name[i]].rank = static_cast<std::int32_t>(i);
  }
}

[[gnu::noinline]] void make_present(World& world, std::span<const Slot> slots) {
  State& state = world.state;
  const auto comes_before = [&](Slot a, Slot b) { return state.roster[a].name < state.roster[b].name; };
  for (const Slot slot : slots) {
    state.roster[slot].present = true;
    state.by_name.insert(std::lower_bound(state.by_name.begin(), state.by_name.end(), slot, comes_before),
                         slot);
  }
  rank_by_name(state);
  world.bodies.reset(world.model, state);
}

void spawn(World& world, std::span<const Slot> slots, Ticks born) {
  for (const Slot slot : slots) begin_life(world, slot, born);
  spread_stacks(world, slots);
  for (const Slot slot : slots) {
    reset_awareness(world.model, world.state.roster[slot]);
    world.bodies.update(world.state.roster[slot]);
  }
  for (const Slot slot : slots) {
    Combatant& self = world.state.roster[slot];
    self.body.yaw = starting_yaw(world, self);
    world.events.add({.kind = EventKind::Spawn, .who = slot, .at = self.body.position});
    wake_brain(world, slot);
  }
  if (world.kits != nullptr) start_kits(world, slots);
}

}  // namespace infinity

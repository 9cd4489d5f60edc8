#include "tools/replay/state_details.hpp"

#include <algorithm>
#include <cmath>

#include "engine/brain/match_facts.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/state/kit_stats.hpp"

namespace infinity {
namespace {

/// A pool that regenerates would otherwise be stored in every tick.
constexpr double pool_steps = 100;

double detail_tick(Time time) {
  return time >= never ? -1 : static_cast<double>(first_tick_from(time));
}

struct DetailGatherer {
  const Model& model;
  const State& state;
  std::span<const std::int32_t> who;
  DetailValues values;

  void append(const DetailKey& key, std::initializer_list<double> numbers) {
    std::ranges::copy(detail_values(numbers), std::back_inserter(values[key]));
  }

  void add(Slot slot, DetailKind kind, std::int32_t index, std::initializer_list<double> numbers) {
    if (who[slot] != none) append({who[slot], kind, index}, numbers);
  }

  void add_limits(Slot slot, const Combatant& self, const CharacterType& type) {
    const Stats& now = stats_of(model, self);
    const Stats& written = type.brain.states[self.mind.state].stats;
    if (now.health == type.stats.health && now.sight_range == written.sight_range &&
        now.sight_angle == written.sight_angle)
      return;
    add(slot, DetailKind::Limits, 0,
        {100 * now.health, now.sight_range < unlimited ? now.sight_range : 0, now.sight_angle});
  }

  void add_kit(Slot slot, const Combatant& self, const CharacterType& type) {
    add_limits(slot, self, type);
    for (std::int32_t pool = 0; pool < std::ssize(self.kit.pools); ++pool) {
      const double most = pool_max(model, self, type.kit.pools[pool].name);
      // A power of ten, so that the round amounts of costs and hits stay exact.
      double step = 0.01;
      while (10 * step * pool_steps <= most + 1e-6) step *= 10;
      const double amount = self.kit.pools[pool].amount;
      add(slot, DetailKind::Pool, pool,
          {100 * (amount >= most ? amount : std::floor(amount / step + 1e-6) * step), 100 * most});
    }
    std::map<EffectIndex, std::pair<double, Time>> effects;  // the copies of several sources are shown as one
    for (const ActiveEffect& active : self.kit.effects) {
      auto& [stacks, ends] = effects[active.effect];
      stacks += active.stacks;
      ends = std::max(ends, active.ends);
    }
    for (const auto& [effect, it] : effects)
      add(slot, DetailKind::Effects, 0, {static_cast<double>(effect), it.first, detail_tick(it.second)});
    for (const TokenClaim& claim : self.mind.tokens)
      add(slot, DetailKind::Tokens, 0, {claim.held ? 2.0 : claim.wanted_until >= state.tick ? 1.0 : 0.0});
  }

  void add_warnings(Slot slot, const Combatant& self, const CharacterType& type) {
    for (ActionIndex action = 0; action < std::ssize(self.actions); ++action) {
      const ActionStatus& status = self.actions[action];
      if (type.actions[action].kind != ActionKind::Area || status.phase != Phase::Windup) continue;
      add(slot, DetailKind::Warning, action,
          {status.anchor.x, status.anchor.y, degrees_of(xy(status.direction)), detail_tick(status.due)});
    }
  }

  void add_senses(Slot slot, const Combatant& self, const Perception& perception) {
    const Awareness& aware = self.aware;
    for (const Belief& belief : aware.beliefs) {
      if (belief.who != self.mind.target || aware.has_in_sight(belief) ||
          living(state, belief.who) == nullptr)
        continue;
      add(slot, DetailKind::Belief, 0,
          {belief.position.x, belief.position.y, static_cast<double>(belief.sensed)});
    }
    if (aware.heard != long_ago &&
        time_of(state.tick - aware.heard) <= model.clock.duration(perception.memory))
      add(slot, DetailKind::Noise, 0, {aware.noise.x, aware.noise.y, static_cast<double>(aware.heard)});
  }

  /// A straight walk is left out while it has a target, since that is nearly always its goal.
  void add_route(Slot slot, const Combatant& self) {
    const Route& route = self.mind.route;
    const bool is_followed = route.check_due > 0 && route.check_due > time_of(state.tick - 1);
    if (!is_followed || (route.count == 0 && living(state, self.mind.target) != nullptr)) return;
    const bool goes_on = route.count == route.bends.size();
    add(slot, DetailKind::Route, 0, {goes_on ? 1.0 : 0.0});
    for (const Vec2 bend : std::span(route.bends).first(route.count))
      add(slot, DetailKind::Route, 0, {bend.x, bend.y});
    if (!goes_on) add(slot, DetailKind::Route, 0, {route.goal.x, route.goal.y});
  }

  void add_combatant(Slot slot) {
    const Combatant& self = state.roster[slot];
    if (!self.alive) return;
    const CharacterType& type = type_of(model, self);
    if (model.kits.in_use) add_kit(slot, self, type);
    if ((self.running_kinds >> static_cast<unsigned>(ActionKind::Area) & 1U) != 0)
      add_warnings(slot, self, type);
    if (type.senses.perception) add_senses(slot, self, *type.senses.perception);
    add_route(slot, self);
  }

  void add_placed() {
    for (const Area& area : state.areas) {
      if (living(state, area.carrier) != nullptr) {
        add(area.owner, DetailKind::Areas, area.action,
            {static_cast<double>(who[area.carrier.slot]), 0, 0, 0});
      } else if (area.carrier.slot == none) {
        add(area.owner, DetailKind::Areas, area.action,
            {-1, area.center.x, area.center.y, degrees_of(area.heading)});
      }
    }
    for (const Barrier& barrier : state.barriers) {
      const double health = type_of(model, state.roster[barrier.owner]).actions[barrier.action].health;
      add(barrier.owner, DetailKind::Barriers, barrier.action,
          {barrier.center.x, barrier.center.y, degrees_of(barrier.heading),
           100 * (1 - barrier.damage / health)});
    }
    for (const Projectile& shot : state.projectiles) {
      if (shot.bursts_at == never) continue;
      add(shot.owner.slot, DetailKind::Fuses, shot.action,
          {shot.position.x, shot.position.y, detail_tick(shot.bursts_at)});
    }
  }

  void add_objectives(std::span<const std::vector<Reading>> goals) {
    for (std::size_t i = 0; i < state.zones.size(); ++i) {
      append({none, DetailKind::Zone, static_cast<std::int32_t>(i / model.teams.size())},
             {static_cast<double>(state.zones[i].inside)});
    }
    if (goals.empty()) return;
    Census census;
    census.take(state);
    for (std::int32_t goal = 0; goal < std::ssize(goals); ++goal) {
      for (const Reading& reading : goals[goal]) {
        append({none, DetailKind::Goal, goal},
               {std::floor(10 * match_fact({model, state, census, state.tick}, reading) + 1e-6)});
      }
    }
  }
};

}  // namespace

std::vector<std::int64_t> detail_values(std::initializer_list<double> numbers) {
  constexpr auto most = static_cast<double>(largest_detail);
  std::vector<std::int64_t> values;
  values.reserve(numbers.size());
  for (const double number : numbers)
    values.push_back(std::isnan(number) ? 0 : std::llround(std::clamp(number, -most, most)));
  return values;
}

DetailValues state_details(const Model& model, const State& state, std::span<const std::int32_t> who,
                           std::span<const std::vector<Reading>> goals) {
  DetailGatherer gatherer{model, state, who};
  for (const Slot slot : state.by_name) gatherer.add_combatant(slot);
  gatherer.add_placed();
  gatherer.add_objectives(goals);
  return std::move(gatherer.values);
}

}  // namespace infinity

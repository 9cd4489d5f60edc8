#include "engine/brain/targeting.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "engine/brain/beliefs.hpp"
#include "engine/brain/candidates.hpp"
#include "engine/brain/line_of_fire.hpp"
#include "engine/brain/target_scoring.hpp"

namespace infinity {
namespace {

/// Within a class, it switches only to a value of at most this share of its target's.
constexpr double switching_share = 0.8;

/// For `weakest`, this many enemies are all worth going for, and this many teammates may always share one.
constexpr std::size_t a_few = 3;

/// The most that one use of a weapon of its takes.
double heaviest_blow(const CharacterType& type) {
  double most = 0;
  for (const ActionIndex i : type.armament.weapons)
    most = std::max(most, type.actions[i].damage * type.actions[i].pellets * type.actions[i].burst.count);
  return most;
}

bool is_in_sight_range(const World& world, const Combatant& self, LifeId id) {
  const Combatant* other = living(world.state, id);
  if (other != nullptr && must_sense(world, self, *other)) [[unlikely]]
    return belief_about(world.state, self, *other) != nullptr;
  return other != nullptr && (stats_of(world.model, self).sight_range == unlimited ||
                              Lookout(world, self).has_in_range(center_of(world.model, *other)));
}

/// Everyone in a fight of up to 200. Beyond that it shrinks, so that the work of all stays linear.
std::size_t candidates_among(int alive) {
  return std::clamp<std::size_t>(most_candidates * most_candidates / static_cast<std::size_t>(alive), 16,
                                 most_candidates);
}

/// How good a target is by one rule. Lower is better, field by field.
struct Merit {
  bool is_whole = false;  ///< a teammate who needs no healing
  Access access = Access::Lost;
  bool is_wasteful = false;  ///< for `weakest`: teammates will finish it, or it is too far off
  double value = 0;
  double tie = 0;
  double distance_squared = 0;
  std::int32_t rank = 0;

  auto target_class() const { return std::tuple(is_whole, access, is_wasteful); }
  auto operator<=>(const Merit&) const = default;
};

/// One choice of target.
class Choice {
 public:
  Choice(const World& world, const Combatant& self) : lookout_(world, self), rule_(lookout_.stats.targeting) {
    if (rule_ == Targeting::Attacker && is_eligible(self.wound.by, false)) attacker_ = self.wound.by.slot;
    const LifeId target = self.mind.target;
    // A hit from behind reveals the attacker, so the cone does not apply.
    if (is_eligible(target, target.slot != attacker_)) current_ = target.slot;
  }

  /// Its target, if that may still be one.
  Slot current() const { return current_; }

  Slot make() {
    const int alive = lookout_.world.census.alive();
    if (current_ != none && alive == 2) return current_;
    std::array<Candidate, most_candidates> buffer;
    const std::span<Candidate> room = std::span(buffer).first(candidates_among(alive));
    if (rule_ == Targeting::Nearest || rule_ == Targeting::Attacker) {
      // Most choices end here: if the nearest is visible, nobody can be better.
      const auto nearest = nearest_candidates(lookout_, false, room.first(1));
      if (nearest.empty() && attacker_ == none) return none;
      const Slot first = attacker_ != none ? attacker_ : nearest[0].slot;
      if (alive == 2) return first;
      weigh_current();
      consider(first, true);
      if (best_.access == Access::Visible && !could_win(as_visible(first))) return best_slot_;
    }
    const auto all = nearest_candidates(lookout_, rule_ == Targeting::WeakestAlly, room);
    std::sort(all.begin(), all.end(), is_nearer);
    if (rule_ == Targeting::Weakest && !all.empty()) survey(all, room.size());
    if (rule_ == Targeting::Weakest || rule_ == Targeting::WeakestAlly) weigh_current();
    // Routes may need a mesh baked, so the hidden come second, when few of them can still win.
    for (const bool seen : {true, false}) {
      for (const Candidate& candidate : all) consider(candidate.slot, seen);
    }
    if (attacker_ != none) consider(attacker_, false);
    return best_slot_;
  }

 private:
  /// Only for one that it knows of.
  const Combatant& other(Slot slot) const {
    return *believed(lookout_.world, lookout_.self, &lookout_.world.state.roster[slot]);
  }

  void survey(std::span<const Candidate> nearest_first, std::size_t most_teammates) {
    if (heaviest_blow(type_of(lookout_.world.model, lookout_.self)) == 0) return;
    if (nearest_first.size() > a_few) {
      long_walk_squared_ = nearest_first[0].distance_squared / (switching_share * switching_share);
      long_shot_squared_ = nearest_first[a_few - 1].distance_squared;
    }
    teammates_ = nearest_candidates(lookout_, true, std::span(teammate_buffer_).first(most_teammates));
    // The order of a sum must not depend on that of the search.
    std::sort(teammates_.begin(), teammates_.end(), is_nearer);
  }

  bool is_wasteful(Slot slot, const Merit& merit) const {
    if (merit.access != Access::InReach) return merit.distance_squared > long_walk_squared_;
    if (merit.distance_squared > long_shot_squared_ &&
        stray_at(lookout_.stats, std::sqrt(merit.distance_squared)) >
            type_of(lookout_.world.model, other(slot)).stats.radius)
      return true;
    std::size_t attackers = 0;
    double damage = 0;
    for (const Candidate& teammate : teammates_) {
      if (other(teammate.slot).mind.target.slot != slot) continue;
      ++attackers;
      damage += heaviest_blow(type_of(lookout_.world.model, other(teammate.slot)));
    }
    return attackers >= a_few && damage >= other(slot).health;
  }

  void weigh_current() {
    if (current_ == none) return;
    const Combatant& target = other(current_);
    held_access_ =
        sees(lookout_, target) ? access_to_seen(lookout_, target) : access_to_hidden(lookout_, target);
    held_ = merit_of(current_);
    held_.access = class_of(held_access_);
    held_.is_wasteful = is_wasteful(current_, held_);
    best_ = held_;
    best_slot_ = current_;
  }

  bool is_eligible(LifeId id, bool needs_cone) const {
    return is_in_sight_range(lookout_.world, lookout_.self, id) &&
           (other(id.slot).team == lookout_.self.team) == (rule_ == Targeting::WeakestAlly) &&
           (!needs_cone || must_sense(lookout_.world, lookout_.self, other(id.slot)) ||
            lookout_.faces(center_of(lookout_.world.model, other(id.slot))));
  }

  /// Only `weakest` tells those in reach from the rest of the visible.
  Access class_of(Access access) const {
    return access == Access::InReach && rule_ != Targeting::Weakest ? Access::Visible : access;
  }

  /// All but the access.
  Merit merit_of(Slot slot) const {
    const Model& model = lookout_.world.model;
    const Combatant& body = other(slot);
    Merit merit{.distance_squared = length_squared(center_of(model, body) - lookout_.center),
                .rank = body.rank};
    switch (rule_) {
      case Targeting::Nearest:
      case Targeting::Attacker:
        merit.value = slot == attacker_ ? 0 : std::sqrt(merit.distance_squared);
        break;
      case Targeting::Weakest: merit.value = body.health; break;
      case Targeting::WeakestAlly:
        merit.value = body.health / stats_of(model, body).health;
        merit.is_whole = merit.value >= 1;
        merit.tie = body.health;
        break;
    }
    return merit;
  }

  Merit as_visible(Slot slot) const {
    Merit merit = merit_of(slot);
    merit.access = class_of(Access::InReach);
    return merit;
  }

  bool could_win(const Merit& merit) const {
    if (best_slot_ != none && !(merit < best_)) return false;
    return current_ == none || merit.target_class() < held_.target_class() ||
           merit.value <= switching_share * held_.value;
  }

  /// Going back to a target that it gave up must not be able to repeat because of its own walking.
  bool may_take(Slot slot, const Merit& merit, Access access) const {
    const auto& given_up = lookout_.self.mind.given_up;
    const LifeId life = life_of(lookout_.world.state, slot);
    if (current_ == none || std::find(given_up.begin(), given_up.end(), life) == given_up.end()) return true;
    if (rule_ == Targeting::WeakestAlly &&
        (merit.is_whole < held_.is_whole || merit.value <= held_.value / 2))
      return true;
    return (access == Access::InReach && held_access_ != Access::InReach) ||
           (access < Access::Stranded && held_access_ >= Access::Stranded);
  }

  /// Takes a candidate as the best so far if it is that, and is seen or hidden as `seen` says.
  void consider(Slot slot, bool seen) {
    if (slot == current_) return;
    Merit merit = merit_of(slot);
    merit.access = class_of(seen ? Access::InReach : Access::Reachable);
    if (!could_win(merit) || sees(lookout_, other(slot)) != seen) return;
    const Access access =
        seen ? access_to_seen(lookout_, other(slot)) : access_to_hidden(lookout_, other(slot));
    merit.access = class_of(access);
    merit.is_wasteful = is_wasteful(slot, merit);
    if (!could_win(merit) || !may_take(slot, merit, access)) return;
    best_ = merit;
    best_slot_ = slot;
  }

  Lookout lookout_;
  Targeting rule_;
  Slot attacker_ = none;
  Slot current_ = none;
  Merit held_;  ///< of `current_`
  Access held_access_ = Access::Lost;
  Slot best_slot_ = none;
  Merit best_;
  double long_walk_squared_ = unlimited;
  double long_shot_squared_ = unlimited;
  std::span<Candidate> teammates_;
  std::array<Candidate, most_candidates> teammate_buffer_;
};

[[gnu::noinline]] void retarget(World& world, Slot slot) {
  Combatant& self = world.state.roster[slot];
  Mind& mind = self.mind;
  if (world.now() >= mind.retarget_due) {
    mind.retarget_due = next_due(
        mind.retarget_due, world.model.clock.duration(stats_of(world.model, self).retarget), world.now());
  }
  Choice choice(world, self);
  const TargetScoring* scoring = brain_state_of(world.model, self).scoring.get();
  Slot chosen = scoring != nullptr ? best_scored_target(world, slot, *scoring) : none;
  if (chosen == none && (scoring == nullptr || scoring->has_otherwise)) chosen = choice.make();
  const LifeId target = chosen == none ? LifeId{} : life_of(world.state, chosen);
  if (target == mind.target) return;
  if (choice.current() == none) {
    mind.given_up = {};
  } else {
    std::shift_right(mind.given_up.begin(), mind.given_up.end(), 1);
    mind.given_up.front() = mind.target;
  }
  mind.target = target;
  world.events.add({.kind = EventKind::Target, .who = slot, .other = chosen});
}

}  // namespace

[[gnu::flatten]] void sense(World& world) {
  world.census.take(world.state);
  for (const Slot slot : world.state.by_name) {
    Combatant& self = world.state.roster[slot];
    if (!self.alive) continue;
    self.mind.opening_state = self.mind.state;
    if (world.now() >= self.mind.retarget_due || !is_in_sight_range(world, self, self.mind.target))
        [[unlikely]]
      retarget(world, slot);
  }
}

}  // namespace infinity

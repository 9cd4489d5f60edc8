#include "engine/reload/carry.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

#include "engine/brain/transitions.hpp"
#include "engine/collision/level.hpp"
#include "engine/combat/effects.hpp"
#include "engine/combat/named_boxes.hpp"
#include "engine/combat/pools.hpp"
#include "engine/combat/spawn.hpp"
#include "engine/combat/summons.hpp"
#include "engine/reload/translation.hpp"
#include "engine/state/kit_stats.hpp"

namespace infinity {
namespace {

bool is_same_level(const Level& was, const Level& now) {
  const auto same_box = [](const Box& a, const Box& b) {
    return a.center == b.center && a.size == b.size && a.yaw == b.yaw && a.pitch == b.pitch;
  };
  const auto same_triangle = [](const Triangle& a, const Triangle& b) {
    return a.a == b.a && a.b == b.b && a.c == b.c;
  };
  return std::equal(was.boxes().begin(), was.boxes().end(), now.boxes().begin(), now.boxes().end(),
                    same_box) &&
         std::equal(was.triangles().begin(), was.triangles().end(), now.triangles().begin(),
                    now.triangles().end(), same_triangle);
}

/// Lays out the new roster as a match of the new model has it, with those whom a host added after the rest,
/// and pairs each slot with the old one of the same name, character and team.
class RosterPlan {
 public:
  RosterPlan(Translation& translation, CarriedState& carried) : translation_(translation), carried_(carried) {
    const std::vector<Combatant>& roster = translation.old_state.roster;
    for (Slot old = 0; old < std::ssize(roster); ++old) {
      if (!is_vacant(roster[old])) old_slots_.emplace(roster[old].name, old);
    }
  }

  void make() {
    const Model& model = translation_.model;
    translation_.state.roster.clear();
    for (const Member& member : model.members) add_member(member);
    for (const Entrance& entrance : model.objectives.entrances) complete(entrance);
    std::sort(carried_.joining.begin(), carried_.joining.end());
    for (const Summon& summon : model.summons) add_summon(summon, summon.owner);
    for (const Slot old : translation_.old_state.by_name) {
      if (carried_.error.empty() && is_added(old) && translation_.slot(old) == none) add_guest(old);
    }
  }

 private:
  /// By a host. `Combatant::member` cannot tell, since a member whom a host revives loses that.
  bool is_added(Slot old) const {
    const Combatant& self = translation_.old_state.roster[old];
    const std::vector<Member>& members = translation_.old_model.members;
    return self.owner == none && (old >= std::ssize(members) || members[old].name != self.name ||
                                  members[old].type != self.type || members[old].team != self.team);
  }

  Slot old_slot(std::string_view name) const {
    const auto found = old_slots_.find(name);
    return found == old_slots_.end() ? none : found->second;
  }

  Slot add(std::string_view name, TypeIndex type, TeamIndex team) {
    State& state = translation_.state;
    const auto slot = static_cast<Slot>(state.roster.size());
    state.roster.emplace_back();
    enlist(translation_.model, state, slot, name, type, team);
    state.roster[slot].present = false;
    return slot;
  }

  /// Pairs them if they are of the same character and team, and returns whether it did.
  bool pair(Slot old, Slot slot) {
    const Combatant& was = translation_.old_state.roster[old];
    const Combatant& now = translation_.state.roster[slot];
    if (translation_.old_type(old).name != type_of(translation_.model, now).name ||
        translation_.old_model.teams[was.team].name != translation_.model.teams[now.team].name)
      return false;
    translation_.slots[old] = slot;
    return true;
  }

  void add_member(const Member& member) {
    const Slot slot = add(member.name, member.type, member.team);
    const Slot old = old_slot(member.name);
    const bool is_taken = old != none && is_added(old);
    if (is_taken && index_named(translation_.old_model.members, member.name) == none)
      refuse_name(member.name);
    // A member whom the host has removed stays away.
    if (is_taken || (old == none && index_named(translation_.old_model.members, member.name) != none)) return;
    translation_.state.roster[slot].member = slot;
    const bool has_entered = old != none && translation_.old_state.roster[old].present;
    const bool is_paired = has_entered && translation_.old_state.roster[old].owner == none && pair(old, slot);
    if (!is_paired && (!member.enters_later || has_entered)) carried_.joining.push_back(slot);
  }

  /// Members enter together, so the new ones of a group that has entered join it now.
  void complete(const Entrance& entrance) {
    std::vector<Slot>& joining = carried_.joining;
    const auto waits = [&](MemberIndex member) {
      const Slot old = old_slot(translation_.model.members[member].name);
      return is_waiting(translation_.state.roster[member]) &&
             (old == none || !translation_.old_state.roster[old].present);
    };
    if (!std::all_of(entrance.members.begin(), entrance.members.end(), waits))
      std::copy_if(entrance.members.begin(), entrance.members.end(), std::back_inserter(joining), waits);
  }

  void add_summon(const Summon& summon, Slot owner) {
    const Slot slot = add(summon.name, summon.type, translation_.state.roster[owner].team);
    const Slot old = old_slot(summon.name);
    if (is_vacant(translation_.state.roster[owner]) || (old != none && is_added(old))) return;
    translation_.state.roster[slot].owner = owner;
    if (old != none && translation_.slot(translation_.old_state.roster[old].owner) == owner) pair(old, slot);
  }

  void add_guest(Slot old) {
    const Combatant& was = translation_.old_state.roster[old];
    const std::string& character = translation_.old_type(old).name;
    const std::string& side = translation_.old_model.teams[was.team].name;
    const TypeIndex type = character_named(translation_.model, character);
    const TeamIndex team = index_named(translation_.model.teams, side);
    if (type == none || team == none) {
      carried_.error = "the new scenario lacks the " +
                       (type == none ? "character '" + character : "team '" + side) + "' of '" + was.name +
                       "', whom the host added";
      return;
    }
    const Slot slot = add(was.name, type, team);
    translation_.state.roster[slot].present = true;
    pair(old, slot);
    for (const Summon& summon : summons_of(translation_.model, type, was.name)) {
      if (index_named(translation_.model.members, summon.name) == none) add_summon(summon, slot);
    }
  }

  void refuse_name(const std::string& name) {
    carried_.error = "the new member '" + name + "' has the name of one whom the host added";
  }

  Translation& translation_;
  CarriedState& carried_;
  std::map<std::string_view, Slot> old_slots_;
};

void work_out_magnitudes(World& world, Slot bearer) {
  for (ActiveEffect& active : world.state.roster[bearer].kit.effects) {
    const EffectSpec& spec = world.model.kits.effects[active.effect];
    const auto work_out = [&](double& magnitude, const Expression& expression) {
      if (!std::isnan(magnitude)) return;
      magnitude = 0;
      magnitude = value_of(world, expression, effect_parties(world.state, bearer, active.source));
    };
    work_out(active.magnitudes.damage, spec.damage);
    work_out(active.magnitudes.heal, spec.heal);
    for (std::size_t i = 0; i < spec.modifiers.size(); ++i)
      work_out(active.magnitudes.modifiers[i], spec.modifiers[i].value);
  }
}

}  // namespace

CarriedState carry_state(const Model& old_model, const State& old_state, const Model& model, State& state,
                         bool brains_only) {
  if (model.clock.tick_rate() != old_model.clock.tick_rate()) {
    return {"the tick rate cannot change within a match, from " +
            std::to_string(old_model.clock.tick_rate()) + " to " + std::to_string(model.clock.tick_rate())};
  }
  state = old_state;
  CarriedState carried;
  Translation translation{
      old_model, old_state, model, state, std::vector<Slot>(old_state.roster.size(), none), brains_only};
  RosterPlan(translation, carried).make();
  if (!carried.error.empty()) return carried;

  const bool is_rebuilt = !is_same_level(*old_model.level, *model.level);
  state.by_name.clear();
  for (Slot old = 0; old < std::ssize(old_state.roster); ++old) {
    if (translation.slot(old) != none) carry_combatant(translation, old);
  }
  for (Slot old = 0; old < std::ssize(old_state.roster); ++old) {
    const Slot slot = translation.slot(old);
    if (slot == none) continue;
    Combatant& self = state.roster[slot];
    if (self.mind.state == none) {
      self.mind.state = self.mind.opening_state = translation.type(old).brain.fallback;
      if (self.alive) carried.lost.push_back(slot);
    }
    const Stats& was = translation.old_type(old).stats;
    const Stats& now = translation.type(old).stats;
    const bool is_resized = was.radius != now.radius || was.half_height != now.half_height;
    if (self.alive && !brains_only && (is_rebuilt || is_resized)) carried.upset.push_back(slot);
  }
  for (const Slot old : old_state.by_name) {
    if (translation.slot(old) != none) state.by_name.push_back(translation.slot(old));
  }
  rank_by_name(state);
  carry_match(translation);
  return carried;
}

void settle_carried(World& world, const CarriedState& carried) {
  State& state = world.state;
  for (const Slot slot : carried.lost) wake_brain(world, slot);
  if (world.kits != nullptr) {
    for (const Slot slot : state.by_name) {
      work_out_magnitudes(world, slot);
      refresh_stats(world.model, state.roster[slot]);
      if (!world.kits->host_owns_combat) clamp_pools(world.model, state.roster[slot]);
    }
  }
  for (const Slot slot : carried.upset) {
    state.roster[slot].mind.route = {};
    settle_body(world, state.roster[slot]);
  }
  if (carried.joining.empty()) return;
  make_present(world, carried.joining);
  spawn(world, carried.joining, state.tick);
  if (world.kits != nullptr) land_summons(world, state.tick);
}

}  // namespace infinity

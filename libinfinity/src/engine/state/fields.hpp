#pragma once

// Every field of State by name, in one fixed order, for hashing and serialising. Each list starts from a
// structured binding, so a field that is added to a struct and not bound stops the build, and a test fails if
// one is bound and not visited. field_visit.hpp says how to visit a new field so that no hash changes.

#include "engine/state/field_visit.hpp"
#include "engine/state/state.hpp"

namespace infinity {

void for_each_field(Of<Vec2> auto& vector, auto&& visit) {
  auto& [x, y] = vector;
  visit("x", x);
  visit("y", y);
}

void for_each_field(Of<Vec3> auto& vector, auto&& visit) {
  auto& [x, y, z] = vector;
  visit("x", x);
  visit("y", y);
  visit("z", z);
}

void for_each_field(Of<LifeId> auto& id, auto&& visit) {
  auto& [slot, generation] = id;
  visit("slot", slot);
  visit("generation", generation);
}

void for_each_field(Of<RandomStreams> auto& streams, auto&& visit) {
  auto& [key, draws] = streams;
  visit("key", key);
  visit_extended(visit, "draws", draws, 5);
}

void for_each_field(Of<Body> auto& body, auto&& visit) {
  auto& [position, velocity, yaw, grounded, carried] = body;
  visit("position", position);
  visit("velocity", velocity);
  visit("yaw", yaw);
  visit("grounded", grounded);
  visit("carried", carried);
}

void for_each_field(Of<StateRecord> auto& record, auto&& visit) {
  auto& [spent, left] = record;
  visit("spent", spent);
  visit("left", left);
}

void for_each_field(Of<ActiveParent> auto& parent, auto&& visit) {
  auto& [entered, roll, rethink_due] = parent;
  visit("entered", entered);
  visit("roll", roll);
  visit("rethink_due", rethink_due);
}

void for_each_field(Of<TokenClaim> auto& claim, auto&& visit) {
  auto& [against, held, since, wanted_until] = claim;
  visit("against", against);
  visit("held", held);
  visit("since", since);
  visit("wanted_until", wanted_until);
}

void for_each_field(Of<TaskMemory> auto& memory, auto&& visit) {
  auto& [due, point, height, step] = memory;
  visit("due", due);
  visit("point", point);
  visit("height", height);
  visit("step", step);
}

void for_each_field(Of<Route> auto& route, auto&& visit) {
  auto& [sight_due, is_detour, count, has_refuge, check_due, expires, goal, from, bends, refuge, refuge_due] =
      route;
  visit("check_due", check_due);
  visit("expires", expires);
  visit("goal", goal);
  visit("from", from);
  visit("bends", bends);
  visit("count", count);
  visit("has_refuge", has_refuge);
  visit("refuge", refuge);
  visit("refuge_due", refuge_due);
  visit("sight_due", sight_due);
  visit_added(visit, "is_detour", is_detour);
}

void for_each_field(Of<Mind> auto& mind, auto&& visit) {
  auto& [state, opening_state, target, retarget_due, pattern, arrived, entered, pattern_ends, roll, phase,
         states, tasks, spent_rules, done_reactions, route, given_up, host_bytes, parents, tokens] = mind;
  visit("state", state);
  visit("opening_state", opening_state);
  visit("pattern", pattern);
  visit("entered", entered);
  visit("pattern_ends", pattern_ends);
  visit("roll", roll);
  visit("phase", phase);
  visit("arrived", arrived);
  visit("target", target);
  visit("retarget_due", retarget_due);
  visit_added(visit, "given_up", given_up);
  visit("spent_rules", spent_rules);
  visit("done_reactions", done_reactions);
  visit("route", route);
  visit("states", states);
  visit("tasks", tasks);
  visit("host_bytes", host_bytes);
  visit_added(visit, "parents", parents);
  visit_added(visit, "tokens", tokens);
}

void for_each_field(Of<Charges> auto& charges, auto&& visit) {
  auto& [spent, next, period] = charges;
  visit("spent", spent);
  visit("next", next);
  visit("period", period);
}

void for_each_field(Of<ActionStatus> auto& status, auto&& visit) {
  auto& [phase, latch, scored, due, ready_at, reloaded_at, last_held, magazine, reserve, target, direction,
         anchor, lack, shots_left, range, charges, struck_barrier] = status;
  visit("phase", phase);
  visit("latch", latch);
  visit("scored", scored);
  visit("due", due);
  visit("ready_at", ready_at);
  visit("reloaded_at", reloaded_at);
  visit("last_held", last_held);
  visit("magazine", magazine);
  visit("reserve", reserve);
  visit("target", target);
  visit("direction", direction);
  visit("anchor", anchor);
  visit_added(visit, "lack", lack);
  visit_added(visit, "shots_left", shots_left);
  visit_added(visit, "range", range);
  visit_added(visit, "charges", charges);
  visit_added(visit, "struck_barrier", struck_barrier);
}

void for_each_field(Of<Wound> auto& wound, auto&& visit) {
  auto& [tick, by, from] = wound;
  visit("tick", tick);
  visit("by", by);
  visit("from", from);
}

void for_each_field(Of<FallCredit> auto& credit, auto&& visit) {
  auto& [tick, by, action] = credit;
  visit("tick", tick);
  visit("by", by);
  visit("action", action);
}

void for_each_field(Of<Tally> auto& tally, auto&& visit) {
  auto& [kills, deaths, shots, hits, damage_dealt, damage_taken, overkill, healing, absorbed] = tally;
  visit("kills", kills);
  visit("deaths", deaths);
  visit("shots", shots);
  visit("hits", hits);
  visit("damage_dealt", damage_dealt);
  visit("damage_taken", damage_taken);
  visit_unhashed(visit, "overkill", overkill);
  visit_unhashed(visit, "healing", healing);
  visit_unhashed(visit, "absorbed", absorbed);
}

void for_each_field(Of<Moment> auto& moment, auto&& visit) {
  auto& [position, health] = moment;
  visit("position", position);
  visit("health", health);
}

void for_each_field(Of<PoolStatus> auto& pool, auto&& visit) {
  auto& [amount, regen_from] = pool;
  visit("amount", amount);
  visit("regen_from", regen_from);
}

void for_each_field(Of<Magnitudes> auto& magnitudes, auto&& visit) {
  auto& [every, damage, heal, modifiers] = magnitudes;
  visit("every", every);
  visit("damage", damage);
  visit("heal", heal);
  visit_extended(visit, "modifiers", modifiers, 0);
}

void for_each_field(Of<ActiveEffect> auto& active, auto&& visit) {
  auto& [effect, stacks, source, ends, pulse_due, magnitudes] = active;
  visit_unhashed(visit, "effect", effect);  // defining an unused effect renumbers them
  visit("stacks", stacks);
  visit("source", source);
  visit("ends", ends);
  visit("pulse_due", pulse_due);
  visit("magnitudes", magnitudes);
}

void for_each_field(Of<CurrentStats> auto& /*derived*/, auto&& /*visit*/) {}

void for_each_field(Of<KitState> auto& kit, auto&& visit) {
  auto& [pools, health_regen_from, effects, own_stats, live_stats, current, effect_ticks, reported_tags] =
      kit;
  visit("pools", pools);
  visit("health_regen_from", health_regen_from);
  visit("effects", effects);
  visit("own_stats", own_stats);
  visit("live_stats", live_stats);
  visit_unhashed(visit, "current", current);
  visit_unhashed(visit, "effect_ticks", effect_ticks);
  visit_added(visit, "reported_tags", reported_tags);
}

void for_each_field(Of<UnansweredDeath> auto& death, auto&& visit) {
  auto& [victim, killer] = death;
  visit("victim", victim);
  visit("killer", killer);
}

void for_each_field(Of<Belief> auto& belief, auto&& visit) {
  auto& [who, position, yaw, health, state, grounded, sensed, seen] = belief;
  visit("who", who);
  visit("position", position);
  visit("yaw", yaw);
  visit("health", health);
  visit("state", state);
  visit("grounded", grounded);
  visit("sensed", sensed);
  visit("seen", seen);
}

void for_each_field(Of<Glimpse> auto& glimpse, auto&& visit) {
  auto& [position, velocity] = glimpse;
  visit("position", position);
  visit("velocity", velocity);
}

void for_each_field(Of<Awareness> auto& aware, auto&& visit) {
  auto& [beliefs, oldest, updated, look_due, looked, sighted, heard, noise, tracked, acquired, trail, home] =
      aware;
  visit("beliefs", beliefs);
  visit("oldest", oldest);
  visit("updated", updated);
  visit("look_due", look_due);
  visit("looked", looked);
  visit("sighted", sighted);
  visit("heard", heard);
  visit("noise", noise);
  visit("tracked", tracked);
  visit("acquired", acquired);
  visit("trail", trail);
  visit("home", home);
}

void for_each_field(Of<Combatant> auto& combatant, auto&& visit) {
  auto& [body, health, alive, present, has_changed_stats, blocks, generation, rank, team, type, owner,
         running_kinds, member, mind, actions, wound, respawn_at, history, aware, random, fall_credit, born,
         protected_until, leaves_at, tally, home, home_yaw, name, kit] = combatant;
  visit("body", body);
  visit("health", health);
  visit("alive", alive);
  visit("present", present);
  visit_unhashed(visit, "has_changed_stats", has_changed_stats);
  visit_added(visit, "blocks", blocks);
  visit("generation", generation);
  visit("rank", rank);
  visit("team", team);
  // Defining an unused character renumbers the types, and must not change a match's hash.
  visit_unhashed(visit, "type", type);
  visit_added(visit, "owner", owner, none);
  visit("mind", mind);
  visit("actions", actions);
  visit("running_kinds", running_kinds);
  visit("wound", wound);
  visit_added(visit, "fall_credit", fall_credit);
  visit("born", born);
  visit("protected_until", protected_until);
  visit("respawn_at", respawn_at);
  visit_added(visit, "leaves_at", leaves_at, never);
  visit("random", random);
  visit("tally", tally);
  visit("history", history);
  visit("member", member);
  visit("home", home);
  visit("home_yaw", home_yaw);
  visit("name", name);
  visit_added(visit, "kit", kit);
  visit_added(visit, "aware", aware);
}

void for_each_field(Of<Projectile> auto& projectile, auto&& visit) {
  auto& [owner, action, returning, scored, ordinal, position, velocity, home, travelled, launched, bursts_at,
         target, range, serial] = projectile;
  visit("owner", owner);
  visit("action", action);
  visit("returning", returning);
  visit_unhashed(visit, "ordinal", ordinal);
  visit("position", position);
  visit("velocity", velocity);
  visit("home", home);
  visit("travelled", travelled);
  visit("launched", launched);
  visit_added(visit, "scored", scored);
  visit_added(visit, "bursts_at", bursts_at, never);
  visit_added(visit, "target", target);
  visit_added(visit, "range", range);
  visit_added(visit, "serial", serial);
}

void for_each_field(Of<PierceMark> auto& mark, auto&& visit) {
  auto& [shot, victim] = mark;
  visit("shot", shot);
  visit("victim", victim);
}

void for_each_field(Of<Area> auto& area, auto&& visit) {
  auto& [owner, action, carrier, center, heading, pulse_due, ends, scored] = area;
  visit("owner", owner);
  visit("action", action);
  visit("carrier", carrier);
  visit("center", center);
  visit("heading", heading);
  visit("pulse_due", pulse_due);
  visit("ends", ends);
  visit("scored", scored);
}

void for_each_field(Of<Barrier> auto& barrier, auto&& visit) {
  auto& [owner, action, serial, center, heading, damage, ends] = barrier;
  visit("owner", owner);
  visit("action", action);
  visit("serial", serial);
  visit("center", center);
  visit("heading", heading);
  visit("damage", damage);
  visit("ends", ends);
}

void for_each_field(Of<BeamMark> auto& mark, auto&& visit) {
  auto& [owner, action, victim] = mark;
  visit("owner", owner);
  visit("action", action);
  visit("victim", victim);
}

void for_each_field(Of<ZoneStatus> auto& zone, auto&& visit) {
  auto& [inside, held] = zone;
  visit("inside", inside);
  visit("held", held);
}

void for_each_field(Of<BoxStatus> auto& box, auto&& visit) {
  auto& [solid, forced, damage] = box;
  visit("solid", solid);
  visit("forced", forced);
  visit("damage", damage);
}

void for_each_field(Of<State> auto& state, auto&& visit) {
  auto& [seed, swapped, tick, reason, winner, roster, by_name, team_kills, projectiles, beam_marks,
         unanswered, zones, boxes, areas, barriers, pierce_marks, last_serial] = state;
  visit("seed", seed);
  visit("swapped", swapped);
  visit("tick", tick);
  visit("reason", reason);
  visit("winner", winner);
  visit("roster", roster);
  visit("by_name", by_name);
  visit("team_kills", team_kills);
  visit("projectiles", projectiles);
  visit("beam_marks", beam_marks);
  visit_added(visit, "unanswered", unanswered);
  visit_added(visit, "zones", zones);
  visit_added(visit, "boxes", boxes);
  visit_added(visit, "areas", areas);
  visit_added(visit, "barriers", barriers);
  visit_added(visit, "pierce_marks", pierce_marks);
  visit_added(visit, "last_serial", last_serial);
}

}  // namespace infinity

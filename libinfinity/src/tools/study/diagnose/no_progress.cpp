#include "tools/study/diagnose/no_progress.hpp"

#include <algorithm>

#include "engine/navigation/navigator.hpp"

namespace infinity {
namespace {

bool has_enemies_alive(const State& state) {
  const auto first = std::ranges::find(state.roster, true, &Combatant::alive);
  return std::any_of(first, state.roster.end(),
                     [&](const Combatant& other) { return other.alive && other.team != first->team; });
}

Separation separation_of(const Senses& senses) {
  const World& world = senses.world();
  const RouteQuery query{senses.self().type, senses.self().body.position, senses.target()->body.position};
  const double reach = senses.stats().attack_range + length(xy(senses.offset())) - senses.gap();
  if (has_task<task::Approach>(senses.state()) && world.navigator != nullptr &&
      !world.navigator->reaches(query, reach))
    return Separation::NoRoute;
  if (!senses.target_visible()) return Separation::Hidden;
  Capsule body = capsule_of(world.model, senses.self());
  body.feet.z += senses.stats().step_height;
  const auto hit = world.collision.sweep_capsule(body, query.to - query.from);
  return hit && hit->normal.z < senses.stats().walkable_normal_z ? Separation::Obstacle : Separation::Open;
}

}  // namespace

ProgressWatch::Activity& ProgressWatch::activity_of(Slot slot) {
  if (slot >= std::ssize(activities_)) activities_.resize(static_cast<std::size_t>(slot) + 1);
  Activity& activity = activities_[slot];
  if (activity.since != quiet_since_) activity = {quiet_since_};
  return activity;
}

void ProgressWatch::sample(const MatchSample& match) {
  for (const Slot slot : match.world.state.by_name) {
    if (!match.world.state.roster[slot].alive) continue;
    Activity& activity = activity_of(slot);
    ++activity.samples;
    activity.walking += match.simulation.intent(slot).move != Vec2{} ? 1 : 0;
  }
}

Occupation ProgressWatch::occupation_of(const MatchSample& match, Slot slot) {
  constexpr std::uint64_t many_targets = 8;
  const Senses senses(match.world, slot);
  const Combatant& self = senses.self();
  const Activity& activity = activity_of(slot);
  Occupation out{.who = self.name, .type = self.type, .state = self.mind.state, .at = self.body.position};
  if (senses.target() != nullptr) {
    out.target = senses.target()->name;
    out.distance = senses.distance();
  }
  const bool walks = 2 * activity.walking > activity.samples;
  if (std::ranges::none_of(senses.type().actions, deals_damage)) {
    out.doing = walks ? Doing::WalksUnarmed : Doing::StandsUnarmed;
  } else if (!can_attack(match.world, self)) {
    out.doing = Doing::OutOfAmmunition;
  } else if (activity.attacks > 0) {
    out.doing = Doing::Misses;
    out.times = activity.attacks;
  } else if (activity.new_targets >= many_targets) {
    out.doing = Doing::ChangesTarget;
    out.times = activity.new_targets;
  } else if (senses.target() == nullptr) {
    out.doing = Doing::HasNoTarget;
  } else {
    out.doing = walks ? Doing::Walks : Doing::Stands;
  }
  return out;
}

void ProgressWatch::finish(const MatchSample& match) {
  const State& state = match.world.state;
  const Ticks quiet = state.tick - quiet_since_;
  // A deathmatch is meant to run out of time, and may do so in a lull.
  const Ticks lull = match.world.model.rules.mode == Mode::Elimination ? 0 : state.tick / 2;
  const bool is_long = quiet_since_ == 0 || quiet >= std::max(match.timeouts.progress, lull);
  if (state.reason != EndReason::TimeLimit || !is_long || !has_enemies_alive(state)) return;

  Episode episode{.seed = state.seed,
                  .tick = std::min(quiet_since_, match.tick()),
                  .last_tick = match.tick(),
                  .size = static_cast<double>(quiet)};
  std::vector<Occupation>& all = episode.occupations;
  for (const Slot slot : state.by_name) {
    if (!state.roster[slot].alive) continue;
    Occupation one = occupation_of(match, slot);
    const auto alike = std::ranges::find_if(all, [&](const Occupation& other) {
      return other.type == one.type && other.state == one.state && other.doing == one.doing;
    });
    if (alike != all.end()) {
      ++alike->others;
      continue;
    }
    if (!one.target.empty()) one.separation = separation_of(Senses(match.world, slot));
    all.push_back(std::move(one));
  }
  std::ranges::stable_sort(all, {}, [&](const Occupation& one) {
    return std::pair(one.doing >= Doing::WalksUnarmed || match.roles.types[one.type].brain == none,
                     one.doing);
  });
  episode.who = all.front().who;
  episode.type = all.front().type;
  episode.state = all.front().state;
  match.evidence.symptoms[{FindingKind::NoProgress, none, none}].add(std::move(episode));
}

}  // namespace infinity

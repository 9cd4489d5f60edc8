#include "tools/study/diagnose/match_watch.hpp"

#include "engine/brain/active_states.hpp"
#include "engine/brain/descent.hpp"
#include "engine/brain/guards.hpp"

namespace infinity {
namespace {

Timeouts timeouts_of(const Model& model) {
  const auto ticks = [&](double seconds) { return first_tick_from(model.clock.duration(seconds)); };
  const Thresholds& limit = model.diagnose.thresholds;
  return {ticks(limit.stall_time),    ticks(limit.flap_period),
          ticks(limit.stuck_time),    ticks(limit.stun_time),
          ticks(limit.progress_time), ticks(limit.deadlock_time),
          ticks(limit.ignored_time),  ticks(limit.choice_time),
          ticks(limit.token_time),    ticks(0.25)};
}

Episode moment_at(const State& state, Slot slot, Ticks tick) {
  return {.seed = state.seed, .who = state.roster[slot].name, .tick = tick, .last_tick = tick};
}

}  // namespace

MatchWatch::MatchWatch(const Model& model, const BrainRoles& roles)
    : roles_(roles), timeouts_(timeouts_of(model)), blank_(blank_evidence(roles)), seen_(blank_) {}

Evidence MatchWatch::play(Simulation& simulation, std::uint64_t seed, const Execution& execution) {
  simulation.listen(true);
  const auto user = start_with_user(simulation, execution, seed);
  begin(simulation);
  while (!simulation.over() && !stopped(execution)) {
    simulation.step_to_limit();
    after_tick(simulation);
  }
  return finish(simulation);
}

void MatchWatch::begin(Simulation& simulation) {
  evidence_ = blank_;
  watched_.clear();
  deadlock_ = {};
  progress_ = {};
  simulation.watch(this);
  world_.emplace(simulation.world_as_is());  // it may be finished before its first tick
  if (!simulation.events().empty()) return note_events(simulation);
  // A restored match has no opening events.
  const State& state = simulation.state();
  for (const Slot slot : state.by_name) {
    note_spawn(state, slot);
    if (watched_[slot].role->brain != none)
      note_entry(watched_[slot].role->brain, {.index = state.roster[slot].mind.state});
  }
}

void MatchWatch::after_tick(const Simulation& simulation, bool is_last) {
  note_events(simulation);
  sample_brains(simulation, is_last || simulation.over());
  sample_match(simulation, is_last || simulation.over());
}

Evidence MatchWatch::finish(Simulation& simulation) {
  simulation.watch(nullptr);
  note_time_in_states(simulation.state());
  return std::move(evidence_);
}

void MatchWatch::note_spawn(const State& state, Slot slot) {
  while (watched_.size() < state.roster.size())
    watched_.push_back({&roles_.types[state.roster[watched_.size()].type]});
  const TypeRole* role = &roles_.types[state.roster[slot].type];
  if (watched_[slot].role != role) watched_[slot] = {role};
}

void MatchWatch::sensed(const World& world) {
  world_.emplace(world);
  for (std::size_t slot = 0; slot < world.state.roster.size(); ++slot) {
    const Combatant& self = world.state.roster[slot];
    if (slot == watched_.size()) watched_.emplace_back();
    Watched& watched = watched_[slot];
    // A new life, which may be a newcomer's, inherits no symptom.
    if (watched.role == nullptr || watched.generation != self.generation)
      watched = {&roles_.types[self.type], self.generation};
    watched.eye = eye_of(world.model, self);
    watched.yaw = self.body.yaw;
    watched.was_alive = self.alive;
    watched.acted = watched.dealt_damage = false;
  }
}

void MatchWatch::rule_checked(const Senses& senses, const Rule& rule, RuleOutcome outcome) {
  Watched& watched = watched_[senses.slot()];
  const std::int32_t brain = watched.role->brain;
  if (brain == none) return;
  std::uint64_t& ever = seen_.brains[brain].rules[rule.id].usage.times;
  if (outcome == RuleOutcome::Taken || outcome == RuleOutcome::Held) {
    ++ever;
    ++evidence_.brains[brain].rules[rule.id].usage.times;
    watched.stun.rule_fired(senses, rule);
    if (outcome == RuleOutcome::Taken) watched.flap.rule_taken(senses, rule, timeouts_);
  } else if (ever == 0) {
    if (outcome == RuleOutcome::Closed) ++evidence_.brains[brain].rules[rule.id].closed;
    GuardRecord& record = evidence_.brains[brain].rules[rule.id].record;
    // A lone flag such as `dead` cannot come near, so its second failure tells no more than its first.
    const bool adds_nothing = outcome == RuleOutcome::Failed && record.size() == 1 &&
                              !measured_fact(senses.world().model, rule.when.clauses[0]);
    if (!adds_nothing) record_check(senses, rule.when, record);
  }
}

void MatchWatch::state_refused(const Senses& senses, StateIndex state, Refused why) {
  const std::int32_t brain = watched_[senses.slot()].role->brain;
  if (brain == none || seen_.brains[brain].states[state].usage.times > 0) return;
  StateCounts& counts = evidence_.brains[brain].states[state];
  if (why == Refused::When) record_check(senses, senses.type().brain.states[state].when, counts.when);
  if (why == Refused::Token) ++counts.lacked_token;
}

void MatchWatch::child_chosen(const Senses& senses, StateIndex parent, StateIndex current,
                              StateIndex chosen) {
  Watched& watched = watched_[senses.slot()];
  const std::int32_t brain = watched.role->brain;
  if (brain == none || chosen == none) return;
  if (current != none && chosen != current) watched.choice.child_changed(senses, current, chosen, timeouts_);
  const std::vector<BrainState>& states = senses.type().brain.states;
  const BrainState& chooser = states[parent];
  for (const StateIndex child : chooser.children) {
    if (child == chosen || seen_.brains[brain].states[child].usage.times > 0 ||
        !holds(senses, states[child].when))
      continue;
    Episode loss = moment_at(senses.world().state, senses.slot(), senses.world().state.tick);
    loss.state = chosen;
    if (chooser.choose != Choose::First) loss.size = loss.value = score_of(senses, child);
    if (chooser.choose == Choose::Best)
      loss.size -= score_of(senses, chosen) + (chosen == current ? chooser.stickiness : 0);
    // One that ranks above the winner was refused for another reason.
    if (chooser.choose != Choose::Random && (loss.size > 0 || (loss.size == 0 && child < chosen))) continue;
    StateCounts& counts = evidence_.brains[brain].states[child];
    if (counts.lost++ == 0 || loss.size > counts.nearest_loss.size) counts.nearest_loss = loss;
  }
}

void MatchWatch::press_missed(const Senses& senses, const Miss& miss) {
  const TypeRole& role = *watched_[senses.slot()].role;
  if (role.brain == none) return;
  if (miss.cause == Miss::Cause::Guarded) {
    const std::int32_t action = role.actions[miss.action];
    if (seen_.brains[role.brain].actions[action].usage.times > 0) return;
    GuardedPress& press = evidence_.brains[role.brain].actions[action].guarded[miss.when->text];
    press.when = miss.when;
    record_check(senses, *miss.when, press.record);
  } else if (miss.cause == Miss::Cause::Obstructed && miss.source == Miss::Source::Tap) {
    const State& state = senses.world().state;
    SymptomCounts& drops =
        attempt(FindingKind::DroppedPresses, senses.slot(), senses.self().mind.state, miss.action);
    ++drops.obstacles[static_cast<std::size_t>(miss.obstacle)];
    drops.add(moment_at(state, senses.slot(), state.tick));
  }
}

SymptomCounts& MatchWatch::attempt(FindingKind kind, Slot slot, StateIndex state, ActionIndex action) {
  const TypeRole& role = *watched_[slot].role;
  SymptomCounts& counts =
      evidence_.symptoms[{kind, role.brain, state, action == none ? none : role.actions[action]}];
  ++counts.chances;
  return counts;
}

void MatchWatch::note_events(const Simulation& simulation) {
  for (const TickEvent& event : simulation.events()) {
    if (event.kind == EventKind::Spawn) note_spawn(simulation.state(), event.who);
    note_fighting(simulation, event);
    if (event.who == none || watched_[event.who].role->brain == none) continue;
    BrainCounts& counts = evidence_.brains[watched_[event.who].role->brain];
    switch (event.kind) {
      case EventKind::State: note_entry(watched_[event.who].role->brain, event); break;
      case EventKind::Pattern: ++counts.states[event.state].patterns[event.index].times; break;
      case EventKind::Action: note_action(simulation, event); break;
      case EventKind::Cover: note_cover(simulation, event); break;
      default: break;
    }
  }
}

void MatchWatch::note_entry(std::int32_t brain, const TickEvent& event) {
  const std::vector<StateIndex>& path = roles_.brains[brain].brain->states[event.index].path;
  for (const StateIndex state : std::span(path).subspan(static_cast<std::size_t>(event.kept))) {
    ++evidence_.brains[brain].states[state].usage.times;
    ++seen_.brains[brain].states[state].usage.times;
  }
}

/// Whoever controls the combatant.
void MatchWatch::note_fighting(const Simulation& simulation, const TickEvent& event) {
  const State& state = simulation.state();
  if (event.kind == EventKind::Target) progress_.note_new_target(event.who);
  if (event.kind == EventKind::Action &&
      deals_damage(type_of(simulation.model(), state.roster[event.who]).actions[event.index])) {
    progress_.note_attack(event.who);
    deadlock_.note_fighting(event.who);
  }
  if (event.kind == EventKind::Box && event.other != none) {
    progress_.note_damage(state.tick);
    watched_[event.other].dealt_damage = true;
    watched_[event.other].futile.landed(event.index);
  }
  if (event.kind != EventKind::Damage) return;
  progress_.note_damage(state.tick);
  deadlock_.note_fighting(event.who);
  if (event.other == none) return;
  watched_[event.other].dealt_damage = true;
  watched_[event.other].futile.landed(event.index);
  // A poison is no attack to answer.
  if (event.effect == none) watched_[event.who].ignored.hurt_by(event.other);
}

void MatchWatch::note_action(const Simulation& simulation, const TickEvent& event) {
  Watched& watched = watched_[event.who];
  const TypeRole& role = *watched.role;
  const State& state = simulation.state();
  const StateIndex decided_in = simulation.decided_in(event.who);
  watched.acted = true;
  ++seen_.brains[role.brain].actions[role.actions[event.index]].usage.times;
  ++evidence_.brains[role.brain].actions[role.actions[event.index]].usage.times;
  attempt(FindingKind::DroppedPresses, event.who, decided_in, event.index);
  // Where a host's shots go is not known.
  if (!simulation.runs_only_brains())
    watched.futile.started(*world_, event, decided_in, role.actions[event.index]);

  const ActionSpec& spec = type_of(simulation.model(), state.roster[event.who]).actions[event.index];
  if (!is_weapon(spec.kind) || spec.arc >= 180 || spec.at == AreaPlace::Target || event.other == none) return;
  SymptomCounts& strikes = attempt(FindingKind::BlindAttack, event.who, decided_in, event.index);
  const Vec2 offset = xy(watched_[event.other].eye - watched.eye);
  const double angle = offset == Vec2{} ? 0 : std::abs(wrap_degrees(degrees_of(offset) - watched.yaw));
  // An arc of 0 is met only to within the rounding of a turn.
  if (angle <= spec.arc + 1e-6) return;
  Episode strike = moment_at(state, event.who, state.tick - 1);
  strike.size = strike.value = angle;
  strikes.add(strike);
}

void MatchWatch::note_cover(const Simulation& simulation, const TickEvent& event) {
  const State& state = simulation.state();
  const Slot threat = state.roster[event.who].mind.target.slot;
  if (!event.flag || threat == none || simulation.runs_only_brains()) return;
  SymptomCounts& spots = attempt(FindingKind::ExposedCover, event.who, simulation.decided_in(event.who));
  if (world_->collision.blocked(watched_[threat].eye, event.at)) return;
  Episode search = moment_at(state, event.who, state.tick - 1);
  search.at = event.at;
  spots.add(search);
}

void MatchWatch::sample_brains(const Simulation& simulation, bool ends) {
  const State& state = simulation.state();
  for (Slot slot = 0; slot < std::ssize(watched_); ++slot) {
    Watched& watched = watched_[slot];
    const std::int32_t brain = watched.role->brain;
    if (brain == none || !watched.was_alive) continue;
    const Combatant& self = state.roster[slot];
    const BrainSample sample{*world_,
                             timeouts_,
                             evidence_,
                             slot,
                             brain,
                             self,
                             simulation.intent(slot),
                             watched.acted,
                             watched.dealt_damage,
                             simulation.runs_only_brains()};
    const bool lives = self.alive && self.born < state.tick;
    watched.ignored.after_tick(sample, watched.futile.after_tick(sample));
    if (lives) {
      watched.stall.after_tick(sample);
      watched.stuck.after_tick(sample);
      watched.flap.after_tick(sample);
      watched.stun.after_tick(sample);
      watched.choice.after_tick(sample);
      watched.token.after_tick(sample);
    }
    if (lives && self.mind.pattern != none) {
      const Brain& own = type_of(simulation.model(), self).brain;
      const StateIndex owner = own.states[self.mind.state].pattern_owner;
      Ticks& longest = evidence_.brains[brain].states[owner].longest_clock;
      longest = std::max(longest, clock_of(own, self.mind, owner, state.tick));
    }
    if (lives && !ends) continue;
    watched.stall.finish(sample,
                         lives && state.reason == EndReason::TimeLimit ? progress_.quiet_since() : never);
    watched.stuck.finish(sample);
    watched.flap.finish(sample);
    watched.stun.finish(sample);
    watched.choice.finish(sample);
    watched.token.finish(sample);
    watched.futile.finish(sample);
    watched.ignored.finish(sample);
  }
}

void MatchWatch::sample_match(const Simulation& simulation, bool ends) {
  if (!ends && (simulation.state().tick - 1) % timeouts_.recheck != 0) return;
  const MatchSample match{simulation, *world_, roles_, timeouts_, evidence_};
  deadlock_.sample(match);
  progress_.sample(match);
  if (!ends) return;
  deadlock_.finish(match);
  progress_.finish(match);
}

void MatchWatch::note_time_in_states(const State& state) {
  for (std::size_t slot = 0; slot < watched_.size(); ++slot) {
    if (watched_[slot].role->brain == none) continue;
    const std::int32_t brain = watched_[slot].role->brain;
    std::vector<StateCounts>& states = evidence_.brains[brain].states;
    for (StateIndex i = 0; i < std::ssize(states); ++i)
      states[i].ticks += ticks_spent(*roles_.brains[brain].brain, state.roster[slot].mind, i);
  }
}

}  // namespace infinity

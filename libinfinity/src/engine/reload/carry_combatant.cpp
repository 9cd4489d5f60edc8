#include <algorithm>

#include "engine/action/action_router.hpp"
#include "engine/reload/translation.hpp"

namespace infinity {
namespace {

INFINITY_CARRIES(Charges, 3);
INFINITY_CARRIES(ActionStatus, 17);

/// Timers run on. An action whose ammunition has changed is loaded afresh.
ActionStatus carried_status(const Translation& translation, const ActionSpec& was, const ActionSpec& now,
                            ActionStatus status) {
  status.target = translation.life(status.target);
  if (was.magazine != now.magazine || was.reserve != now.reserve) {
    status.magazine = fresh_status(now).magazine;
    status.reserve = now.reserve;
    status.reloaded_at = never;
  }
  if (was.charges != now.charges) status.charges = {};
  if (was.burst.count != now.burst.count && status.phase == Phase::Active) status.phase = Phase::Idle;
  if (was.burst.count != now.burst.count) status.shots_left = 0;
  if (was.live.range.is_constant() != now.live.range.is_constant())
    status.range = now.live.range.is_constant() ? 0 : was.range;
  status.lack = Obstacle::None;  // each tick works it out again
  return status;
}

std::vector<ActionStatus> carried_actions(const Translation& translation, Slot old) {
  const std::vector<ActionSpec>& was = translation.old_type(old).actions;
  const std::vector<ActionSpec>& now = translation.type(old).actions;
  std::vector<ActionStatus> actions;
  actions.reserve(now.size());
  for (const ActionSpec& spec : now) actions.push_back(fresh_status(spec));
  for (ActionIndex action = 0; action < std::ssize(was); ++action) {
    const ActionIndex index = translation.action(old, action);
    if (index == none) continue;
    actions[index] = carried_status(translation, was[action], now[index],
                                    translation.old_state.roster[old].actions[action]);
  }
  return actions;
}

bool is_same_plan(const HistoryPlan& a, const HistoryPlan& b) {
  return a.length == b.length && a.stride == b.stride;
}

INFINITY_CARRIES(Belief, 8);
INFINITY_CARRIES(Glimpse, 2);
INFINITY_CARRIES(Awareness, 12);

Awareness carried_awareness(const Translation& translation, Slot old, const Awareness& fresh) {
  const SenseSpec& was = translation.old_type(old).senses;
  const SenseSpec& now = translation.type(old).senses;
  const Combatant& before = translation.old_state.roster[old];
  Awareness aware = before.aware;
  aware.beliefs.clear();
  for (Belief belief : before.aware.beliefs) {
    const Slot other = belief.who.slot;
    belief.who = translation.life(belief.who);
    if (!now.perception || belief.who.slot == none) continue;
    const Brain& old_brain = translation.old_type(other).brain;
    const Brain& brain = translation.type(other).brain;
    // The slot of one who has left may have passed to a character with fewer states.
    if (belief.state >= std::ssize(old_brain.states)) continue;
    belief.state = translated(belief.state, old_brain.states, brain.states);
    if (belief.state == none) belief.state = brain.fallback;
    aware.beliefs.push_back(belief);
  }
  aware.tracked = translation.life(aware.tracked);
  if (!is_same_plan(was.trail, now.trail)) {
    aware.tracked = {};
    aware.trail = fresh.trail;
  }
  if (was.keeps_home != now.keeps_home) aware.home = now.keeps_home ? before.body.position : Vec3{};
  return aware;
}

INFINITY_CARRIES(FallCredit, 3);

FallCredit carried_credit(const Translation& translation, const FallCredit& credit) {
  if (translation.slot(credit.by) == none) return {};
  return {credit.tick, translation.slot(credit.by), translation.action(credit.by, credit.action)};
}

/// The dead come back only in a deathmatch.
void follow_mode(const Translation& translation, Combatant& self) {
  const Model& model = translation.model;
  if (model.rules.mode == translation.old_model.rules.mode) return;
  const bool respawns =
      model.rules.mode == Mode::Deathmatch && self.present && !self.alive && self.owner == none;
  self.respawn_at =
      respawns ? time_of(translation.state.tick) + model.clock.duration(model.rules.respawn) : never;
}

}  // namespace

INFINITY_CARRIES(Body, 5);
INFINITY_CARRIES(Wound, 3);
INFINITY_CARRIES(RandomStreams, 2);
INFINITY_CARRIES(Tally, 9);
INFINITY_CARRIES(Moment, 2);
INFINITY_CARRIES(Combatant, 29);

void carry_combatant(const Translation& translation, Slot old) {
  const CharacterType& was = translation.old_type(old);
  const CharacterType& now = translation.type(old);
  Combatant& self = translation.state.roster[translation.slot(old)];
  const Combatant fresh = self;
  self = translation.old_state.roster[old];
  self.type = fresh.type;
  self.team = fresh.team;
  self.owner = fresh.owner;
  if (self.member != none) self.member = fresh.member;
  if (!translation.brains_only) self.health = rescaled(self.health, was.stats.health, now.stats.health);
  self.has_changed_stats = false;
  self.blocks = 0;
  self.mind = carried_mind(translation, old, fresh.mind);
  self.kit = carried_kit(translation, old, fresh.kit);
  self.aware = carried_awareness(translation, old, fresh.aware);
  self.actions = carried_actions(translation, old);
  note_running_kinds(now.actions, self);
  self.wound.by = translation.life(self.wound.by);
  self.fall_credit = carried_credit(translation, self.fall_credit);
  if (!is_same_plan(was.history, now.history))
    self.history.assign(now.history.length, {self.body.position, self.health});
  follow_mode(translation, self);
}

}  // namespace infinity

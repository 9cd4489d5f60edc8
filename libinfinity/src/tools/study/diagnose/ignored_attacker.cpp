#include "tools/study/diagnose/ignored_attacker.hpp"

#include <utility>

namespace infinity {

void IgnoredAttackerWatch::after_tick(const BrainSample& sample, bool fought) {
  const Slot attacker = std::exchange(attacker_, none);
  if (hits_ > 0 && (fought || sample.dealt_damage || sample.self.mind.target.slot == ignored_))
    finish(sample);
  if (attacker == none || sample.world.state.roster[attacker].team == sample.self.team) return;
  is_excused(sample, attacker) ? finish(sample) : note_hit(sample, attacker);
}

bool IgnoredAttackerWatch::is_excused(const BrainSample& sample, Slot attacker) const {
  const Combatant& self = sample.self;
  if (self.mind.target.slot == attacker || !can_attack(sample.world, self)) return true;
  const Combatant* target = living(sample.world.state, self.mind.target);
  if (target == nullptr) return false;
  if (target->team == self.team) return true;
  if (hits_ == 0) return false;
  // One that waits its turn at a target that others are hurting has joined a fight.
  if (target->wound.tick >= since_) return true;
  if (length(self.body.position - anchor_) <= sample.thresholds().stuck_distance) return false;
  const Senses senses(sample.world, sample.slot);
  return has_task<task::Approach, task::Retreat, task::TakeCover>(senses.state()) || senses.target_visible();
}

void IgnoredAttackerWatch::note_hit(const BrainSample& sample, Slot attacker) {
  const Combatant& self = sample.self;
  if (hits_++ == 0) {
    since_ = sample.tick();
    anchor_ = self.body.position;
  }
  last_ = sample.tick();
  ignored_ = attacker;
  if (!self.alive) return;  // what it sensed last still stands
  state_ = self.mind.state;
  const Senses senses(sample.world, sample.slot);
  if (senses.target() != nullptr) {
    distraction_ = senses.target_visible() ? Distraction::OtherTarget : Distraction::HiddenTarget;
  } else {
    const double distance = length(sample.world.state.roster[attacker].body.position - self.body.position);
    distraction_ = distance > senses.stats().sight_range ? Distraction::BeyondSight : Distraction::NoTarget;
  }
}

void IgnoredAttackerWatch::finish(const BrainSample& sample) {
  if (hits_ >= sample.thresholds().ignored_hits && last_ - since_ >= sample.timeouts.ignored) {
    sample.report(FindingKind::IgnoredAttacker, state_,
                  {.tick = since_,
                   .last_tick = last_,
                   .value = static_cast<double>(hits_),
                   .other = sample.world.state.roster[ignored_].name},
                  static_cast<std::int32_t>(distraction_));
  }
  hits_ = 0;
}

}  // namespace infinity

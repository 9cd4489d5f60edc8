#include "study/diagnose/stuck.hpp"

namespace infinity {
namespace {

bool faces_a_wall(const Beat& beat) {
  constexpr double reach = 10;  // cm; a walker rests a little short of what stops it
  const Stats& stats = stats_of(beat.world.model, beat.self);
  const Vec3 step = with_z(unit_or(beat.intent.move, Vec2{}) * reach, 0);
  const auto hit = beat.world.collision.sweep_capsule(capsule_of(beat.world.model, beat.self), step);
  return stats.move_speed > 0 && hit && hit->normal.z < stats.walkable_normal_z;
}

}  // namespace

void StuckWatch::after_tick(const Beat& beat) {
  if (beat.intent.move == Vec2{} || beat.dealt_damage) return finish(beat);
  const Vec3 position = beat.self.body.position;
  const double limit = beat.thresholds().stuck_distance;
  if (since_ == none || length_squared(xy(position - anchor_)) > limit * limit) {
    finish(beat);
    since_ = beat.tick();
    anchor_ = position;
  }
  last_ = beat.tick();
  const Ticks overdue = last_ - since_ - beat.patience.stuck;
  if (overdue >= 0 && stuck_in_ == none && overdue % beat.patience.recheck == 0 && faces_a_wall(beat))
    stuck_in_ = beat.self.mind.state;
}

void StuckWatch::finish(const Beat& beat) {
  if (stuck_in_ != none)
    beat.report(FindingKind::Stuck, stuck_in_, {.tick = since_, .last_tick = last_, .at = anchor_});
  since_ = none;
  stuck_in_ = none;
}

}  // namespace infinity

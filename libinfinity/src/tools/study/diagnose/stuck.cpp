#include "tools/study/diagnose/stuck.hpp"

namespace infinity {
namespace {

bool faces_a_wall(const BrainSample& sample) {
  constexpr double reach = 10;  // cm; a walker rests a little short of what stops it
  const Stats& stats = stats_of(sample.world.model, sample.self);
  if (sample.in_hosts_world) {
    // That level cannot be asked, so whatever is not a body is taken for a wall.
    int bodies = 0;
    sample.world.bodies.for_each_in(padded(bounds_of(capsule_of(sample.world.model, sample.self)), reach),
                                    [&](const BodyEntry& /*body*/) { ++bodies; });
    return stats.move_speed > 0 && bodies <= 1;
  }
  const Vec3 step = with_z(unit_or(sample.intent.move, Vec2{}) * reach, 0);
  const auto hit = sample.world.collision.sweep_capsule(capsule_of(sample.world.model, sample.self), step);
  return stats.move_speed > 0 && hit && hit->normal.z < stats.walkable_normal_z;
}

}  // namespace

void StuckWatch::after_tick(const BrainSample& sample) {
  if (sample.intent.move == Vec2{} || sample.dealt_damage) return finish(sample);
  const Vec3 position = sample.self.body.position;
  const double limit = sample.thresholds().stuck_distance;
  if (since_ == none || length_squared(xy(position - anchor_)) > limit * limit) {
    finish(sample);
    since_ = sample.tick();
    anchor_ = position;
  }
  last_ = sample.tick();
  const Ticks overdue = last_ - since_ - sample.timeouts.stuck;
  if (overdue >= 0 && stuck_in_ == none && overdue % sample.timeouts.recheck == 0 && faces_a_wall(sample))
    stuck_in_ = sample.self.mind.state;
}

void StuckWatch::finish(const BrainSample& sample) {
  if (stuck_in_ != none)
    sample.report(FindingKind::Stuck, stuck_in_, {.tick = since_, .last_tick = last_, .at = anchor_});
  since_ = none;
  stuck_in_ = none;
}

}  // namespace infinity

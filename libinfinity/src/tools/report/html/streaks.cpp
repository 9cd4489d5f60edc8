#include "tools/report/html/streaks.hpp"

#include <algorithm>
#include <map>

#include "engine/collision/level.hpp"
#include "engine/core/time.hpp"
#include "tools/report/html/detail_data.hpp"
#include "tools/report/html/objective_data.hpp"

namespace infinity {
namespace {

const Recording::Character& character_of(const Recording& recording, std::int32_t who) {
  return recording.characters[recording.combatants[who].character];
}

/// Follows one owner's action from tick to tick. Frames do not say which shot is which, so a shot continues
/// the streak whose first step, kept up, predicts it.
struct Run {
  std::size_t streak = 0;
  Vec2 step;
};

/// Whether it did extend the streak. Half the tolerance from the predicted line is all of it from the chord.
bool extend(Streak& streak, Run& run, std::int64_t tick, const Recording::Shot& shot) {
  if (streak.tick + streak.ticks != tick) return false;
  if (streak.ticks == 1) {
    if (streak.kind == StreakKind::Shot && length(xy(shot.from) - streak.to) > streak_tolerance) return false;
    run.step = xy(shot.to) - streak.from;
  }
  const Vec2 predicted = streak.from + run.step * static_cast<double>(streak.ticks);
  if (length(xy(shot.to) - predicted) > streak_tolerance / 2) return false;
  ++streak.ticks;
  streak.to = xy(shot.to);
  return true;
}

void add_shots(const Recording& recording, const Excerpt& excerpt, std::vector<Streak>& streaks) {
  std::map<std::pair<std::int32_t, ActionIndex>, std::vector<Run>> open;
  std::int64_t tick = excerpt.first_tick;
  for (const Recording::Frame& frame : excerpt.frames) {
    for (const Recording::Shot& shot : frame.shots) {
      std::vector<Run>& runs = open[{shot.owner, shot.action}];
      std::erase_if(
          runs, [&](const Run& run) { return streaks[run.streak].tick + streaks[run.streak].ticks < tick; });
      if (std::any_of(runs.begin(), runs.end(),
                      [&](Run& run) { return extend(streaks[run.streak], run, tick, shot); }))
        continue;
      const Recording::Action& action = character_of(recording, shot.owner).actions[shot.action];
      const StreakKind kind = action.kind == "beam"   ? StreakKind::Beam
                              : action.kind == "pull" ? StreakKind::Pull
                                                      : StreakKind::Shot;
      runs.push_back({streaks.size()});
      streaks.push_back({tick, 1, kind, shot.owner, action.radius, xy(shot.to), xy(shot.to)});
    }
    ++tick;
  }
}

/// A hitscan leaves nothing in a frame, so its lines come from events: one to each victim, or for a miss one
/// along its aim as far as the level lets it.
class Traces {
 public:
  Traces(const Recording& recording, const Excerpt& excerpt) : recording_(recording), excerpt_(excerpt) {
    for (const Event& event : excerpt.events) {
      if ((event.kind == EventKind::Damage || event.kind == EventKind::Heal) && event.effect.empty())
        victims_[{event.tick, event.by, event.action}].push_back(event.who);
    }
  }

  void add(const Event& start, std::vector<Streak>& streaks) {
    const Recording::Pose* shooter = pose_of(start.who, start.tick);
    if (shooter == nullptr) return;
    const auto& actions = character_of(recording_, shooter->who).actions;
    const auto action =
        std::find_if(actions.begin(), actions.end(), [&](const auto& it) { return it.name == start.action; });
    if (action == actions.end() || action->kind != "hitscan") return;
    const std::int64_t due =
        start.tick + first_tick_from(Clock(recording_.tick_rate).duration(action->windup));
    // An action may have begun between two ticks, and its windup then ends a tick sooner.
    for (std::int64_t tick = due; tick >= std::max(due - 1, start.tick); --tick) {
      if (add_hits(tick, shooter->who, *action, streaks)) return;
    }
    const Recording::Pose* later = pose_of(start.who, due);
    if (later != nullptr && later->alive)
      streaks.push_back(trace_to(miss(start.origin, start.direction, action->range), due, shooter->who));
  }

  /// A shot of a burst after the first, which has no event.
  void add(std::int64_t tick, const DetailEntry& shot, std::vector<Streak>& streaks) {
    const Recording::Action& action = character_of(recording_, shot.key.who).actions[shot.key.index];
    if (action.kind != "hitscan" || shot.values.size() < 6 || add_hits(tick, shot.key.who, action, streaks))
      return;
    const auto point = [&](std::size_t first) {
      const auto part = [&](std::size_t i) {
        return std::clamp(static_cast<double>(shot.values[first + i]), -world_extent, world_extent);
      };
      return Vec3{part(0), part(1), part(2)};
    };
    streaks.push_back(
        trace_to(miss(point(0), unit_or(point(3), Vec3{1, 0, 0}), action.range), tick, shot.key.who));
  }

 private:
  static Streak trace_to(Vec3 end, std::int64_t tick, std::int32_t shooter) {
    return {tick, 1, StreakKind::Trace, shooter, 0, xy(end), xy(end)};
  }

  /// Returns whether it hit anyone in that tick.
  bool add_hits(std::int64_t tick, std::int32_t shooter, const Recording::Action& action,
                std::vector<Streak>& streaks) const {
    const auto hit = victims_.find({tick, recording_.combatants[shooter].name, action.name});
    if (hit == victims_.end()) return false;
    for (const std::string_view name : hit->second)
      if (const Recording::Pose* victim = pose_of(name, tick))
        streaks.push_back(trace_to(victim->at, tick, shooter));
    return true;
  }

  const Recording::Pose* pose_of(std::string_view name, std::int64_t tick) const {
    const auto frame = static_cast<std::size_t>(tick - excerpt_.first_tick);
    if (frame >= excerpt_.frames.size()) return nullptr;
    const auto& poses = excerpt_.frames[frame].poses;
    const auto name_of = [&](const Recording::Pose& pose) -> std::string_view {
      return recording_.combatants[pose.who].name;
    };
    const auto pose =
        std::partition_point(poses.begin(), poses.end(), [&](const auto& it) { return name_of(it) < name; });
    return pose != poses.end() && name_of(*pose) == name ? &*pose : nullptr;
  }

  /// The page itself stops it at barriers and named boxes, which come and go.
  Vec3 miss(Vec3 origin, Vec3 direction, double range) {
    if (!collision_) {
      level_ = std::make_unique<Level>(fixed_boxes(*recording_.scenario), recording_.scenario->triangles);
      collision_ = make_collision(*level_, CollisionBackend::Native);
    }
    range = std::min(range, world_extent);
    const auto wall = collision_->trace(origin, origin + direction * range);
    return origin + direction * (wall ? wall->distance : range);
  }

  const Recording& recording_;
  const Excerpt& excerpt_;
  /// By tick, attacker and action.
  std::map<std::tuple<std::int64_t, std::string_view, std::string_view>, std::vector<std::string_view>>
      victims_;
  std::unique_ptr<Level> level_;  ///< built at the first miss
  std::unique_ptr<Collision> collision_;
};

}  // namespace

std::vector<Streak> streaks_of(const Recording& recording, const Excerpt& excerpt) {
  std::vector<Streak> streaks;
  add_shots(recording, excerpt, streaks);
  Traces traces(recording, excerpt);
  for (const Event& event : excerpt.events)
    if (event.kind == EventKind::Action) traces.add(event, streaks);
  for_each_detail(recording, excerpt, [&](std::int64_t tick, const DetailEntry& detail) {
    if (detail.key.kind == DetailKind::BurstShot) traces.add(tick, detail, streaks);
  });
  std::stable_sort(streaks.begin(), streaks.end(),
                   [](const Streak& a, const Streak& b) { return a.tick < b.tick; });
  return streaks;
}

}  // namespace infinity

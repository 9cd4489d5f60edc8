#include "tools/report/html/streaks.hpp"

#include <algorithm>
#include <map>

#include "engine/collision/level.hpp"
#include "engine/core/time.hpp"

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
      if (event.kind == EventKind::Damage || event.kind == EventKind::Heal)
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
    const auto add_line = [&](std::int64_t tick, Vec3 end) {
      streaks.push_back({tick, 1, StreakKind::Trace, shooter->who, 0, xy(end), xy(end)});
    };
    // An action may have begun between two ticks, and its windup then ends a tick sooner.
    for (std::int64_t tick = due; tick >= std::max(due - 1, start.tick); --tick) {
      const auto hit = victims_.find({tick, start.who, start.action});
      if (hit == victims_.end()) continue;
      for (const std::string_view name : hit->second)
        if (const Recording::Pose* victim = pose_of(name, tick)) add_line(tick, victim->at);
      return;
    }
    const Recording::Pose* later = pose_of(start.who, due);
    if (later != nullptr && later->alive) add_line(due, miss(start, action->range));
  }

 private:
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

  Vec3 miss(const Event& start, double range) {
    if (!collision_) {
      level_ = std::make_unique<Level>(recording_.scenario->boxes, recording_.scenario->triangles);
      collision_ = make_collision(*level_, CollisionBackend::Native);
    }
    range = std::min(range, world_extent);
    const auto wall = collision_->trace(start.origin, start.origin + start.direction * range);
    return start.origin + start.direction * (wall ? wall->distance : range);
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
  std::stable_sort(streaks.begin(), streaks.end(),
                   [](const Streak& a, const Streak& b) { return a.tick < b.tick; });
  return streaks;
}

}  // namespace infinity

#include "tools/report/html/tracks.hpp"

#include <cmath>

#include "tools/report/html/packer.hpp"

namespace infinity {
namespace {

using Pose = Recording::Pose;

/// A combatant's pose in each stored frame, the last frame included. While it is absent, it keeps its
/// nearest.
std::vector<std::vector<const Pose*>> stored_poses(std::size_t combatants, const Excerpt& excerpt) {
  std::vector<std::vector<const Pose*>> tracks(combatants);
  const std::size_t last = excerpt.frames.size() - 1;
  for (std::size_t i = 0; i * excerpt.stride < last + excerpt.stride; ++i) {
    for (const Pose& pose : excerpt.frames[std::min(i * excerpt.stride, last)].poses) {
      std::vector<const Pose*>& track = tracks[pose.who];
      track.resize(i, track.empty() ? &pose : track.back());
      track.push_back(&pose);
    }
  }
  return tracks;
}

void put_channel(Packer& packer, const std::vector<std::int64_t>& values) {
  packer.put(std::ssize(values));
  std::int64_t last = 0;
  std::int64_t change = 0;
  for (const std::int64_t value : values) {
    packer.put(value - last - change);
    change = value - last;
    last = value;
  }
}

void put_track(Packer& packer, const std::vector<const Pose*>& track) {
  std::array<std::vector<std::int64_t>, 4> channels;
  std::int64_t yaw = 0;  // it winds on past 180, so that a turn is never a jump
  for (const Pose* pose : track) {
    const WholePoint at = to_whole(pose->at);
    for (std::size_t axis = 0; axis < at.size(); ++axis) channels[axis].push_back(at[axis]);
    yaw += to_whole(std::remainder(pose->yaw - static_cast<double>(yaw), 360));
    channels[3].push_back(yaw);
  }
  for (const auto& channel : channels) put_channel(packer, channel);
}

/// Whether it is alive, its state, its pattern, its target, and its health in hundredths.
using Condition = std::array<std::int64_t, 5>;
constexpr Condition not_present{0, none, none, none, 0};

struct Change {
  std::int64_t tick = 0;
  Condition condition{};
};

}  // namespace

std::string packed_poses(const Recording& recording, const Excerpt& excerpt) {
  Packer packer;
  for (const auto& track : stored_poses(recording.combatants.size(), excerpt)) put_track(packer, track);
  return packer.text();
}

std::string packed_conditions(const Recording& recording, const Excerpt& excerpt) {
  std::vector<std::vector<Change>> changes(recording.combatants.size());
  std::vector<Condition> now;
  std::int64_t tick = excerpt.first_tick;
  for (const Recording::Frame& frame : excerpt.frames) {
    now.assign(changes.size(), not_present);
    for (const Pose& pose : frame.poses)
      now[pose.who] = {pose.alive ? 1 : 0, pose.state, pose.pattern, pose.target,
                       to_whole(100 * pose.health)};
    for (std::size_t who = 0; who < now.size(); ++who) {
      if (changes[who].empty() || changes[who].back().condition != now[who])
        changes[who].push_back({tick, now[who]});
    }
    ++tick;
  }
  Packer packer;
  for (const std::vector<Change>& track : changes) {
    packer.put(std::ssize(track));
    Change last;
    for (const Change& change : track) {
      packer.put(change.tick - last.tick);
      for (std::size_t i = 0; i < not_present.size(); ++i)
        packer.put(change.condition[i] - last.condition[i]);
      last = change;
    }
  }
  return packer.text();
}

}  // namespace infinity

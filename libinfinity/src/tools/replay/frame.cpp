#include "tools/replay/frame.hpp"

#include "engine/core/trigonometry.hpp"
#include "engine/sim/far_end.hpp"
#include "engine/state/anatomy.hpp"

namespace infinity {
namespace {

double rounded(double value) {
  return from_tenths(to_tenths(value));
}

Vec3 rounded(Vec3 v) {
  return {rounded(v.x), rounded(v.y), rounded(v.z)};
}

}  // namespace

std::int64_t to_tenths(double value) {
  return static_cast<std::int64_t>(nearest_whole(value * 10));
}

double from_tenths(std::int64_t tenths) {
  return static_cast<double>(tenths) / 10;
}

Recording::Frame frame_of(const Model& model, const State& state, std::span<const std::int32_t> who,
                          Collision& collision) {
  Recording::Frame frame;
  frame.shots.reserve(state.projectiles.size());
  for (const Projectile& shot : state.projectiles) {
    const Vec3 behind = shot.position - shot.velocity * model.clock.dt();
    frame.shots.push_back({who[shot.owner.slot], shot.action, rounded(behind), rounded(shot.position)});
  }
  frame.poses.reserve(state.by_name.size());
  for (const Slot slot : state.by_name) {
    const Combatant& self = state.roster[slot];
    const Mind& mind = self.mind;
    const bool has_target = self.alive && living(state, mind.target) != nullptr;
    frame.poses.push_back({who[slot], rounded(self.body.position), rounded(self.body.yaw), self.health,
                           self.alive, mind.state, mind.pattern, has_target ? who[mind.target.slot] : none});
    for (ActionIndex action = 0; action < std::ssize(self.actions); ++action) {
      if (const auto end = far_end(model, state, self, action, collision))
        frame.shots.push_back({who[slot], action, rounded(eye_of(model, self)), rounded(*end)});
    }
  }
  return frame;
}

}  // namespace infinity

#include "engine/action/aim.hpp"
#include "engine/action/kinds/kinds.hpp"

namespace infinity {
namespace {

/// An owner's shots of this tick are the last in the list.
std::uint16_t next_ordinal(const Use& use) {
  const std::vector<Projectile>& shots = use.world.state.projectiles;
  // NOLINTNEXTLINE(modernize-loop-convert): clang 14 cannot compile libstdc++ 12's reverse_view.
  for (auto shot = shots.rbegin(); shot != shots.rend(); ++shot) {
    if (shot->launched != use.world.now() || shot->owner.slot != use.slot) break;
    if (shot->action == use.index) return static_cast<std::uint16_t>(shot->ordinal + 1);
  }
  return 0;
}

}  // namespace

void end_oldest_shots(State& state) {
  const auto most = static_cast<std::ptrdiff_t>(most_shots_in_flight(state.by_name.size()));
  if (std::ssize(state.projectiles) > most) [[unlikely]]
    state.projectiles.erase(state.projectiles.begin(), state.projectiles.end() - most);
}

void release_projectile(const Use& use, Time /*at*/) {
  // The Act step ends the excess once, at its end. This keeps the list bounded until then.
  if (use.world.state.projectiles.size() > 2 * most_shots_in_flight(use.world.state.by_name.size()))
    end_oldest_shots(use.world.state);
  std::uint16_t ordinal = next_ordinal(use);
  for (int pellet = 0; pellet < static_cast<int>(use.spec.pellets); ++pellet) {
    use.world.state.projectiles.push_back(
        {.owner = life_of(use.world.state, use.slot),
         .action = use.index,
         .ordinal = ordinal++,
         .position = use.eye(),
         .velocity = pellet_direction(use) * use.spec.speed,
         .home = use.eye(),
         .launched = use.world.now(),
         .target = use.spec.homing > 0 ? use.status.target : LifeId{},
         .range = use.status.range,
         .serial = use.spec.pierce > 0 ? ++use.world.state.last_serial : 0});
  }
}

}  // namespace infinity

#pragma once

#include <array>
#include <optional>
#include <vector>

#include "tools/study/diagnose/brain_sample.hpp"

namespace infinity {

/// What stands between an attack and its target. It is judged as the attack is released.
enum class MissCause : std::uint8_t {
  Wall,        ///< the level hides the target
  LowWall,     ///< the level hides its centre, but not its head
  Clipped,     ///< the target is in sight, but the shot is too wide for the gap
  Overhead,    ///< the target is in sight, but the shot's arc meets the level
  OutOfRange,  ///< for a strike, already as it began
  OutOfArc,    ///< a strike that began facing away
  Escaped,     ///< the target left a strike's reach during the windup
  FallsShort,  ///< the aim does not allow for gravity
  TooSlow,     ///< no arc gets that far
  // With the rest, a hit is a matter of chance.
  Moving,
  Scatter,
};
inline constexpr std::size_t miss_cause_count = static_cast<std::size_t>(MissCause::Scatter) + 1;

constexpr bool is_chance(MissCause cause) {
  return cause >= MissCause::Moving;
}

/// Finds runs of attacks that hurt nobody, for each of one combatant's weapons.
class FutileWatch {
 public:
  /// An action began in the last tick, in the state `state`. `role_action` is its index in the BrainRole.
  void started(const World& world, const TickEvent& event, StateIndex state, std::int32_t role_action);

  /// The action did damage in the last tick.
  void landed(ActionIndex action);

  /// Returns whether it released an attack that had a chance when it began.
  bool after_tick(const BrainSample& sample);
  void finish(const BrainSample& sample);

 private:
  /// The attacks since the last hit that share a cause.
  struct Misses {
    std::uint64_t count = 0;
    Ticks first = 0;
    Ticks last = 0;
    StateIndex state = 0;
    Slot target = none;
    double value = 0;
    Vec3 at;
  };

  struct Weapon {
    std::int32_t role_action = none;
    StateIndex state = 0;
    std::uint64_t unreleased = 0;
    bool began_in_reach = false;
    bool landed = false;
    std::optional<MissCause> latest;  ///< of the last attack, if none has hit since
    std::array<Misses, miss_cause_count> misses{};
  };

  static bool release(const BrainSample& sample, Weapon& weapon, ActionIndex action);
  static void end_run(const BrainSample& sample, Weapon& weapon);

  std::vector<Weapon> weapons_;  ///< by action, as far as any has been used
  bool has_news_ = false;
};

}  // namespace infinity

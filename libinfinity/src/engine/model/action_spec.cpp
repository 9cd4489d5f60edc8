#include "engine/model/action_spec.hpp"

#include <algorithm>
#include <array>

#include "engine/core/vector.hpp"

namespace infinity {
namespace {

using enum Unit;
using Spec = ActionSpec;
using Key = Field<ActionSpec>;

template <std::size_t... Counts>
constexpr auto join(const std::array<Key, Counts>&... parts) {
  std::array<Key, (Counts + ...)> all{};
  auto next = all.begin();
  ((next = std::copy(parts.begin(), parts.end(), next)), ...);
  return all;
}

constexpr std::array endless_magazine{Word{"unlimited", 0}};
constexpr std::array endless_reserve{Word{"unlimited", unlimited}};

constexpr auto common(double arc) {
  return std::to_array<Key>({
      {&Spec::cooldown, {"cooldown", Duration, 0, 0, longest_duration, "from one start to the next"}},
      {&Spec::windup, {"windup", Duration, 0, 0, longest_duration, "from the start to the effect"}},
      {&Spec::arc, {"arc", Angle, arc, 0, 180, "how far to either side of forward it can be aimed"}},
  });
}

constexpr auto weapon(double range, double arc = 180) {
  return join(
      common(arc),
      std::to_array<Key>({
          {&Spec::damage, {"damage", Number, 0, 0, largest_amount, "health taken from an enemy by each hit"}},
          {&Spec::heal, {"heal", Number, 0, 0, largest_amount, "health given to an ally by each hit"}},
          {&Spec::range, {"range", Length, range, 0, longest_length, "how far it reaches"}},
          {&Spec::headshot, {"headshot", Number, 1.5, 0, 1000, "damage multiplier on a capsule's top 15%"}},
          {&Spec::magazine, {"magazine", Count, 0, 1, 1e9, "starts between reloads", endless_magazine}},
          {&Spec::reserve, {"reserve", Count, unlimited, 0, 1e9, "rounds to reload with", endless_reserve}},
          {&Spec::reload, {"reload", Duration, 0, 0, longest_duration, "time to refill an empty magazine"}},
      }));
}

constexpr auto hitscan =
    join(weapon(10000),
         std::to_array<Key>({
             {&Spec::pellets, {"pellets", Count, 1, 1, 256, "shots for each start"}},
             {&Spec::spread, {"spread", Angle, 0, 0, 180, "the most that a pellet strays from the aim"}},
             {&Spec::falloff, {"falloff", Share, 0, 0, 1, "share of the damage lost, evenly, by full range"}},
         }));

constexpr auto projectile = join(
    hitscan,
    std::to_array<Key>({
        {&Spec::speed, {"speed", Speed, 2000, 1, highest_speed, "at launch"}},
        {&Spec::radius, {"radius", Length, 0, 0, 10000, "of the shot"}},
        {&Spec::gravity, {"gravity", Acceleration, 0, 0, 1e6, "how fast the shot drops"}},
        {&Spec::splash, {"splash", Length, 0, 0, longest_length, "radius of the blast where it strikes"}},
        {&Spec::return_after,
         {"return_after", Duration, 0, 0, longest_duration, "when it turns back to its owner; 0 for never"}},
        {&Spec::return_speed, {"return_speed", Speed, 0, 0, highest_speed, "on the way home; 0 for `speed`"}},
    }));

constexpr auto melee = weapon(100, 45);

constexpr auto beam =
    join(weapon(2000),
         std::to_array<Key>({
             {&Spec::duration, {"duration", Duration, 0.5, 0, longest_duration, "how long it burns"}},
             {&Spec::radius, {"radius", Length, 0, 0, 10000, "of the beam"}},
             {&Spec::push, {"push", Speed, 0, 0, highest_speed, "given to each body it hits"}},
             {&Spec::recoil, {"recoil", Speed, 0, 0, highest_speed, "given to its user"}},
         }));

constexpr auto pull =
    join(weapon(1500), std::to_array<Key>({
                           {&Spec::speed, {"speed", Speed, 2000, 1, highest_speed, "of the drag or the zip"}},
                           {&Spec::stop, {"stop", Length, 150, 0, longest_length, "how near it drags"}},
                       }));

constexpr auto rewind = join(
    common(180), std::array{Key{&Spec::seconds, {"seconds", Duration, 3, 0, 60, "how far back it goes"}}});

constexpr auto dash =
    join(common(180), std::to_array<Key>({
                          {&Spec::speed, {"speed", Speed, 1500, 0, highest_speed, "of the dodge"}},
                          {&Spec::duration, {"duration", Duration, 0.2, 0, longest_duration, "of the dodge"}},
                      }));

constexpr auto jump =
    join(common(180),
         std::array{Key{&Spec::speed, {"speed", Speed, 0, 0, highest_speed, "upward; 0 for `jump_speed`"}}});

constexpr auto kinds = std::to_array<ActionDescriptor>({
    {"hitscan", "an instant trace", hitscan},
    {"projectile", "a shot that flies", projectile},
    {"melee", "a strike at everyone in its arc", melee},
    {"beam", "a lasting ray that hits each body along it once", beam},
    {"pull", "drags an enemy in, or zips its user to a wall", pull},
    {"rewind", "takes its user's position and health back in time", rewind},
    {"dash", "a dodge along the move input", dash},
    {"jump", "a jump from the ground", jump},
});
static_assert(kinds.size() == action_kind_count);

}  // namespace

std::span<const ActionDescriptor> action_descriptors() {
  return kinds;
}

ActionSpec default_action(ActionKind kind) {
  ActionSpec action{.kind = kind};
  for (const Key& key : descriptor_of(kind).fields) action.*key.member = key.parameter.fallback;
  return action;
}

}  // namespace infinity

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/vector.hpp"
#include "engine/model/action_parts.hpp"
#include "engine/model/guard.hpp"
#include "engine/model/outcome.hpp"
#include "engine/model/parameter.hpp"

namespace infinity {

/// In the order of `action_kinds`.
enum class ActionKind : std::uint8_t {
  Hitscan,
  Projectile,
  Melee,
  Beam,
  Pull,
  Rewind,
  Dash,
  Jump,
  Cast,
  Area,
  Barrier
};

/// Which of the two arcs to its target a falling shot takes, if either.
enum class Trajectory : std::uint8_t { Low, High, Direct };

enum class BodyPart : std::uint8_t { Center, Head, Feet };

/// One action of a character. Its kind's descriptor says which members it uses; the others keep these values.
/// The loader also refuses `damage` together with `heal`, `reserve` or `reload` without a `magazine`, and a
/// `cooldown` between 0 and `shortest_period`. A number that is in `live` holds here only an estimate, made
/// from the stats as they are at load.
struct ActionSpec {
  std::string name;
  ActionKind kind = ActionKind::Hitscan;
  double cooldown = 0;
  double windup = 0;
  double arc = 0;
  double damage = 0;
  double heal = 0;
  double range = 0;
  double headshot = 0;
  double magazine = 0;  ///< 0 for endless
  double reserve = 0;
  double reload = 0;
  double pellets = 1;
  double spread = 0;
  double falloff = 0;
  double speed = 0;
  double radius = 0;
  double gravity = 0;
  double splash = 0;
  double return_after = 0;  ///< 0 if it does not return
  double return_speed = 0;  ///< 0 for the same as `speed`
  double duration = 0;
  double push = 0;
  double recoil = 0;
  double stop = 0;
  double seconds = 0;
  double noise = 0;
  Trajectory aim = Trajectory::Low;
  BodyPart aim_at = BodyPart::Center;
  bool interruptible = true;
  std::int32_t type = none;  ///< of its damage, in KitNames::types
  Outcomes on_use;
  Outcomes on_hit;
  LiveNumbers live;
  std::vector<Assignment> cost;
  Guard requirement;  ///< key `requires`
  std::int32_t charges = 1;
  Crit crit;
  double max_targets = unlimited;
  FalloffCurve falloff_curve;
  Burst burst;
  double pierce = 0;
  double fuse = 0;  ///< 0 if it bursts as it strikes
  double homing = 0;
  AreaPlace at = AreaPlace::Self;  ///< with `Self`, an area's `range` is its `radius`
  Affects affects = Affects::Enemies;
  double every = 0;  ///< 0 for an area that does not last
  bool follows = false;
  Vec3 size;
  double health = 0;
};

/// The keys that each kind takes besides `kind`.
namespace action_keys {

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

inline constexpr std::array endless_magazine{Word{"unlimited", 0}};
inline constexpr std::array endless{Word{"unlimited", unlimited}};

inline constexpr auto trajectory_words = words_of({"low", "high", "direct"});
inline constexpr auto body_part_words = words_of({"center", "head", "feet"});
inline constexpr auto area_place_words = words_of({"self", "target"});
inline constexpr auto affects_words = words_of({"enemies", "allies", "all"});

constexpr auto common(double arc) {
  return std::to_array<Key>({
      {&Spec::cooldown, {"cooldown", Duration, 0, 0, longest_duration, "from one start to the next"}},
      {&Spec::windup, {"windup", Duration, 0, 0, longest_duration, "from the start to the effect"}},
      {&Spec::arc, {"arc", Angle, arc, 0, 180, "how far to either side of forward it can be aimed"}},
      field<&Spec::charges>(
          {"charges", Count, 1, 1, 1000, "starts that it stores; each `cooldown` gives one back"})
          .since(2),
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
          {&Spec::reserve, {"reserve", Count, unlimited, 0, 1e9, "rounds to reload with", endless}},
          {&Spec::reload, {"reload", Duration, 0, 0, longest_duration, "time to refill an empty magazine"}},
          field<&Spec::aim>(word_parameter("aim", trajectory_words,
                                           "the arc of a shot with `gravity`; `direct` ignores the drop"))
              .since(2),
          field<&Spec::aim_at>(
              word_parameter("aim_at", body_part_words, "the part of the target that it aims at"))
              .since(2),
          field<&Spec::max_targets>({"max_targets", Count, unlimited, 1, 1e6,
                                     "the most bodies that one shot or strike hits, nearest first", endless})
              .since(2),
      }));
}

inline constexpr auto hitscan = join(
    weapon(10000),
    std::to_array<Key>({
        {&Spec::pellets, {"pellets", Count, 1, 1, 256, "shots for each start"}},
        {&Spec::spread, {"spread", Angle, 0, 0, 180, "the most that a pellet strays from the aim"}},
        {&Spec::falloff,
         {"falloff", Share, 0, 0, 1,
          "share of the damage lost, evenly, by full range; or [`{from, to, min}`](kits.md#actions)"}},
        field<&Spec::pierce>({"pierce", Count, 0, 0, 1e6, "the bodies that a shot passes through", endless})
            .since(2),
    }));

inline constexpr auto projectile = join(
    hitscan,
    std::to_array<Key>({
        {&Spec::speed, {"speed", Speed, 2000, 1, highest_speed, "at launch"}},
        {&Spec::radius, {"radius", Length, 0, 0, 10000, "of the shot"}},
        {&Spec::gravity, {"gravity", Acceleration, 0, 0, 1e6, "how fast the shot drops"}},
        {&Spec::splash, {"splash", Length, 0, 0, longest_length, "radius of the blast where it strikes"}},
        {&Spec::return_after,
         {"return_after", Duration, 0, 0, longest_duration, "when it turns back to its owner; 0 for never"}},
        {&Spec::return_speed, {"return_speed", Speed, 0, 0, highest_speed, "on the way home; 0 for `speed`"}},
        field<&Spec::fuse>({"fuse", Duration, 0, 0, longest_duration,
                            "how long it rests where it lands before it bursts; 0 for no rest"})
            .since(2),
        field<&Spec::homing>({"homing", TurnRate, 0, 0, 1e6, "how fast it turns toward its target"}).since(2),
    }));

inline constexpr auto melee = weapon(100, 45);

inline constexpr auto beam =
    join(weapon(2000),
         std::to_array<Key>({
             {&Spec::duration, {"duration", Duration, 0.5, 0, longest_duration, "how long it burns"}},
             {&Spec::radius, {"radius", Length, 0, 0, 10000, "of the beam"}},
             {&Spec::push, {"push", Speed, 0, 0, highest_speed, "given to each body it hits"}},
             {&Spec::recoil, {"recoil", Speed, 0, 0, highest_speed, "given to its user"}},
         }));

inline constexpr auto pull =
    join(weapon(1500), std::to_array<Key>({
                           {&Spec::speed, {"speed", Speed, 2000, 1, highest_speed, "of the drag or the zip"}},
                           {&Spec::stop, {"stop", Length, 150, 0, longest_length, "how near it drags"}},
                       }));

inline constexpr auto rewind = join(
    common(180), std::array{Key{&Spec::seconds, {"seconds", Duration, 3, 0, 60, "how far back it goes"}}});

inline constexpr auto dash =
    join(common(180), std::to_array<Key>({
                          {&Spec::speed, {"speed", Speed, 1500, 0, highest_speed, "of the dodge"}},
                          {&Spec::duration, {"duration", Duration, 0.2, 0, longest_duration, "of the dodge"}},
                      }));

inline constexpr auto jump =
    join(common(180),
         std::array{Key{&Spec::speed, {"speed", Speed, 0, 0, highest_speed, "upward; 0 for `jump_speed`"}}});

inline constexpr auto cast = common(180);

inline constexpr auto area =
    join(weapon(10000),
         std::to_array<Key>({
             field<&Spec::radius>({"radius", Length, 300, 0, longest_length, "of the area"}).since(2),
             field<&Spec::at>(word_parameter("at", area_place_words, "where its centre is")).since(2),
             field<&Spec::duration>(
                 {"duration", Duration, 0, 0, longest_duration, "how long it stays; 0 for one hit"})
                 .since(2),
             field<&Spec::every>({"every", Duration, 0, shortest_period, longest_duration,
                                  "the time between pulses, while it stays"})
                 .since(2),
             field<&Spec::follows>(flag_parameter("follows", false, "it moves with the one that it is `at`"))
                 .since(2),
         }));

inline constexpr auto barrier = join(
    common(0),
    std::to_array<Key>({
        field<&Spec::health>(
            {"health", Number, unlimited, 0, largest_amount, "the damage that breaks it", endless})
            .since(2),
        field<&Spec::duration>({"duration", Duration, 5, 0, longest_duration, "how long it stands"}).since(2),
    }));

}  // namespace action_keys

/// How the Hit step finds a weapon's victims.
enum class HitShape : std::uint8_t {
  None,    ///< it is no weapon
  Ray,     ///< the first body along a trace
  Flight,  ///< the first body that a projectile meets
  Arc,     ///< every body in range ahead
  Beam,    ///< every body along a thick ray, once each
  Hook,    ///< a ray that attaches to what it meets
  Area,    ///< every body round a place
};

struct ActionDescriptor {
  std::string_view name;
  std::string_view doc;
  std::span<const Field<ActionSpec>> fields;
  HitShape shape = HitShape::None;
  bool lasts = false;         ///< it goes on running after its windup
  bool follows_move = false;  ///< it is aimed along the move input, not at a target
  bool needs_ground = false;  ///< it cannot start in the air
};

inline constexpr auto action_kinds = std::to_array<ActionDescriptor>({
    {.name = "hitscan", .doc = "an instant trace", .fields = action_keys::hitscan, .shape = HitShape::Ray},
    {.name = "projectile",
     .doc = "a shot that flies",
     .fields = action_keys::projectile,
     .shape = HitShape::Flight},
    {.name = "melee",
     .doc = "a strike at everyone in its arc",
     .fields = action_keys::melee,
     .shape = HitShape::Arc},
    {.name = "beam",
     .doc = "a lasting ray that hits each body along it once",
     .fields = action_keys::beam,
     .shape = HitShape::Beam,
     .lasts = true},
    {.name = "pull",
     .doc = "drags an enemy in, or zips its user to a wall",
     .fields = action_keys::pull,
     .shape = HitShape::Hook,
     .lasts = true},
    {.name = "rewind",
     .doc = "takes its user's position and health back in time",
     .fields = action_keys::rewind},
    {.name = "dash",
     .doc = "a dodge along the move input",
     .fields = action_keys::dash,
     .lasts = true,
     .follows_move = true},
    {.name = "jump", .doc = "a jump from the ground", .fields = action_keys::jump, .needs_ground = true},
    {.name = "cast", .doc = "only its `on_use`", .fields = action_keys::cast},
    {.name = "area",
     .doc = "hits everyone round a place, once or in pulses",
     .fields = action_keys::area,
     .shape = HitShape::Area},
    {.name = "barrier", .doc = "a wall that stops enemies' shots", .fields = action_keys::barrier},
});
inline constexpr std::size_t action_kind_count = action_kinds.size();
static_assert(action_kind_count < 32, "each kind is a bit of Combatant::running_kinds");

constexpr std::span<const ActionDescriptor> action_descriptors() {
  return action_kinds;
}

constexpr const ActionDescriptor& descriptor_of(ActionKind kind) {
  return action_kinds[static_cast<std::size_t>(kind)];
}

constexpr HitShape hit_shape_of(ActionKind kind) {
  return descriptor_of(kind).shape;
}

constexpr bool is_weapon(ActionKind kind) {
  return hit_shape_of(kind) != HitShape::None;
}

inline bool deals_damage(const ActionSpec& spec) {
  return spec.damage > 0 || !spec.live.damage.is_constant();
}

inline bool heals(const ActionSpec& spec) {
  return spec.heal > 0 || !spec.live.heal.is_constant();
}

/// Whether it is a weapon to use on teammates.
inline bool is_for_allies(const ActionSpec& spec) {
  return heals(spec) || spec.affects == Affects::Allies;
}

/// Whether it counts toward `shots` and `hits`: every weapon does, except a pull that only pulls.
inline bool counts_as_shot(const ActionSpec& spec) {
  return is_weapon(spec.kind) &&
         (hit_shape_of(spec.kind) != HitShape::Hook || deals_damage(spec) || heals(spec));
}

/// Whether its aim allows for gravity.
inline bool is_lobbed(const ActionSpec& spec) {
  return spec.gravity > 0 && spec.aim != Trajectory::Direct;
}

/// Whether its `range` is measured along the ground, as most of its flight is up and down.
inline bool is_high_lob(const ActionSpec& spec) {
  return spec.gravity > 0 && spec.aim == Trajectory::High;
}

}  // namespace infinity

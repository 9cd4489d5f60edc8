#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "engine/model/parameter.hpp"

namespace infinity {

/// In the order of `action_descriptors()`.
enum class ActionKind : std::uint8_t { Hitscan, Projectile, Melee, Beam, Pull, Rewind, Dash, Jump };
inline constexpr std::size_t action_kind_count = 8;

constexpr bool is_weapon(ActionKind kind) {
  return kind <= ActionKind::Pull;
}

/// One action of a character. Its kind's descriptor says which members it uses; the others keep these values.
/// The loader also refuses `damage` together with `heal`, `reserve` or `reload` without a `magazine`, and a
/// `cooldown` between 0 and `shortest_period`.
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
};

/// Whether it counts toward `shots` and `hits`: every weapon does, except a pull that only pulls.
inline bool counts_as_shot(const ActionSpec& spec) {
  return is_weapon(spec.kind) && (spec.kind != ActionKind::Pull || spec.damage > 0 || spec.heal > 0);
}

struct ActionDescriptor {
  std::string_view name;
  std::string_view doc;
  std::span<const Field<ActionSpec>> fields;  ///< every key it takes besides `kind`
};

std::span<const ActionDescriptor> action_descriptors();

inline const ActionDescriptor& descriptor_of(ActionKind kind) {
  return action_descriptors()[static_cast<std::size_t>(kind)];
}

/// An action of that kind with every key at its default.
ActionSpec default_action(ActionKind kind);

}  // namespace infinity

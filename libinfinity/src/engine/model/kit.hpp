#pragma once

// Pools, effects and triggers, as docs/kits.md describes them.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/model/outcome.hpp"

namespace infinity {

using EffectIndex = std::int32_t;  ///< into Kits::effects and KitNames::effects

/// The names that any character or effect of a scenario declares, each list sorted. An index into one means
/// the same for every character, whether or not it has such a thing.
struct KitNames {
  std::vector<std::string> stats;  ///< the user's own
  std::vector<std::string> pools;  ///< without health
  std::vector<std::string> tags;
  std::vector<std::string> types;  ///< of damage
  std::vector<std::string> actions;
  std::vector<std::string> effects;
};

/// Something that an effect can change.
struct StatId {
  enum class Kind : std::uint8_t { BuiltIn, Own, PoolMax };
  Kind kind = Kind::BuiltIn;
  std::int32_t index = 0;  ///< into `stat_fields()`, `KitNames::stats` or `KitNames::pools`

  friend bool operator==(const StatId&, const StatId&) = default;
};

/// One of the user's own stats, in one state of a brain.
struct OwnStat {
  std::int32_t name = 0;
  double value = 0;
  bool is_overridden = false;  ///< by the state, whose value then hides what `set` has made of it
};

/// An entry of a state's `stats` that is no constant.
struct LiveStat {
  StatId stat;
  Expression value;
};

struct Modifier {
  enum class Kind : std::uint8_t { Add, Increase, Multiply, Override };
  Kind kind = Kind::Add;
  StatId stat;
  Expression value;
};

inline constexpr std::size_t most_modifiers = 16;  ///< in one effect

/// The bits of `blocks`.
inline constexpr std::uint8_t blocks_move = 1;
inline constexpr std::uint8_t blocks_turn = 2;
inline constexpr std::uint8_t blocks_act = 4;

struct EffectSpec {
  Expression duration{.constant = unlimited};  ///< key `for`
  std::vector<Modifier> modifiers;
  Expression every;  ///< 0 if it does not pulse
  Expression damage;
  Expression heal;
  std::int32_t type = none;
  std::int32_t stacks = 1;
  bool per_source = false;
  std::uint8_t blocks = 0;
  std::vector<std::int32_t> tags;
  Outcomes on_start;
  Outcomes on_tick;
  Outcomes on_end;
};

inline constexpr std::size_t most_pools = 64;  ///< of one character, without health

struct PoolSpec {
  std::int32_t name = none;
  double max = 0;
  double start = 0;
  Expression regen;
  Expression delay;
  bool absorbs = false;
  std::optional<Expression> mitigation;
};

enum class TriggerEvent : std::uint8_t { Spawn, Dealt, Hurt, Kill, Death };

/// What a character has besides its stats, actions and brain.
struct KitSpec {
  std::vector<std::int32_t> tags;
  std::vector<std::int32_t> immune;  ///< tags
  std::vector<PoolSpec> pools;       ///< in the order written, without health
  PoolSpec health;                   ///< only its `regen`, `delay` and `mitigation`
  std::optional<Expression> mitigation;
  std::vector<EffectIndex> effects;
  std::array<Outcomes, 5> triggers;  ///< by TriggerEvent
  bool is_set = false;               ///< some `set` names one of its own stats
  bool can_gain_max_health = false;  ///< some effect changes that

  const Outcomes& on(TriggerEvent event) const { return triggers[static_cast<std::size_t>(event)]; }
};

struct Kits {
  KitNames names;
  std::vector<EffectSpec> effects;
  bool has_summons = false;
  bool in_use = false;     ///< if not, a tick skips all that kits need
  bool has_terms = false;  ///< some action has a `cost`, a `requires` or a `range` that can change
};

/// Outcomes land in rounds, each answering the one before. What is left after so many in a tick is dropped.
inline constexpr int most_rounds = 8;

}  // namespace infinity

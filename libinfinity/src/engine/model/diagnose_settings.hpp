#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/model/parameter.hpp"

namespace infinity {

/// In the order of `finding_kind_names`.
enum class FindingKind : std::uint8_t {
  UnreachableState,
  UnreachedState,
  UnreachedPattern,
  UnusedTransition,
  UnusedAction,
  Stall,
  Flapping,
  Stuck,
  StunLock,
  BlindAttack,
  DroppedPresses,
  ExposedCover,
  SideBias,
  Futile,
  NoProgress,
  Deadlock,
  IgnoredAttacker,
  UnreachableRule,
  NeverWins,
  FlappingChoice,
  TokenStarvation,
};

inline constexpr auto finding_kind_names =
    std::to_array<std::string_view>({"unreachable_state", "unreached_state",
                                     "unreached_pattern", "unused_transition",
                                     "unused_action",     "stall",
                                     "flapping",          "stuck",
                                     "stun_lock",         "blind_attack",
                                     "dropped_presses",   "exposed_cover",
                                     "side_bias",         "futile",
                                     "no_progress",       "deadlock",
                                     "ignored_attacker",  "unreachable_rule",
                                     "never_wins",        "flapping_choice",
                                     "token_starvation"});

constexpr std::string_view name_of(FindingKind kind) {
  return finding_kind_names[static_cast<std::size_t>(kind)];
}

/// Whether it is shown prominently, but fails only on request.
constexpr bool is_warning(FindingKind kind) {
  return kind >= FindingKind::Futile;
}

/// Where behaviour becomes a finding. `threshold_fields()` gives each one's unit, default and range.
struct Thresholds {
  double stall_time = 0;
  double flap_period = 0;
  double flap_count = 0;
  double stuck_time = 0;
  double stuck_distance = 0;
  double stun_time = 0;
  double stun_hits = 0;
  double blind_attacks = 0;
  double dropped_taps = 0;
  double dropped_repeats = 0;
  double exposed_cover = 0;
  double side_bias = 0;
  double futile_attacks = 0;
  double futile_share = 0;
  double futile_hits = 0;
  double progress_time = 0;
  double progress_share = 0;
  double deadlock_time = 0;
  double ignored_hits = 0;
  double ignored_time = 0;
  double choice_time = 0;
  double token_time = 0;
};

std::span<const Field<Thresholds>> threshold_fields();

/// Findings that a scenario's author knows of. An empty name stands for any.
struct Acceptance {
  FindingKind kind = FindingKind::UnreachableState;
  std::string brain;
  std::string state;
  std::string action;
  std::string place;  ///< `file:line:column`
};

/// A scenario's `diagnose` key.
struct DiagnoseSettings {
  Thresholds thresholds;
  std::vector<Acceptance> accepted;
};

}  // namespace infinity

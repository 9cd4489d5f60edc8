#pragma once

// A host's own facts and tasks. Their callbacks run inside a tick, on whichever thread steps the match. They
// must not throw or use the match.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "infinity/unit.hpp"
#include "infinity/views.hpp"

namespace infinity {

/// One combatant, as its brain senses the world in one tick.
struct Situation {
  std::int64_t tick = 0;
  int tick_rate = 0;
  double state_time = 0;  ///< seconds since it entered its state
  double roll = 0;        ///< random in [0, 1), drawn on entering the state
  CombatantView self;
  std::optional<CombatantView> target;
  void* user = nullptr;  ///< MatchOptions::user
};

struct HostFact {
  std::string name;
  /// `subject` indexes `subjects`. NaN means no value: a clause on it is false before `not` applies. It may
  /// be asked any number of times in a tick.
  std::function<double(const Situation&, std::size_t subject)> read;
  bool is_flag = false;  ///< true unless 0, as opposed to a number that needs a comparison
  Unit unit = Unit::Number;
  bool about_target = false;          ///< without a target it has no value, and is not read
  std::vector<std::string> subjects;  ///< the words that may follow a dot, as in `carrying.key`; at most 256
};

/// What a task wants in one tick. What it leaves unset stays as earlier tasks had it.
struct Steering {
  std::optional<Vec2> move;  ///< clamped to length 1
  bool arrived = false;      ///< with `move`: the fact of that name
  std::optional<double> yaw;
  Vec2 displacement;       ///< cm to slide in this tick
  std::string_view press;  ///< an action to hold; the text must outlast the callback
  Vec3 aim;                ///< of the press; zero for the target
  /// Feet. It walks a route there as `go_to` does, and has `arrived` within its radius. `move` outranks it.
  std::optional<Vec3> go_to;
};

struct HostParameter {
  std::string name;
  Unit unit = Unit::Number;
  double fallback = 0;  ///< the default
  double low = -1e15;   ///< the inclusive range
  double high = 1e15;
};

struct HostTask {
  std::string name;
  /// `parameters` has one value for each of this task's. `state` is zeroed on entering the brain's state or
  /// pattern, is aligned for any scalar, and is part of snapshots and the hash: keep no pointer in it.
  std::function<Steering(const Situation&, std::span<const double> parameters, std::span<std::uint8_t> state)>
      run;
  std::vector<HostParameter> parameters;
  std::size_t state_size = 0;  ///< bytes, at most 4096
};

/// Names are letters, digits and underscores, and differ from those built into release 1. The loader checks
/// all this. A host's name wins over one that was built in later.
struct Registry {
  std::vector<HostFact> facts;
  std::vector<HostTask> tasks;
};

}  // namespace infinity

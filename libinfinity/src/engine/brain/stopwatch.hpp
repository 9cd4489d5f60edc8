#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/model/index.hpp"

namespace infinity {

enum class TickStep : std::uint8_t { Sense, Decide, Act, Move, Hit, Damage, Rules };
inline constexpr std::size_t step_count = 7;

/// Is told as each part of a tick ends, so that it can time them: the simulation itself reads no clock.
class Stopwatch {
 public:
  virtual ~Stopwatch() = default;

  virtual void finished(TickStep step) = 0;

  /// Within Decide, after each combatant's turn. `state` is the one whose tasks ran.
  virtual void decided(TypeIndex type, StateIndex state) = 0;
};

}  // namespace infinity

#pragma once

#include <cstdint>

#include "engine/model/index.hpp"

namespace infinity {

/// A place in the roster.
using Slot = std::int32_t;

/// One life of one combatant. A slot's generation grows with every spawn in it, so an id that is kept past a
/// respawn or a removal refers to nobody.
struct LifeId {
  Slot slot = none;
  std::uint32_t generation = 0;

  friend bool operator==(const LifeId&, const LifeId&) = default;
};

}  // namespace infinity

#pragma once

#include <vector>

#include "engine/core/time.hpp"
#include "engine/state/life_id.hpp"

namespace infinity {

/// Who holds or awaits each token in this tick. It is made afresh from the minds before every Decide. There
/// is a queue for each team, token and target.
struct TokenLedger {
  enum class Need : std::uint8_t { Holds, Waits, Nothing };

  /// One token of one combatant that has a target.
  struct Entry {
    TeamIndex team = 0;
    std::int32_t name = 0;  ///< TokenSpec::id
    Slot target = none;
    Need need = Need::Nothing;
    Ticks since = 0;
    std::int32_t rank = 0;
    Slot slot = none;
    std::int32_t token = 0;  ///< into its Brain::tokens
  };

  struct Place {
    std::size_t queue = 0;
    bool is_offered = false;  ///< one is set aside for it
  };

  std::vector<Entry> entries;
  std::vector<std::int32_t> taken;         ///< by queue: held or set aside
  std::vector<std::vector<Place>> places;  ///< by slot and token
};

}  // namespace infinity

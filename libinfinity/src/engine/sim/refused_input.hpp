#pragma once

#include <cstddef>
#include <string>

#include "engine/model/index.hpp"

namespace infinity {

/// Why a match refused an input. The words for it are made only on request, by `Match::input_error`.
struct RefusedInput {
  enum class Cause {
    None,
    UnknownCombatant,
    UnknownCharacter,
    UnknownTeam,
    UnknownAction,
    NoName,
    NameTaken,
    Dead,
    Leaving,
    BadNumber,
    Negative,
    OutsideWorld,
    NotBrainsOnly,
    BrainsOnly,
    UnknownHandle,
    UnknownActionBit,
    UnknownPool,
    UnknownTag,
    UnknownBox,
    OutOfReach,
    AmmoCount,
    PoolCount,
  };

  Cause cause = Cause::None;
  std::string word;             ///< the name given, or that of the argument with the bad number
  TypeIndex type = none;        ///< that lacks the action or pool
  std::ptrdiff_t entry = none;  ///< of the array, for a call that takes one
};

}  // namespace infinity

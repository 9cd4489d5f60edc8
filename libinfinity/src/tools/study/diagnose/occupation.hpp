#pragma once

#include <cstdint>
#include <string>

#include "engine/core/vector.hpp"
#include "engine/model/index.hpp"

namespace infinity {

/// The likeliest reason for a match without progress comes first.
enum class Doing : std::uint8_t {
  OutOfAmmunition,
  ChangesTarget,
  Misses,
  Walks,
  Stands,
  HasNoTarget,
  WalksUnarmed,
  StandsUnarmed,
};

/// What lies between a combatant and its target.
enum class Separation : std::uint8_t {
  Open,
  Obstacle,  ///< it sees the target, but cannot walk straight to it
  Hidden,
  NoRoute,
};

/// What a survivor did while nobody was hurt, and where that left it.
struct Occupation {
  std::string who;
  std::uint64_t others = 0;  ///< of its type and in its state, that did the same
  TypeIndex type = 0;
  StateIndex state = 0;
  Doing doing = Doing::Stands;
  std::uint64_t times = 0;  ///< attacks, or changes of target
  Vec3 at;
  std::string target;  ///< empty without one
  double distance = 0;
  Separation separation = Separation::Open;
};

}  // namespace infinity

#pragma once

// How far each body of a group must shift so that none overlaps another. It is arithmetic alone, and gives
// the same bits for any order of bodies and contacts.

#include <cstdint>
#include <span>

#include "engine/core/vector.hpp"
#include "engine/model/index.hpp"

namespace infinity {

/// An overlap of up to this many cm is left alone, so that bodies at rest cost nothing.
inline constexpr double contact_tolerance = 0.05;

struct ContactBody {
  double mobility = 0;       ///< 1 / mass; 0 for one that nothing moves
  Vec2 moved;                ///< since the start of its move
  double longest_shift = 0;  ///< cm, or its deepest overlap if that is more: a crowd catapults nobody

  Vec2 shift;           ///< the answer
  bool settled = true;  ///< false if the answer is only a step toward parting its group

  double contacts = 0;  ///< how many it has
  double undone = 0;    ///< the share of its move that it is about to give up
};

/// Two bodies that touch or soon may, or a wall and a body.
struct BodyContact {
  std::int32_t from = none;  ///< `none` for a wall
  std::int32_t to = none;
  Vec2 way;            ///< unit
  double depth = 0;    ///< cm of overlap along `way`; negative for a gap
  double allowed = 0;  ///< the depth beyond which `hold_back` acts

  double gain = 0;      ///< the change in `push` for each cm of overlap
  double push = 0;      ///< kg cm
  double accepted = 0;  ///< `push` without momentum
};

/// Finds the shifts with the least sum of mass times square that end every overlap. The group is the bodies
/// from `first` on.
void push_apart(std::span<ContactBody> bodies, std::size_t first, std::span<BodyContact> contacts);

/// For a crush that pushing did not resolve: whoever went deeper into another than is allowed gives up that
/// much of its move, whatever its mass.
void hold_back(std::span<ContactBody> bodies, std::size_t first, std::span<BodyContact> contacts);

}  // namespace infinity

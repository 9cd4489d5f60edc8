#pragma once

#include <array>
#include <cstddef>

#include "engine/core/vector.hpp"

namespace infinity {

/// The surfaces that a body has run into during one move.
class Contacts {
 public:
  /// A move gives up after this many: three make a corner, and a rounded edge can take a few more.
  static constexpr std::size_t capacity = 6;

  /// `normal` is a unit vector. There must be room.
  void add(Vec3 normal) { normals_[count_++] = normal; }

  /// The motion nearest to `wish` that enters none of them: along one, along the crease of two, or none.
  Vec3 allowed(Vec3 wish) const { return count_ == 0 ? wish : deflected(wish); }

 private:
  Vec3 deflected(Vec3 wish) const;

  std::array<Vec3, capacity> normals_;
  std::size_t count_ = 0;
};

}  // namespace infinity

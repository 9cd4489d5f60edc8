#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "infinity/vector.hpp"

namespace infinity {

using WholePoint = std::array<std::int64_t, 3>;

/// The nearest whole number that JavaScript holds exactly; 0 for NaN.
std::int64_t to_whole(double value);
WholePoint to_whole(Vec3 point);

/// Integers as short text, for page/data/unpack.js: base64 of zigzag varints, in which a 0 is followed by how
/// many more follow it. So small differences take a byte, and whatever rests takes nothing.
class Packer {
 public:
  void put(std::int64_t value);

  /// Stores how it differs from `base`.
  void put(const WholePoint& point, const WholePoint& base = {});

  std::string text() const;

 private:
  std::string bytes_;
  std::uint64_t zeros_ = 0;  ///< not yet in `bytes_`
};

}  // namespace infinity

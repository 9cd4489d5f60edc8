#pragma once

#include <bit>
#include <optional>
#include <span>
#include <vector>

#include "engine/collision/primitives.hpp"

namespace infinity {

/// A flat list of all the primitives in some small region. It is an index for any region within that one.
struct Neighbourhood {
  std::span<const EightBounds> packets;
  double top = 0;  ///< the height of their highest point

  template <class Visit>
  bool visit_region(const Bounds& region, Visit visit) const {
    const RegionLanes sought(region);
    for (const EightBounds& packet : packets) {
      for (unsigned lanes = sought.overlapping(packet.halves[0]) | sought.overlapping(packet.halves[1]) << 4;
           lanes != 0; lanes &= lanes - 1) {
        if (!visit(packet.entries[std::countr_zero(lanes)])) return true;
      }
    }
    return true;
  }
};

/// Remembers the neighbourhoods in which bodies have walked on a mesh. A body asks about nearly the same
/// region several times in a tick and for several ticks.
class Neighbourhoods {
 public:
  explicit Neighbourhoods(const Primitives& level);

  /// Nothing if the region is large or crowded, or the level has no mesh. It lasts until the next call.
  std::optional<Neighbourhood> around(const Bounds& region) {
    if (places_.empty()) return std::nullopt;
    const Vec3 corner = (region.low + Vec3{reach, reach, reach}) * (1 / corner_step);
    const Vec3 size = (region.high - region.low) * (1 / size_step);
    if (!(std::max({size.x, size.y, size.z}) < 1 << size_bits && std::min({size.x, size.y, size.z}) >= 0 &&
          length_squared(region.low) < reach * reach))
      return std::nullopt;
    const std::uint64_t key = packed(corner, corner_bits) << 3 * size_bits | packed(size, size_bits);
    Place& place = places_[key * 0x9e37'79b9'7f4a'7c15 >> (64 - place_bits)];
    if (place.key != key) fill(place, key, corner, size);
    if (place.count > most_packets) return std::nullopt;
    return Neighbourhood{std::span(packets_).subspan(place.first, place.count), place.top};
  }

 private:
  // A region is known by its lowest corner and its size, each in whole steps of so many cm.
  static constexpr double corner_step = 64;
  static constexpr double size_step = 32;
  static constexpr int corner_bits = 14;
  static constexpr int size_bits = 4;
  static constexpr double reach = corner_step * (1 << (corner_bits - 1));

  /// More places would be hit more often, but no longer fit in the cache.
  static constexpr int place_bits = 10;

  /// Beyond this, the tree is faster.
  static constexpr std::uint32_t most_packets = 24;

  struct Place {
    std::uint64_t key = ~std::uint64_t{0};
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    double top = 0;
  };

  static std::uint64_t packed(Vec3 steps, int bits) {
    const auto whole = [](double x) { return static_cast<std::uint64_t>(static_cast<int>(x)); };
    return (whole(steps.x) << bits | whole(steps.y)) << bits | whole(steps.z);
  }

  void fill(Place& place, std::uint64_t key, Vec3 corner, Vec3 size);

  const Primitives& level_;
  std::vector<Place> places_;  ///< by a hash of the key; a newcomer takes the place of whatever is there
  std::vector<EightBounds> packets_;  ///< it never grows past its capacity, but is emptied
};

}  // namespace infinity

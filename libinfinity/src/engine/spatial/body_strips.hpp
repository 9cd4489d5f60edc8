#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include "engine/collision/bounds_lanes.hpp"
#include "engine/spatial/body_entry.hpp"

namespace infinity {

/// The living as seen from above, sorted into strips along X, so that those round a place lie in a few runs
/// of one array. A search that reaches past a hundred bodies or fewer takes far fewer steps here than in a
/// tree. It is brought up to date only when one is made.
class BodyStrips {
 public:
  /// Starts afresh for this many entries. Only this allocates.
  void reset(std::size_t count);

  /// Some entry has changed.
  void outdate() { sorted_ = false; }

  /// Calls `visit(rank)` once for each living body that is sought and within the root of `limit` of a place,
  /// and for some others, the nearest first. `visit` may lower the limit. Returns false, before any call, if
  /// it reaches past too many.
  template <class Visit>
  bool visit_nearest(std::span<const BodyEntry> entries, Vec2 place, const double& limit, Sought sought,
                     Visit visit) {
    Found found;
    if (!find(entries, place, std::sqrt(limit), sought, found)) return false;
    for (;;) {
      const auto [squared, spot] = found.take_nearest();
      const double reach = std::sqrt(limit) + padding_;
      if (squared > reach * reach) return true;
      visit(ranks_[spot]);
    }
  }

  std::size_t bytes() const {
    return fours_.capacity() * sizeof(FourSpots) +
           (ranks_.capacity() + starts_.capacity() + cells_.capacity()) * sizeof(std::uint32_t);
  }

 private:
  /// Beyond so many fours to look at, the tree is faster.
  static constexpr std::size_t most_fours = 32;

  /// The dead and unused lanes are far away.
  struct FourSpots {
    Lanes x = all_lanes(far_away);
    Lanes y{};
    Lanes team{};
  };

  /// The fours that hold somebody whom a search is for.
  struct Found {
    /// Of each lane, its squared distance, with its own place in this array as the last bits.
    std::array<Lanes, most_fours> keys;
    std::array<std::uint32_t, most_fours> fours;
    std::size_t count = 0;

    static constexpr int place_bits = 4 * most_fours - 1;

    /// Its squared distance and its place in `ranks_`. Many searches end after a few, so nothing is sorted.
    std::pair<float, std::size_t> take_nearest() {
      constexpr auto taken = static_cast<float>(far_away * far_away);
      Lanes lowest = all_lanes(taken);
      for (std::size_t i = 0; i < count; ++i) lowest = lower_lanes(lowest, keys[i]);
      const float key = lowest_lane(lowest);
      if (key >= taken) return {key, 0};
      const std::uint32_t place = std::bit_cast<std::uint32_t>(key) & place_bits;
      static constexpr std::array marks{Lanes{taken, 0, 0, 0}, Lanes{0, taken, 0, 0}, Lanes{0, 0, taken, 0},
                                        Lanes{0, 0, 0, taken}};
      keys[place / 4] += marks[place % 4];
      return {key, 4 * std::size_t{fours[place / 4]} + place % 4};
    }
  };

  /// How places along one axis map to cells. All beyond its ends are in the outermost.
  struct Axis {
    double origin = 0;
    double per_cm = 0;
    double last = 0;

    std::uint32_t cell_of(double position) const {
      return static_cast<std::uint32_t>(std::min(last, std::max(0.0, (position - origin) * per_cm)));
    }
  };

  /// False if that would take too long.
  bool find(std::span<const BodyEntry> entries, Vec2 place, double reach, Sought sought, Found& found);
  void lay_out(std::span<const BodyEntry> entries);
  void sort(std::span<const BodyEntry> entries);

  std::vector<FourSpots> fours_;       ///< by cell, strip by strip
  std::vector<std::int32_t> ranks_;    ///< in the same order
  std::vector<std::uint32_t> starts_;  ///< of each cell in `ranks_`, and the end of the last
  std::vector<std::uint32_t> cells_;   ///< by rank; only `sort` uses it
  Axis along_;
  Axis across_;
  std::uint32_t cells_in_strip_ = 0;
  std::uint32_t cell_count_ = 0;
  double padding_ = 0;     ///< a little more than the largest radius
  std::size_t sorts_ = 0;  ///< since `reset`
  bool sorted_ = false;
};

}  // namespace infinity

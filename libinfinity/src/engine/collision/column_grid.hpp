#pragma once

#include <bit>
#include <span>
#include <vector>

#include "engine/collision/bounds_lanes.hpp"

namespace infinity {

/// The level seen from above as square columns, each with a flat list of the primitives that reach into it.
/// It answers the common queries in fewer steps than a tree. A visit returns false, perhaps after some calls,
/// if it is one that the grid does badly: a wide one, or one through a crowded column.
class ColumnGrid {
 public:
  explicit ColumnGrid(std::span<const Bounds> primitives);

  /// Calls `visit(id)` for the primitives near a region, until it returns false.
  template <class Visit>
  bool visit_region(const Bounds& region, Visit visit) const {
    const Span span = span_of(region);
    if (span.last_x - span.first_x >= widest_region || span.last_y - span.first_y >= widest_region)
      return false;
    const RegionLanes lanes(region);
    const auto select = [&](const FourBounds& four) { return lanes.overlapping(four); };
    // A primitive in several of these columns is visited in the first.
    std::uint32_t seen = 0;
    for (int x = span.first_x, y = span.first_y;;) {
      const Column column = columns_[index_of(x, y)];
      if (column.first > column.end) return false;
      if (!visit_column(column, seen, select, visit)) return true;
      if (x++ < span.last_x) {
        seen |= also_before_in_x;
      } else if (y++ < span.last_y) {
        x = span.first_x;
        seen = also_before_in_y;
      } else {
        return true;
      }
    }
  }

  /// Calls `visit(id)`, perhaps more than once, for the primitives within `radius` of a segment, until it
  /// returns false. It may lower `share` as it goes, to skip what lies beyond that share of the segment.
  template <class Visit>
  bool visit_segment(Vec3 from, Vec3 delta, double radius, const double& share, Visit visit) const {
    if (length_squared(delta) < short_way * short_way) {
      const Bounds around = bounds_of(from, from + delta);
      return visit_region(radius > 0 ? padded(around, radius) : around, visit);
    }
    if (radius > 0 || is_dense_) return false;
    const Vec2 start = (xy(from) - origin_) * per_cm_;
    if (!(start.x >= 1 && start.y >= 1 && start.x < width_ - 1 && start.y < depth_ - 1) ||
        !SegmentLanes::is_in_range(from, delta, 0)) {
      return false;
    }
    const SegmentLanes lanes(from, delta);
    const auto select = [&](const FourBounds& four) { return lanes.crossing(four, share).lanes; };
    Walk along_x(start.x, side_ * lanes.inverse(0), 1);
    Walk along_y(start.y, side_ * lanes.inverse(1), width_);
    const Column* column = &columns_[index_of(static_cast<int>(start.x), static_cast<int>(start.y))];
    for (; column->end - column->first <= most_packets_on_a_way;
         column += Walk::step_sooner(along_x, along_y)) {
      if (!visit_column(*column, 0, select, visit) || std::min(along_x.next, along_y.next) > share)
        return true;
    }
    return column->first == outside.first && column->end == outside.end;
  }

 private:
  /// Its bounds are cut to the column, and its entries are PrimitiveIds with the two flags below.
  using Packet = EightBounds;
  static constexpr std::uint32_t also_before_in_x = 1U << 31;
  static constexpr std::uint32_t also_before_in_y = 1U << 30;

  /// A range of packets, or one of the two values below.
  struct Column {
    std::uint32_t first;
    std::uint32_t end;
  };
  static constexpr Column outside{1, 0};  ///< the ring around the level
  static constexpr Column crowded{2, 0};

  /// A segment tests every packet of every column on its way, so the tree overtakes it sooner.
  static constexpr std::uint32_t most_packets_on_a_way = 3;

  /// In cm: a shot's way in one tick. The box around such a segment holds little more than the segment meets.
  static constexpr double short_way = 100;

  /// In columns.
  static constexpr int widest_region = 4;

  struct Span {
    int first_x;
    int first_y;
    int last_x;
    int last_y;
  };

  /// A segment's way from column to column along one axis.
  struct Walk {
    /// `start` is in columns, and `per_column` is the share of the segment that crosses one, with its sign.
    Walk(double start, double per_column, int stride) : each(std::abs(per_column)) {
      const int forward = static_cast<int>(!std::signbit(per_column));
      next = (static_cast<int>(start) + forward - start) * per_column;
      step = (2 * forward - 1) * stride;
    }

    /// Takes the step that comes sooner, and returns it. A branch here would be mispredicted half the time.
    static int step_sooner(Walk& a, Walk& b) {
      const int first = static_cast<int>(a.next < b.next);
      a.next += a.each * first;
      b.next += b.each * (1 - first);
      return b.step + first * (a.step - b.step);
    }

    double each;
    double next;  ///< the share at which it leaves this column
    int step;
  };

  std::size_t index_of(int x, int y) const { return static_cast<std::size_t>(y) * width_ + x; }

  /// The columns under a region, or the nearest ones.
  Span span_of(const Bounds& region) const {
    const Lanes corners{static_cast<float>(region.low.x), static_cast<float>(region.low.y),
                        static_cast<float>(region.high.x), static_cast<float>(region.high.y)};
    const Lanes within =
        lower_lanes(higher_lanes((corners - origin_lanes_) * per_cm_lanes_, all_lanes(1.0F)), last_lanes_);
    const LaneFlags whole = truncated_lanes(within);
    return {whole[0], whole[1], whole[2], whole[3]};
  }

  /// False if `visit` ended the search. It skips entries with any of the flags in `seen`.
  template <class Select, class Visit>
  bool visit_column(Column column, std::uint32_t seen, const Select& select, Visit& visit) const {
    for (const Packet *packet = packets_.data() + column.first, *end = packets_.data() + column.end;
         packet != end; ++packet) {
      for (unsigned lanes = select(packet->halves[0]) | select(packet->halves[1]) << 4; lanes != 0;
           lanes &= lanes - 1) {
        const std::uint32_t entry = packet->entries[std::countr_zero(lanes)];
        if ((entry & seen) == 0 && !visit(entry & ~(also_before_in_x | also_before_in_y))) return false;
      }
    }
    return true;
  }

  void lay_out(const Bounds& whole, double side);
  template <class Visit>
  void for_each_column(const Bounds& primitive, Visit visit) const;
  std::vector<std::uint32_t> count(std::span<const Bounds> primitives) const;
  double best_side(const Bounds& whole, std::span<const Bounds> primitives);
  void fill(std::span<const Bounds> primitives);

  Lanes origin_lanes_{};
  Lanes per_cm_lanes_{};
  Lanes last_lanes_{};
  Vec2 origin_;  ///< of the ring
  double side_ = 0;
  double per_cm_ = 0;
  int width_ = 0;  ///< with the ring
  int depth_ = 0;
  bool is_dense_ = false;        ///< most long segments would meet a column with too many packets
  std::vector<Column> columns_;  ///< row by row
  std::vector<Packet> packets_;
};

}  // namespace infinity

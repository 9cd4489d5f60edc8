#include "engine/collision/column_grid.hpp"

#include <utility>

namespace infinity {
namespace {

constexpr std::uint32_t packet_size = 8;

/// Beyond this many primitives in a column, the tree is faster.
constexpr std::uint32_t most_in_a_column = 192;

constexpr std::uint32_t packets_for(std::uint32_t primitives) {
  return (primitives + packet_size - 1) / packet_size;
}

/// Columns count by how much they hold, because that is where the fight is likely to be.
double mean_packets(std::span<const std::uint32_t> counts) {
  double entries = 0;
  double packets = 0;
  for (const std::uint32_t held : counts) {
    entries += held;
    packets += static_cast<double>(held) * packets_for(held);
  }
  return packets / entries;
}

}  // namespace

ColumnGrid::ColumnGrid(std::span<const Bounds> primitives) {
  Bounds whole;
  for (const Bounds& bounds : primitives) whole = merged(whole, padded(bounds, lane_padding));
  if (length_squared(highest_of(-whole.low, whole.high)) < float_range * float_range) {
    lay_out(whole, best_side(whole, primitives));
    fill(primitives);
  } else {
    // The level is empty, or too vast for floats: its one column leaves every query to the tree.
    lay_out({{}, {}}, 1);
    columns_.assign(index_of(0, depth_), crowded);
  }
}

void ColumnGrid::lay_out(const Bounds& whole, double side) {
  side_ = side;
  per_cm_ = 1 / side;
  origin_ = xy(whole.low) - Vec2{side, side};
  width_ = static_cast<int>((whole.high.x - whole.low.x) * per_cm_) + 3;
  depth_ = static_cast<int>((whole.high.y - whole.low.y) * per_cm_) + 3;
  const auto twice = [](double x, double y) {
    return Lanes{static_cast<float>(x), static_cast<float>(y), static_cast<float>(x), static_cast<float>(y)};
  };
  origin_lanes_ = twice(origin_.x, origin_.y);
  per_cm_lanes_ = all_lanes(per_cm_);
  last_lanes_ = twice(width_ - 2, depth_ - 2);
}

/// Calls `visit(x, y, flags)` for each column that a primitive reaches into.
template <class Visit>
void ColumnGrid::for_each_column(const Bounds& primitive, Visit visit) const {
  const Span span = span_of(padded(primitive, lane_padding));
  for (int y = span.first_y; y <= span.last_y; ++y) {
    for (int x = span.first_x; x <= span.last_x; ++x)
      visit(x, y, (x > span.first_x ? also_before_in_x : 0) | (y > span.first_y ? also_before_in_y : 0));
  }
}

/// The primitives in each column; or nothing, if they would take far more memory than the level does.
std::vector<std::uint32_t> ColumnGrid::count(std::span<const Bounds> primitives) const {
  const std::size_t most_entries = 5 * primitives.size() + 32'768;
  if (index_of(0, depth_) > most_entries / 4) return {};
  std::vector<std::uint32_t> counts(index_of(0, depth_));
  std::size_t entries = 0;
  for (const Bounds& bounds : primitives) {
    for_each_column(bounds, [&](int x, int y, std::uint32_t /*flags*/) {
      ++counts[index_of(x, y)];
      ++entries;
    });
    if (entries > most_entries) return {};
  }
  return counts;
}

/// Narrow columns have short lists, but a trace crosses more of them.
double ColumnGrid::best_side(const Bounds& whole, std::span<const Bounds> primitives) {
  constexpr double usual_trace = 500;  // cm
  constexpr double packets_for_a_step = 1.5;
  double best = std::max(whole.high.x - whole.low.x, whole.high.y - whole.low.y) + 1;
  double least_cost = unlimited;
  for (double side = best; (1 + usual_trace / side) * (packets_for_a_step + 1) < least_cost;) {
    lay_out(whole, side);
    const std::vector<std::uint32_t> counts = count(primitives);
    if (counts.empty()) break;
    const double cost = (1 + usual_trace / side) * (packets_for_a_step + mean_packets(counts));
    if (cost < least_cost) {
      least_cost = cost;
      best = side;
    }
    side *= 0.8;
  }
  return best;
}

void ColumnGrid::fill(std::span<const Bounds> primitives) {
  std::vector<std::uint32_t> counts = count(primitives);
  is_dense_ = mean_packets(counts) > most_packets_on_a_way;
  columns_.assign(counts.size(), outside);
  std::uint32_t packets = 0;
  for (int y = 1; y < depth_ - 1; ++y) {
    for (int x = 1; x < width_ - 1; ++x) {
      const std::uint32_t held = std::exchange(counts[index_of(x, y)], 0);
      const std::uint32_t first = packets;
      if (held <= most_in_a_column) packets += packets_for(held);
      columns_[index_of(x, y)] = held <= most_in_a_column ? Column{first, packets} : crowded;
    }
  }
  packets_.resize(packets);
  for (PrimitiveId id = 0; id < primitives.size(); ++id) {
    for_each_column(primitives[id], [&](int x, int y, std::uint32_t flags) {
      const Column column = columns_[index_of(x, y)];
      if (column.first > column.end) return;
      const std::uint32_t place = counts[index_of(x, y)]++;
      const std::uint32_t lane = place % packet_size;
      const Vec2 corner = origin_ + Vec2{x * side_, y * side_};
      const Bounds cut{highest_of(primitives[id].low, with_z(corner, -unlimited)),
                       lowest_of(primitives[id].high, with_z(corner + Vec2{side_, side_}, unlimited))};
      Packet& packet = packets_[column.first + place / packet_size];
      packet.set(lane, padded(cut, lane_padding));
      // An endless region selects unused lanes too, so they must name some primitive.
      std::fill(packet.entries.begin() + lane, packet.entries.end(), id | flags);
    });
  }
}

}  // namespace infinity

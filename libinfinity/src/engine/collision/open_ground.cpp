#include "engine/collision/open_ground.hpp"

#include <numbers>

namespace infinity {
namespace {

constexpr std::uint8_t most_room = 255;

/// In cm. Finer cells would open little more ground.
constexpr double finest_cell = 16;

/// How far outside a rectangle a point is, along the axis that shows most.
double beyond(Vec2 offset, Vec2 half) {
  return std::max(std::abs(offset.x) - half.x, std::abs(offset.y) - half.y);
}

double beyond_sides(const OrientedBox& box, Vec2 place) {
  const Vec2 offset = place - xy(box.center);
  return beyond({dot(box.heading, offset), cross(box.heading, offset)}, xy(box.half));
}

double floor_area(const OrientedBox& box) {
  return box.upright ? box.half.x * box.half.y : 0;
}

}  // namespace

/// Lowers each cell under a region to what `room_at` its middle leaves at its corners. Returns their number.
template <class Room>
std::size_t OpenGround::narrow(const Bounds& region, Room room_at) {
  const double side = 1 / per_cm_;
  const Vec2 low = (xy(region.low) - origin_) * per_cm_;
  const Vec2 high = (xy(region.high) - origin_) * per_cm_;
  const auto within = [](double cell, double size) {
    return static_cast<int>(std::clamp(cell, 0.0, size - 1));
  };
  std::size_t cells = 0;
  for (int y = within(low.y, size_.y); y <= within(high.y, size_.y); ++y) {
    for (int x = within(low.x, size_.x); x <= within(high.x, size_.x); ++x, ++cells) {
      const double room =
          room_at(origin_ + Vec2{x + 0.5, y + 0.5} * side) - side / std::numbers::sqrt2 - margin;
      std::uint8_t& known = room_[y * width_ + x];
      if (room < known) known = static_cast<std::uint8_t>(std::max(room, 0.0));
    }
  }
  return cells;
}

OpenGround::OpenGround(std::span<const OrientedBox> boxes) {
  const auto floor = std::max_element(
      boxes.begin(), boxes.end(), [](const auto& a, const auto& b) { return floor_area(a) < floor_area(b); });
  if (floor == boxes.end() || !floor->upright) return;
  const Bounds whole = bounds_of(*floor);
  const Vec2 size = xy(whole.high - whole.low);
  // Time and memory stay in proportion to the number of boxes.
  const std::size_t most_cells = 65'536 + 128 * boxes.size();
  per_cm_ = 1 / std::max(finest_cell, std::max(size.x, size.y) / std::sqrt(static_cast<double>(most_cells)));
  height_ = whole.high.z;
  origin_ = xy(whole.low);
  size_ = {std::floor(size.x * per_cm_) + 1, std::floor(size.y * per_cm_) + 1};
  width_ = static_cast<int>(size_.x);
  const auto cells = static_cast<std::size_t>(size_.x * size_.y);
  room_.reset(new std::uint8_t[cells]);
  std::fill_n(room_.get(), cells, most_room);

  std::size_t visited = narrow(whole, [&](Vec2 place) { return -beyond_sides(*floor, place); });
  for (const OrientedBox& box : boxes) {
    if (&box == &*floor) continue;
    // These are the two ways in which a sweep rules a box out without a closer look.
    const Bounds bounds = bounds_of(box);
    visited += narrow(padded(bounds, most_room + 1), [&](Vec2 place) {
      const double beside_bounds = beyond(place - xy(box.center), xy(bounds.high - box.center));
      return box.upright ? std::max(beside_bounds, beyond_sides(box, place)) : beside_bounds;
    });
    if (visited > 32 * most_cells) {
      *this = {};
      return;
    }
  }
}

}  // namespace infinity

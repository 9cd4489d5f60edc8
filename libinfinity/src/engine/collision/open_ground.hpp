#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "engine/collision/oriented_box.hpp"
#include "engine/core/prefetch.hpp"

namespace infinity {

/// For a level of boxes on a floor: how far from each place there is nothing but that floor. One look settles
/// most steps and most of a shot's flight, with the answer that testing the boxes would give.
class OpenGround {
 public:
  /// Nowhere is open.
  OpenGround() = default;

  /// The widest upright box is the floor.
  explicit OpenGround(std::span<const OrientedBox> boxes);

  /// Of the floor's top.
  double height() const { return height_; }

  /// Whether a circle that moves by `way` stays over the floor, and beside every other box.
  bool is_open(Vec2 from, Vec2 way, double radius) const {
    const std::uint8_t* cell = cell_at(from);
    if (cell == nullptr) return false;
    const double room = *cell - radius;
    return room > 0 && length_squared(way) < room * room;
  }

  /// Whether nothing can meet an upright shape, whose lowest point moves from `from` by `way`.
  bool is_clear(Vec3 from, Vec3 way, double radius) const {
    return from.z + std::min(way.z, 0.0) > height_ + margin && is_open(xy(from), xy(way), radius);
  }

  void prefetch_at(Vec2 place) const { prefetch(cell_at(place)); }

 private:
  const std::uint8_t* cell_at(Vec2 place) const {
    const Vec2 cell = (place - origin_) * per_cm_;
    if (!(cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y)) return nullptr;
    return &room_[static_cast<int>(cell.y) * width_ + static_cast<int>(cell.x)];
  }

  /// In cm; far above any rounding.
  static constexpr double margin = 0.01;

  template <class Room>
  std::size_t narrow(const Bounds& region, Room room_at);

  double height_ = 0;
  Vec2 origin_;
  double per_cm_ = 0;
  Vec2 size_;  ///< in cells
  int width_ = 0;
  std::shared_ptr<std::uint8_t[]> room_;  ///< cm around every point of a cell, row by row; copies share it
};

}  // namespace infinity

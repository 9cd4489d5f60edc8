#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <vector>

#include "engine/core/lanes.hpp"
#include "engine/core/prefetch.hpp"
#include "engine/spatial/body_entry.hpp"

namespace infinity {

/// Finds the living bodies near a place, seen from above. Up to sixteen are in a list that every query
/// reads: everybody in a small match, and in a crowd those who are wider than the rest. The rest are in the
/// cells of a grid that repeats across the world.
class BodyGrid {
 public:
  /// Starts afresh, with nobody alive. Only this allocates.
  void reset(std::span<const BodyEntry> entries);

  /// Catches up with one body's move, death or respawn.
  void update(const BodyEntry& entry) {
    const std::int32_t lane = link_of(entry.rank).lane;
    if (lane == none) return relink(entry);
    x_[lane] = static_cast<float>(entry.alive ? entry.capsule.feet.x : unlimited);
    y_[lane] = static_cast<float>(entry.capsule.feet.y);
  }

  /// Whether `visit_near` can take this reach.
  bool suits(double reach) const { return reach < longest_reach_; }

  /// Calls `visit(rank)` once for each living body whose circle is within `reach` of a place, and for some
  /// others. `self` is `none`, or the rank of a living body at that place, which it may leave out.
  template <class Visit>
  void visit_near(Vec2 place, double reach, std::int32_t self, Visit visit) const {
    for (unsigned lanes = listed_near(place, reach); lanes != 0; lanes &= lanes - 1)
      visit(ranks_[std::countr_zero(lanes)]);
    if (heads_.empty()) return;
    const double extent = reach + radius_;
    if (extent <= side_) {
      if (const Company others = company_at(place, self); others.count < 2) {
        const std::int32_t other = others.ranks - 1;
        const Vec2 offset = link_of(other).place - place;
        if (std::max(std::abs(offset.x), std::abs(offset.y)) <= extent) visit(other);
        return;
      }
    }
    const std::uint32_t first_x = cell_of(place.x - extent);
    const std::uint32_t last_x = cell_of(place.x + extent);
    const std::uint32_t last_y = cell_of(place.y + extent);
    for (std::uint32_t y = cell_of(place.y - extent); y <= last_y; ++y) {
      for (std::uint32_t x = first_x; x <= last_x; ++x) {
        for (std::int32_t rank = heads_[index_of(x, y)]; rank != none; rank = link_of(rank).next) visit(rank);
      }
    }
  }

  /// False only if no two living bodies' circles are within `gap`. It is quick to say so of a small match.
  bool may_any_be_within(double gap) const {
    if (!heads_.empty()) return true;
    const auto turned = [](const Listed& four) {
      const auto turn = [](Lanes a) { return Lanes{a[1], a[2], a[3], a[0]}; };
      return Listed{turn(four.x), turn(four.y), turn(four.radius)};
    };
    LaneFlags any{};
    for (std::size_t i = 0; i < used_fours_; ++i) {
      Listed wide = listed(i);
      if (gap > 0) wide.radius += all_lanes(gap);
      const std::array turns{wide, turned(wide), turned(turned(wide)), turned(turned(turned(wide)))};
      any |= touch(listed(i), turns[1]) | touch(listed(i), turns[2]);
      for (std::size_t j = 0; j < i; ++j) {
        for (const Listed& four : turns) any |= touch(listed(j), four);
      }
    }
    return bits_of(any) != 0;
  }

  void prefetch_at(Vec2 place) const {
    if (!heads_.empty()) prefetch(&company_[index_at(place)]);
  }

  void prefetch_round(std::int32_t rank) const {
    if (link_of(rank).cell != none) prefetch(&company_[link_of(rank).cell]);
  }

  std::size_t bytes() const {
    return links_.capacity() * sizeof(Link) + company_.capacity() * sizeof(Company) +
           (heads_.capacity() + by_width_.capacity()) * sizeof(std::int32_t);
  }

 private:
  static constexpr std::size_t longest_list = 16;

  /// Of four circles.
  struct Listed {
    Lanes x;
    Lanes y;
    Lanes radius;
  };

  struct Link {
    Vec2 place{unlimited, unlimited};
    std::int32_t lane = none;  ///< in the list
    std::int32_t cell = none;  ///< otherwise, while it lives
    std::int32_t next = none;  ///< in that cell
  };

  /// The bodies in a cell and the eight round it. Mostly there is one or none besides whoever asks, and then
  /// one read settles a query.
  struct Company {
    std::int32_t count = 0;
    std::int32_t ranks = 0;  ///< each one's plus 1, joined by exclusive or
  };

  /// Without `self`.
  Company company_at(Vec2 place, std::int32_t self) const {
    const std::int32_t cell = link_of(self).cell;
    if (cell == none) return company_[index_at(place)];
    return {company_[cell].count - 1, company_[cell].ranks ^ (self + 1)};
  }

  /// `none` has one too, which is nowhere.
  Link& link_of(std::int32_t rank) { return links_[rank + 1]; }
  const Link& link_of(std::int32_t rank) const { return links_[rank + 1]; }

  Listed listed(std::size_t four) const {
    return {lanes_at(&x_[4 * four]), lanes_at(&y_[4 * four]), lanes_at(&radii_[4 * four])};
  }

  static LaneFlags touch(const Listed& a, const Listed& b) {
    const Lanes x = a.x - b.x;
    const Lanes y = a.y - b.y;
    const Lanes apart = a.radius + b.radius;
    return x * x + y * y <= apart * apart;
  }

  unsigned listed_near(Vec2 place, double reach) const {
    if (used_fours_ == 0) return 0;
    const Listed sought{all_lanes(place.x), all_lanes(place.y), all_lanes(reach)};
    const auto among = [&](std::size_t i) { return bits_of(touch(listed(i), sought)) << 4 * i; };
    return among(0) | among(1) | (used_fours_ > 2 ? among(2) | among(3) : 0);
  }

  /// All that lies beyond the world is in its outermost cells.
  std::uint32_t cell_of(double position) const {
    return static_cast<std::uint32_t>(std::min(2 * world_extent, std::max(0.0, position + world_extent)) *
                                      per_cm_);
  }

  std::int32_t index_of(std::uint32_t x, std::uint32_t y) const {
    return static_cast<std::int32_t>((y & (across_ - 1)) * across_ + (x & (across_ - 1)));
  }

  std::int32_t index_at(Vec2 place) const { return index_of(cell_of(place.x), cell_of(place.y)); }

  void add_company(std::int32_t cell, std::int32_t rank, std::int32_t change);
  void relink(const BodyEntry& entry);

  alignas(
      Lanes) std::array<float, longest_list> x_{};  ///< by lane; endless for the dead and for unused lanes
  alignas(Lanes) std::array<float, longest_list> y_{};
  alignas(Lanes) std::array<float, longest_list> radii_{};  ///< padded
  std::array<std::int32_t, longest_list> ranks_{};
  std::size_t used_fours_ = 0;
  double longest_reach_ = 0;
  std::vector<Link> links_;             ///< see `link_of`
  std::vector<std::int32_t> heads_;     ///< the first body in each cell; empty if the list holds everybody
  std::vector<Company> company_;        ///< by cell
  std::vector<std::int32_t> by_width_;  ///< only `reset` uses it
  std::uint32_t across_ = 0;            ///< a power of two
  double side_ = 0;                     ///< a little less than a cell's
  double per_cm_ = 0;
  double radius_ = 0;  ///< the largest outside the list
};

}  // namespace infinity

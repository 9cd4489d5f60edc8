#include "engine/spatial/body_grid.hpp"

#include <numeric>
#include <utility>

namespace infinity {

void BodyGrid::reset(std::span<const BodyEntry> entries) {
  const std::size_t count = entries.size();
  by_width_.resize(count);
  std::iota(by_width_.begin(), by_width_.end(), 0);
  links_.assign(count, {});
  heads_.clear();
  longest_reach_ = world_extent;
  auto listed_end = by_width_.end();
  if (count > longest_list) {
    const auto nth_radius = [&](std::size_t n) {
      std::nth_element(by_width_.begin(), by_width_.begin() + static_cast<std::ptrdiff_t>(n), by_width_.end(),
                       [&](auto a, auto b) { return entries[a].capsule.radius > entries[b].capsule.radius; });
      return entries[by_width_[n]].capsule.radius;
    };
    const double usual_radius = nth_radius(count / 2);
    // A hundredth of a millimetre more, so that rounding leaves nobody out of a query.
    radius_ = nth_radius(longest_list) + 1e-3;
    listed_end = std::partition(by_width_.begin(), by_width_.begin() + longest_list,
                                [&](auto rank) { return entries[rank].capsule.radius > radius_; });
    // Most queries then read one or two cells, and a packed crowd puts sixteen bodies in each.
    per_cm_ = 1 / std::max(8 * radius_, 1.0);
    // Further, the tree is faster. It also keeps a query within 16 cells across, so that none is read twice.
    longest_reach_ = std::min(3 / per_cm_, world_extent);
    // More giants than the list holds make the cells so wide that the others would crowd them.
    if (radius_ > 5 * usual_radius) longest_reach_ = 0;
    for (across_ = 16; std::size_t{across_} * across_ < 4 * count;) across_ *= 2;
    heads_.assign(std::size_t{across_} * across_, none);
  }
  x_.fill(static_cast<float>(unlimited));
  const auto lanes = static_cast<std::int32_t>(listed_end - by_width_.begin());
  used_fours_ = (lanes + 3) / 4;
  for (std::int32_t lane = 0; lane < lanes; ++lane) {
    ranks_[lane] = by_width_[lane];
    links_[by_width_[lane]].lane = lane;
    radii_[lane] = static_cast<float>(entries[by_width_[lane]].capsule.radius + lane_padding);
  }
}

[[gnu::noinline]] void BodyGrid::relink(const BodyEntry& entry) {
  Link& link = links_[entry.rank];
  const Vec3 feet = entry.capsule.feet;
  const std::int32_t head = entry.alive ? head_of(cell_of(feet.x), cell_of(feet.y)) : none;
  if (head == link.head) return;
  if (link.head != none) {
    std::int32_t* before = &heads_[link.head];
    while (*before != entry.rank) before = &links_[*before].next;
    *before = link.next;
  }
  link.head = head;
  if (head != none) link.next = std::exchange(heads_[head], entry.rank);
}

}  // namespace infinity

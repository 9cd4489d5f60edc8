#include "engine/spatial/body_grid.hpp"

#include <numeric>
#include <utility>

namespace infinity {

void BodyGrid::reset(std::span<const BodyEntry> entries) {
  const std::size_t count = entries.size();
  by_width_.resize(count);
  std::iota(by_width_.begin(), by_width_.end(), 0);
  links_.assign(count + 1, {});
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
    // The look round of a walker of the usual size then reaches no further than a cell's side, and a packed
    // crowd puts nine bodies in each.
    side_ = std::max(6 * radius_, 1.0);
    per_cm_ = 1 / (side_ + 1e-3);
    // Further, the tree is faster. It also keeps a query within 16 cells across, so that none is read twice.
    longest_reach_ = std::min(4 * side_, world_extent);
    // More giants than the list holds make the cells so wide that the others would crowd them.
    if (radius_ > 5 * usual_radius) longest_reach_ = 0;
    for (across_ = 16; std::size_t{across_} * across_ < 24 * count;) across_ *= 2;
    heads_.assign(std::size_t{across_} * across_, none);
    company_.assign(heads_.size(), {});
  }
  x_.fill(static_cast<float>(unlimited));
  const auto lanes = static_cast<std::int32_t>(listed_end - by_width_.begin());
  used_fours_ = (lanes + 3) / 4;
  for (std::int32_t lane = 0; lane < lanes; ++lane) {
    ranks_[lane] = by_width_[lane];
    link_of(by_width_[lane]).lane = lane;
    radii_[lane] = static_cast<float>(entries[by_width_[lane]].capsule.radius + lane_padding);
  }
}

void BodyGrid::add_company(std::int32_t cell, std::int32_t rank, std::int32_t change) {
  const auto x = static_cast<std::uint32_t>(cell);
  const std::uint32_t y = x >> std::countr_zero(across_);
  for (const std::uint32_t row : {y - 1, y, y + 1}) {
    for (const std::uint32_t column : {x - 1, x, x + 1}) {
      Company& company = company_[index_of(column, row)];
      company.count += change;
      company.ranks ^= rank + 1;
    }
  }
}

[[gnu::noinline]] void BodyGrid::relink(const BodyEntry& entry) {
  Link& link = link_of(entry.rank);
  link.place = xy(entry.capsule.feet);
  const std::int32_t cell = entry.alive ? index_at(link.place) : none;
  if (cell == link.cell) return;
  if (link.cell != none) {
    std::int32_t* before = &heads_[link.cell];
    while (*before != entry.rank) before = &link_of(*before).next;
    *before = link.next;
    add_company(link.cell, entry.rank, -1);
  }
  link.cell = cell;
  if (cell == none) return;
  link.next = std::exchange(heads_[cell], entry.rank);
  add_company(cell, entry.rank, 1);
}

}  // namespace infinity

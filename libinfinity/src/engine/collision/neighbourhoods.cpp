#include "engine/collision/neighbourhoods.hpp"

#include <algorithm>

namespace infinity {

Neighbourhoods::Neighbourhoods(const Primitives& level) : level_(level) {
  if (level.faces.empty()) return;
  places_.resize(std::size_t{1} << place_bits);
  packets_.reserve(places_.size());
}

[[gnu::noinline]] void Neighbourhoods::fill(Place& place, std::uint64_t key, Vec3 corner, Vec3 size) {
  if (packets_.size() + most_packets > packets_.capacity()) {
    packets_.clear();
    std::fill(places_.begin(), places_.end(), Place{});
  }
  const auto whole = [](Vec3 v) { return Vec3{std::floor(v.x), std::floor(v.y), std::floor(v.z)}; };
  const Vec3 low = whole(corner) * corner_step - Vec3{reach, reach, reach};
  const Vec3 high = low + whole(size) * size_step + Vec3{1, 1, 1} * (corner_step + size_step);
  const auto first = static_cast<std::uint32_t>(packets_.size());
  std::uint32_t count = 0;
  double top = -unlimited;
  level_.tree.visit_region({low, high}, [&](PrimitiveId id) {
    const std::uint32_t lane = count++ % 8;
    if (count > 8 * most_packets) return false;
    top = std::max(top, level_.bounds[id].high.z);
    if (lane == 0) packets_.emplace_back();
    packets_.back().set(lane, padded(level_.bounds[id], lane_padding));
    packets_.back().entries[lane] = id;
    return true;
  });
  place = {key, first, (count + 7) / 8, top};
  if (place.count > most_packets) packets_.resize(first);
}

}  // namespace infinity

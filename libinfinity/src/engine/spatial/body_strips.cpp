#include "engine/spatial/body_strips.hpp"

#include <algorithm>
#include <numeric>

#include "engine/core/bounds.hpp"
#include "engine/core/lanes.hpp"

namespace infinity {
namespace {

/// A crowd spreads and gathers slowly, and no answer depends on how well the cells fit it.
constexpr std::size_t sorts_for_a_layout = 64;

/// A strip is this many times as wide as a cell is long, since a run costs more to begin than to go on with.
constexpr double cell_shape = 6;

}  // namespace

void BodyStrips::reset(std::size_t count) {
  fours_.reserve(count / 4 + 1);
  ranks_.reserve(count);
  cells_.reserve(count);
  starts_.reserve(count + 1);
  sorts_ = 0;
  sorted_ = false;
}

[[gnu::noinline]] bool BodyStrips::find(std::span<const BodyEntry> entries, Vec2 place, double reach,
                                        Sought sought, Found& found) {
  if (!(reach < world_extent && length_squared(place) < float_range * float_range)) return false;
  if (!sorted_) sort(entries);
  reach += padding_;
  const std::uint32_t first = along_.cell_of(place.x - reach);
  const std::uint32_t end = along_.cell_of(place.x + reach) + 1;
  const std::uint32_t first_strip = across_.cell_of(place.y - reach);
  const std::uint32_t last_strip = across_.cell_of(place.y + reach);
  if (last_strip - first_strip >= most_fours) return false;
  const Lanes x = all_lanes(place.x);
  const Lanes y = all_lanes(place.y);
  const Lanes limit = all_lanes(reach * reach);
  // Those of the wrong team count as far away: the square of a difference of teams is 0, or at least 1.
  const Lanes team = all_lanes(static_cast<double>(sought.team));
  const Lanes if_same = all_lanes(sought.allies ? 0 : far_away * far_away);
  const Lanes for_each_apart = all_lanes(far_away * far_away * (sought.allies ? 1 : -1));
  std::size_t count = 0;
  std::size_t read = 0;
  std::uint32_t four = 0;
  for (std::uint32_t strip = first_strip; strip <= last_strip; ++strip) {
    const std::uint32_t* starts = &starts_[std::size_t{strip} * cells_in_strip_];
    // Two runs can share a four.
    four = std::max(four, starts[first] / 4);
    const std::uint32_t run_end = (starts[end] + 3) / 4;
    read += run_end - four;
    if (read > most_fours) return false;
    for (; four < run_end; ++four) {
      const FourSpots& spots = fours_[four];
      const Lanes apart = spots.team - team;
      const Lanes squared = higher_lanes((spots.x - x) * (spots.x - x) + (spots.y - y) * (spots.y - y),
                                         if_same + apart * apart * for_each_apart);
      // Adding 1 keeps a key from being a subnormal number.
      found.keys[count] = with_bits(squared + all_lanes(1.0F), all_flags(~Found::place_bits),
                                    all_flags(static_cast<int>(4 * count)) | LaneFlags{0, 1, 2, 3});
      found.fours[count] = four;
      count += static_cast<std::size_t>(bits_of(squared <= limit) != 0);
    }
  }
  found.count = count;
  return true;
}

/// At most one cell for each body.
void BodyStrips::lay_out(std::span<const BodyEntry> entries) {
  Bounds spread;
  double radius = 0;
  for (const BodyEntry& entry : entries) {
    spread = merged(spread, {entry.capsule.feet, entry.capsule.feet});
    radius = std::max(radius, entry.capsule.radius);
  }
  // Rounding, and the bits of a key that hold its place, move a distance by less than this adds.
  padding_ = radius + 10 * lane_padding;
  const Vec2 size = xy(spread.high - spread.low) + Vec2{1, 1};
  const auto count = static_cast<double>(entries.size());
  const double strips = std::floor(std::clamp(std::sqrt(count * size.y / (cell_shape * size.x)), 1.0, count));
  const double cells = std::floor(count / strips);
  along_ = {spread.low.x, cells / size.x, cells - 1};
  across_ = {spread.low.y, strips / size.y, strips - 1};
  cells_in_strip_ = static_cast<std::uint32_t>(cells);
  cell_count_ = static_cast<std::uint32_t>(cells * strips);
}

/// A counting sort. The dead go into a cell after the last.
[[gnu::noinline]] void BodyStrips::sort(std::span<const BodyEntry> entries) {
  if (sorts_++ % sorts_for_a_layout == 0) lay_out(entries);
  fours_.resize(entries.size() / 4 + 1);
  fours_.back() = {};
  ranks_.resize(entries.size());
  cells_.resize(entries.size());
  starts_.assign(cell_count_ + 1, 0);
  for (const BodyEntry& entry : entries) {
    const Vec3& feet = entry.capsule.feet;
    const std::uint32_t cell = across_.cell_of(feet.y) * cells_in_strip_ + along_.cell_of(feet.x);
    ++starts_[cells_[entry.rank] = entry.alive ? cell : cell_count_];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (const BodyEntry& entry : entries) {
    const Vec3& feet = entry.capsule.feet;
    const std::uint32_t spot = --starts_[cells_[entry.rank]];
    FourSpots& four = fours_[spot / 4];
    four.x[spot % 4] = static_cast<float>(entry.alive ? feet.x : far_away);
    four.y[spot % 4] = static_cast<float>(feet.y);
    four.team[spot % 4] = static_cast<float>(entry.team);
    ranks_[spot] = entry.rank;
  }
  sorted_ = true;
}

}  // namespace infinity

#include "engine/core/random.hpp"

#include "engine/core/hash.hpp"
#include "engine/core/trigonometry.hpp"

namespace infinity {
namespace {

/// Value number `index` of the SplitMix64 sequence that starts from `seed`.
std::uint64_t split_mix(std::uint64_t seed, std::uint64_t index) {
  std::uint64_t z = seed + (index + 1) * 0x9e3779b97f4a7c15;
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

}  // namespace

RandomStreams random_streams(std::uint64_t seed, std::string_view name) {
  return {.key = split_mix(hash_bytes(name), seed)};
}

double draw_uniform(RandomStreams& streams, Purpose purpose) {
  const auto stream = static_cast<std::size_t>(purpose);
  const std::uint64_t bits = split_mix(split_mix(streams.key, stream), streams.draws[stream]++);
  return static_cast<double>(bits >> 11) * 0x1p-53;
}

Vec2 draw_in_disc(RandomStreams& streams, Purpose purpose) {
  const double radius = std::sqrt(draw_uniform(streams, purpose));
  return direction_of(360 * draw_uniform(streams, purpose)) * radius;
}

Vec2 draw_normal_pair(RandomStreams& streams, Purpose purpose) {
  // Box and Muller's transform.
  const double radius = std::sqrt(-2 * natural_log(1 - draw_uniform(streams, purpose)));
  return direction_of(360 * draw_uniform(streams, purpose)) * radius;
}

}  // namespace infinity

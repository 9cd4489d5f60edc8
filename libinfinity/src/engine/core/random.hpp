#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/core/vector.hpp"

namespace infinity {

/// What a draw is for. The values are part of every match's outcome: only append.
enum class Purpose : std::uint8_t { Spawn, Phase, Roll, Aim, Spread, Outcome, Crit, Choice };
inline constexpr std::size_t purpose_count = 8;

/// One combatant's random streams, one for each purpose. A draw is a function of the key, the purpose and the
/// number of earlier draws for it, so no stream can disturb another.
struct RandomStreams {
  std::uint64_t key = 0;
  std::array<std::uint32_t, purpose_count> draws{};
};

RandomStreams random_streams(std::uint64_t seed, std::string_view name);

/// Uniform in [0, 1).
double draw_uniform(RandomStreams& streams, Purpose purpose);

/// Uniform in the unit disc.
Vec2 draw_in_disc(RandomStreams& streams, Purpose purpose);

/// Two independent standard normal values.
Vec2 draw_normal_pair(RandomStreams& streams, Purpose purpose);

}  // namespace infinity

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace infinity {

/// The command that explains one tick of a match. `scenario_arguments` are shell words. A recording takes no
/// seed.
std::string why_line(std::string_view scenario_arguments, std::optional<std::uint64_t> seed,
                     std::string_view who, std::int64_t tick);

/// The same for the ticks from one time to another, in seconds.
std::string why_over_line(std::string_view scenario_arguments, std::optional<std::uint64_t> seed,
                          std::string_view who, double from, double to);

}  // namespace infinity

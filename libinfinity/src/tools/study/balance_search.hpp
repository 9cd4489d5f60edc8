#pragma once

#include <functional>
#include <optional>

#include "infinity/matchups.hpp"

namespace infinity {

/// The score at a value, or nothing if there can be no such value.
using WinRateAt = std::function<std::optional<Rate>(double value)>;

/// Looks for the value from `low` to `high` at which a noisy score meets `target`. Both ends must be
/// possible. No value is measured twice, and those tried are as round as they can be.
BalanceSolution search_balance(double low, double high, double target, const WinRateAt& measure);

}  // namespace infinity

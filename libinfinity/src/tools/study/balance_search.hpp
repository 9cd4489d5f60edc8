#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "infinity/batch.hpp"

namespace infinity {

struct Trial {
  double value = 0;
  Rate score;
};

enum class BalanceStatus {
  Solved,        ///< the score at `best` is the target, within chance
  Jump,          ///< it passes the target between `low` and `high` without touching it
  NotBracketed,  ///< it stays on one side of the target from `low` to `high`
};

struct BalanceSolution {
  BalanceStatus status = BalanceStatus::Solved;
  Trial best;      ///< the nearest to the target
  double low = 0;  ///< if solved, `low` to `high` is the 95% interval of the value
  double high = 0;
  std::vector<Trial> sides;  ///< unless solved, the trials at `low` and `high`
};

/// The score at a value, or nothing if there can be no such value.
using WinRateAt = std::function<std::optional<Rate>(double value)>;

/// Looks for the value from `low` to `high` at which a noisy score meets `target`. Both ends must be
/// possible. No value is measured twice, and those tried are as round as they can be.
BalanceSolution search_balance(double low, double high, double target, const WinRateAt& measure);

}  // namespace infinity

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/study/axis.hpp"
#include "tools/study/balance_search.hpp"
#include "tools/study/execution.hpp"
#include "tools/study/plan.hpp"
#include "tools/study/variants.hpp"

namespace infinity {

struct BalanceGoal {
  SearchRange range;
  std::string team;
  double target = 0.5;  ///< the team's win rate, a draw counting as half a win
};

struct BalanceReport {
  std::string scenario;
  BalanceGoal goal;
  BatchPlan plan;             ///< of each trial
  std::vector<Trial> trials;  ///< in the order of their values, all on the same seeds
  bool no_effect = false;     ///< every value gave the very same matches

  /// Absent if it was interrupted. Its trials have been played again on seeds that the search did not see.
  std::optional<BalanceSolution> solution;
  std::uint64_t fresh_seed = 0;  ///< the first of those
  bool confirmed = false;        ///< the fresh seeds put the solved value on target, within chance
};

BalanceReport find_balance(const Variants& variants, const BalanceGoal& goal, const BatchPlan& plan,
                           const Execution& execution);

}  // namespace infinity

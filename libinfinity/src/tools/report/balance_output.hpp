#pragma once

#include <string>

#include "infinity/matchups.hpp"

namespace infinity {

/// A headline, then its details.
std::vector<std::string> balance_verdict(const BalanceReport& report, const BalanceSolution& solution);

}  // namespace infinity

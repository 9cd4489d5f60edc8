#pragma once

#include <string>

#include "tools/report/table.hpp"
#include "tools/study/balance.hpp"

namespace infinity {

/// A headline, then its details.
std::vector<std::string> balance_verdict(const BalanceReport& report, const BalanceSolution& solution);

std::string balance_json(const BalanceReport& report);
std::string balance_text(const BalanceReport& report, const Palette& palette);

}  // namespace infinity

#pragma once

#include <string>

#include "report/table.hpp"
#include "study/balance.hpp"

namespace infinity {

std::string balance_json(const BalanceReport& report);
std::string balance_text(const BalanceReport& report, const Palette& palette);

}  // namespace infinity

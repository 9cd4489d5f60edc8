#include "tools/report/shares.hpp"

#include <algorithm>

#include "tools/results/numbers.hpp"

namespace infinity {

void add_by_name(std::vector<NamedAmount>& sums, const std::vector<NamedAmount>& amounts) {
  for (const NamedAmount& named : amounts) {
    const auto sum =
        std::find_if(sums.begin(), sums.end(), [&](const NamedAmount& it) { return it.name == named.name; });
    (sum == sums.end() ? sums.emplace_back(NamedAmount{named.name}) : *sum).amount += named.amount;
  }
}

std::string largest_shares(std::vector<NamedAmount> parts) {
  constexpr std::size_t most_parts = 3;
  double whole = 0;
  for (const NamedAmount& part : parts) whole += part.amount;
  std::stable_sort(parts.begin(), parts.end(),
                   [](const NamedAmount& a, const NamedAmount& b) { return a.amount > b.amount; });
  parts.resize(std::min(parts.size(), most_parts));

  std::string text;
  for (const NamedAmount& part : parts) {
    const double share = ratio(part.amount, whole);
    if (share < 0.005) break;  // it would read 0%
    text += (text.empty() ? "" : ", ") + part.name + " " + percent(share, 0);
  }
  return text;
}

}  // namespace infinity

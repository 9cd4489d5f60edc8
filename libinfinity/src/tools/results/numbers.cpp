#include "tools/results/numbers.hpp"

#include <fmt/format.h>

namespace infinity {

std::string hash_text(std::uint64_t hash) {
  return fmt::format("{:016x}", hash);
}

std::string grouped(std::uint64_t count) {
  return count < 1000 ? fmt::format("{}", count)
                      : fmt::format("{},{:03}", grouped(count / 1000), count % 1000);
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", grouped(count), count == 1 ? one : many);
}

std::string percent(double share, int decimals) {
  return fmt::format("{:.{}f}%", 100 * share, decimals);
}

std::string interval_text(const Rate& rate) {
  return percent(rate.low) + " to " + percent(rate.high);
}

}  // namespace infinity

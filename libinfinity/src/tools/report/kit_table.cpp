#include "tools/report/kit_table.hpp"

#include <fmt/format.h>

namespace infinity {

KitTable::KitTable() {
  table_.add_heading({"", "healing", "absorbed", "time with effects"});
}

void KitTable::add(const Cell& name, double healing, double absorbed,
                   const std::vector<NamedAmount>& uptime) {
  std::string effects;
  for (const auto& [effect, seconds] : uptime) {
    if (seconds > 0) effects += fmt::format("{}{} {:.1f} s", effects.empty() ? "" : ", ", effect, seconds);
  }
  if (!(healing > 0 || absorbed > 0) && effects.empty()) return;
  table_.add({name, fmt::format("{:.0f}", healing), fmt::format("{:.0f}", absorbed), effects});
  has_rows_ = true;
}

std::string KitTable::text(const Palette& palette) const {
  return has_rows_ ? "\n" + table_.text(palette) : "";
}

}  // namespace infinity

#pragma once

#include <string>
#include <vector>

#include "infinity/batch_report.hpp"
#include "tools/report/table.hpp"

namespace infinity {

/// The healing, the absorbed damage and the effects of those combatants that had any.
class KitTable {
 public:
  KitTable();
  void add(const Cell& name, double healing, double absorbed, const std::vector<NamedAmount>& uptime);

  /// After an empty line. Nothing at all if it has no rows.
  std::string text(const Palette& palette) const;

 private:
  Table table_{"lrrl"};
  bool has_rows_ = false;
};

}  // namespace infinity

#pragma once

#include <cstdint>
#include <map>
#include <utility>

#include "engine/model/index.hpp"
#include "tools/report/html/packer.hpp"
#include "tools/report/json_writer.hpp"

namespace infinity {

/// Counts of places, for each team and storey. Its cells double in size whenever there are too many.
class HeatGrid {
 public:
  void add(TeamIndex team, Vec3 at);
  void add(HeatGrid other);

  /// Doubles the cells until those in use lie within a square of so many.
  void fit(std::int64_t cells_across);

  /// The fields of a PackedHeat.
  void write(JsonWriter& json) const;

 private:
  void coarsen();
  void bound();
  std::int64_t cells_across() const;

  double cell_ = 25;  ///< cm
  std::map<std::pair<TeamIndex, WholePoint>, std::int64_t> counts_;
};

}  // namespace infinity

#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <utility>

#include "engine/model/index.hpp"
#include "infinity/vector.hpp"

namespace infinity {

/// Counts of places, for each team and storey. Its cells double in size whenever there are too many.
class HeatGrid {
 public:
  using Counts = std::map<std::pair<TeamIndex, std::array<std::int64_t, 3>>, std::int64_t>;

  static constexpr double storey = 100;  ///< the height of a cell, in cm

  void add(TeamIndex team, Vec3 at);
  void add(HeatGrid other);

  /// Doubles the cells until those in use lie within a square of so many.
  void fit(std::int64_t cells_across);

  double cell() const { return cell_; }
  const Counts& counts() const { return counts_; }

 private:
  void coarsen();
  void bound();
  std::int64_t cells_across() const;

  double cell_ = 25;  ///< cm
  Counts counts_;
};

}  // namespace infinity

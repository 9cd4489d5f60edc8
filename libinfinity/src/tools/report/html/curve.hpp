#pragma once

#include <optional>
#include <string>
#include <vector>

#include "infinity/matchups.hpp"
#include "tools/report/html/page.hpp"

namespace infinity {

struct CurveSeries {
  std::string label;
  std::string team;         ///< whose colour it takes; may be empty
  std::vector<Rate> rates;  ///< for the first so many of the curve's values
};

/// Win rates, or a metric, against one parameter.
struct Curve {
  std::string path;
  std::vector<std::string>
      values;  ///< as written; unless all are numbers in one unit, they are evenly spaced
  std::vector<CurveSeries> series;
  std::optional<double> target = 0.5;
  std::optional<BalanceSolution> solution;
  std::string metric;  ///< if not empty, the rates are its means
};

void add_curve(Page& page, const Curve& curve, std::string_view note);

}  // namespace infinity

#pragma once

// `infinity probe`: traces lines against a level, and finds routes through it.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "infinity/study.hpp"
#include "infinity/vector.hpp"

namespace infinity {

/// Both ends lie within 100 km of the origin on each axis.
struct Segment {
  Vec3 from;
  Vec3 to;
};

/// From `X,Y,Z:X,Y,Z`.
INFINITY_API StudyResult<Segment> parse_segment(std::string_view text);

/// From a file with one on each line, besides blank lines and those that begin with `#`. `-` is standard
/// input.
INFINITY_API StudyResult<std::vector<Segment>> load_segments(const std::string& path);

struct ProbeOptions {
  std::vector<Segment> rays;
  std::vector<Segment> paths;  ///< the ends of routes on foot that every member can walk
};

/// An answer for each query, in order. It is absent for a ray that hits nothing, and for ends with no route.
struct ProbeReport {
  struct Hit {
    double distance = 0;
    Vec3 at;
    Vec3 normal;
  };
  struct Path {
    std::vector<Vec3> points;  ///< both ends and the bends between them
    double length = 0;
  };

  std::vector<std::optional<Hit>> rays;
  std::vector<std::optional<Path>> paths;
};

/// Of the execution, only `collision` and `stop` apply. It fails if it is stopped.
INFINITY_API StudyResult<ProbeReport> probe(const Scenario& scenario, const ProbeOptions& options,
                                            const Execution& execution = {});

// Both have a line for each answer, the rays' first.

INFINITY_API std::string to_text(const ProbeReport& report, const ReportStyle& style = {});
INFINITY_API std::string to_json(const ProbeReport& report, const ReportStyle& style = {});

}  // namespace infinity

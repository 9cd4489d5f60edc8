#include "tools/study/probe/probe.hpp"

#include "engine/collision/collision.hpp"
#include "engine/navigation/routes.hpp"
#include "tools/study/execution.hpp"
#include "tools/study/guarded.hpp"
#include "tools/study/refusal.hpp"

namespace infinity {

bool is_in_reach(const Segment& segment) {
  const auto is_near = [](Vec3 at) {
    return std::abs(at.x) <= farthest_query && std::abs(at.y) <= farthest_query &&
           std::abs(at.z) <= farthest_query;
  };
  return is_near(segment.from) && is_near(segment.to);
}

StudyResult<ProbeReport> probe(const Scenario& scenario, const ProbeOptions& options,
                               const Execution& execution) {
  const Model& model = *scenario.model();
  const auto check = [&](const Segment& segment, const char* kind, std::size_t index) {
    if (stopped(execution)) throw Refusal("the probe was stopped");
    if (!is_in_reach(segment))
      throw Refusal(kind + std::to_string(index + 1) + " has an end that is not within 100 km of the origin");
  };
  return guarded_study([&] {
    ProbeReport report;
    const std::unique_ptr<Collision> collision = make_collision(*model.level, execution.collision);
    for (const Segment& ray : options.rays) {
      check(ray, "ray ", report.rays.size());
      auto& answer = report.rays.emplace_back();
      if (const std::optional<SurfaceHit> hit = collision->trace(ray.from, ray.to))
        answer = {hit->distance, ray.from + unit_or(ray.to - ray.from, Vec3{}) * hit->distance, hit->normal};
    }
    Search search;
    for (const Segment& ends : options.paths) {
      check(ends, "path ", report.paths.size());
      auto& answer = report.paths.emplace_back();
      if (auto path = find_path(*model.spawn_mesh, search, ends.from, ends.to))
        answer = {std::move(path->points), path->length};
    }
    return report;
  });
}

}  // namespace infinity

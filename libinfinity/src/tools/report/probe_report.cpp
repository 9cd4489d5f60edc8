#include <cmath>

#include <fmt/format.h>

#include "infinity/probe.hpp"
#include "tools/report/json_writer.hpp"

namespace infinity {
namespace {

std::string rounded_point(Vec3 point, double steps) {
  const auto round = [&](double number) { return std::round(number * steps) / steps + 0.0; };
  return fmt::format("{},{},{}", round(point.x), round(point.y), round(point.z));
}

}  // namespace

std::string to_text(const ProbeReport& report, const ReportStyle& /*style*/) {
  std::string out;
  for (const auto& hit : report.rays) {
    out += !hit ? "no hit\n"
                : fmt::format("hit after {:.2f} cm, at {}, normal {}\n", hit->distance,
                              rounded_point(hit->at, 100), rounded_point(hit->normal, 1000));
  }
  for (const auto& path : report.paths) {
    out += path ? fmt::format("route of {:.0f} cm:", path->length) : "no route";
    for (std::size_t i = 0; path && i < path->points.size(); ++i)
      out += " " + rounded_point(path->points[i], 1);
    out += '\n';
  }
  return out;
}

std::string to_json(const ProbeReport& report, const ReportStyle& /*style*/) {
  std::string out;
  for (const auto& hit : report.rays) {
    out += json_line([&](JsonWriter& json) {
      json.field("hit", hit.has_value());
      if (!hit) return;
      json.field("distance", hit->distance);
      json.field("at", hit->at);
      json.field("normal", hit->normal);
    });
  }
  for (const auto& path : report.paths) {
    out += json_line([&](JsonWriter& json) {
      json.field("found", path.has_value());
      if (!path) return;
      json.field("length", path->length);
      json.key("points").array(path->points, [&](Vec3 point) { json.value(point); });
    });
  }
  return out;
}

}  // namespace infinity

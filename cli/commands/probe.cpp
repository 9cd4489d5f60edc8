#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "common_flags.hpp"
#include "console.hpp"
#include "engine/collision/collision.hpp"
#include "engine/navigation/bake.hpp"
#include "engine/navigation/routes.hpp"
#include "tools/report/json_writer.hpp"
#include "tools/results/line_reader.hpp"
#include "tools/study/number_text.hpp"

namespace infinity::cli {
namespace {

struct Segment {
  Vec3 from;
  Vec3 to;
};

/// Fifty times the world's reach: room for any ray through it, with distances still exact to a micrometre.
constexpr double farthest_point = 50 * world_extent;

std::optional<Vec3> read_point(std::string_view text) {
  const std::vector<std::string_view> parts = split_list(text, ',');
  if (parts.size() != 3) return std::nullopt;
  std::array<double, 3> numbers{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    numbers[axis] = read_number<double>(parts[axis]).value_or(unlimited);
    if (std::abs(numbers[axis]) > farthest_point) return std::nullopt;
  }
  return Vec3{numbers[0], numbers[1], numbers[2]};
}

Segment read_segment(std::string_view text, const std::string& place) {
  constexpr std::size_t longest_quote = 80;
  const std::vector<std::string_view> ends = split_list(text, ':');
  const std::optional<Vec3> from = read_point(ends.front());
  const std::optional<Vec3> to = read_point(ends.back());
  if (ends.size() != 2 || !from || !to) {
    throw Refusal(
        fmt::format("{}: expected X,Y,Z:X,Y,Z in centimetres, within 100 km of the origin, not '{}'", place,
                    text.substr(0, longest_quote)));
  }
  return {*from, *to};
}

/// The queries of a flag that takes one, and of its twin that takes a file of them. All are read before any
/// is answered, so that a bad line leaves no partial result.
std::vector<Segment> read_segments(const Arguments& arguments, const std::string& flag,
                                   std::string_view file_flag) {
  std::vector<Segment> segments;
  for (const std::string& text : arguments.all(flag)) segments.push_back(read_segment(text, flag));
  for (const std::string& path : arguments.all(file_flag)) {
    LineReader lines(path);
    for (std::string line; lines.next(line);) {
      const std::string_view text = trimmed(line);
      if (!text.empty() && !text.starts_with('#')) segments.push_back(read_segment(text, lines.place()));
    }
  }
  return segments;
}

Vec3 point_of(const Segment& ray, const SurfaceHit& hit) {
  return ray.from + unit_or(ray.to - ray.from, Vec3{}) * hit.distance;
}

std::string hit_json(const Segment& ray, const std::optional<SurfaceHit>& hit) {
  return json_line([&](JsonWriter& json) {
    json.field("hit", hit.has_value());
    if (!hit) return;
    json.field("distance", hit->distance);
    json.field("at", point_of(ray, *hit));
    json.field("normal", hit->normal);
  });
}

std::string rounded(Vec3 vector, double steps) {
  const auto round = [&](double number) { return std::round(number * steps) / steps + 0.0; };
  return fmt::format("{},{},{}", round(vector.x), round(vector.y), round(vector.z));
}

std::string hit_text(const Segment& ray, const std::optional<SurfaceHit>& hit) {
  if (!hit) return "no hit\n";
  return fmt::format("hit after {:.2f} cm, at {}, normal {}\n", hit->distance,
                     rounded(point_of(ray, *hit), 100), rounded(hit->normal, 1000));
}

std::string path_json(const std::optional<Path>& path) {
  return json_line([&](JsonWriter& json) {
    json.field("found", path.has_value());
    if (!path) return;
    json.field("length", path->length);
    json.key("points").array(path->points, [&](Vec3 point) { json.value(point); });
  });
}

std::string path_text(const std::optional<Path>& path) {
  if (!path) return "no route\n";
  std::string text = fmt::format("route of {:.0f} cm:", path->length);
  for (const Vec3 point : path->points) text += " " + rounded(point, 1);
  return text + "\n";
}

std::string trace_rays(const std::vector<Segment>& rays, const Model& model, const Arguments& arguments) {
  const std::unique_ptr<Collision> collision = make_collision(*model.level, collision_backend(arguments));
  const auto describe = arguments.has("--json") ? hit_json : hit_text;
  std::string answers;
  for (const Segment& ray : rays) answers += describe(ray, collision->trace(ray.from, ray.to));
  return answers;
}

std::string find_paths(const std::vector<Segment>& ends, const Model& model, const Arguments& arguments) {
  const auto describe = arguments.has("--json") ? path_json : path_text;
  Search search;
  std::string answers;
  for (const auto& [from, to] : ends)
    answers += describe(find_path(mesh_of(*model.spawn_mesh, *model.level), search, from, to));
  return answers;
}

Status probe(const Arguments& arguments) {
  if (!arguments.has("--ray") && !arguments.has("--rays") && !arguments.has("--path") &&
      !arguments.has("--paths"))
    throw Refusal("probe needs --ray, --rays, --path or --paths (see 'infinity probe --help')");
  const std::vector<Segment> rays = read_segments(arguments, "--ray", "--rays");
  const std::vector<Segment> paths = read_segments(arguments, "--path", "--paths");
  const Scenario scenario = load(arguments);
  print(trace_rays(rays, *scenario.model(), arguments) + find_paths(paths, *scenario.model(), arguments));
  return Status::Fine;
}

}  // namespace

Command probe_command() {
  return {
      "probe",
      "Trace lines against the level's geometry, or find routes through it",
      {"infinity probe showdown --ray -1000,0,100:1000,0,100",
       "infinity probe showdown --rays rays.txt --json", "infinity probe cover --path 0,-1200,0:0,1200,0"},
      {scenario_argument,
       {"--ray", "X,Y,Z:X,Y,Z", "Trace from one point to another, in centimetres; may be repeated",
        Times::Any},
       {"--rays", "FILE", "Trace each line of a file; - is standard input"},
       {"--path", "X,Y,Z:X,Y,Z", "Find a route on foot that every member can walk; may be repeated",
        Times::Any},
       {"--paths", "FILE", "Find a route for each line of a file; - is standard input"}},
      probe};
}

}  // namespace infinity::cli

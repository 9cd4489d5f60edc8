#include "infinity/probe.hpp"

#include "common_flags.hpp"
#include "console.hpp"

namespace infinity::cli {
namespace {

/// The queries of a flag that takes one, and of the flag that takes a file of them.
std::vector<Segment> read_segments(const Arguments& arguments, const std::string& flag,
                                   std::string_view file_flag) {
  std::vector<Segment> segments;
  for (const std::string& text : arguments.all(flag))
    segments.push_back(accept_flag(flag, parse_segment(text)));
  for (const std::string& path : arguments.all(file_flag)) {
    for (const Segment& segment : accept(load_segments(path))) segments.push_back(segment);
  }
  return segments;
}

Status run_probe(const Arguments& arguments) {
  if (!arguments.has("--ray") && !arguments.has("--rays") && !arguments.has("--path") &&
      !arguments.has("--paths"))
    throw Refusal("probe needs --ray, --rays, --path or --paths (see 'infinity probe --help')");
  const ProbeOptions options{read_segments(arguments, "--ray", "--rays"),
                             read_segments(arguments, "--path", "--paths")};
  const ProbeReport report =
      accept(probe(load(arguments), options, {.collision = collision_backend(arguments)}));
  print(arguments.has("--json") ? to_json(report) : to_text(report));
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
      run_probe};
}

}  // namespace infinity::cli

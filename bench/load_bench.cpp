// Loading a level of a million triangles, against one of 100,000. An item is a triangle, so a ratio of 1
// means that time is in proportion.

#include <filesystem>
#include <fstream>

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "infinity/scenario.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace infinity::bench {
namespace {

namespace fs = std::filesystem;

constexpr int columns = 500;

/// Rough ground of squares 1 m across, each of two triangles.
template <class Vertex, class Face>
void make_terrain(int rows, const Vertex& vertex, const Face& face) {
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      vertex(static_cast<float>(column), static_cast<float>((row * 7 + column * 13) % 16) / 64,
             static_cast<float>(row));
    }
  }
  for (int square = 0; square < rows * columns; ++square) {
    const int corner = square + square / columns;
    face(corner, corner + columns + 1, corner + 1);
    face(corner + 1, corner + columns + 1, corner + columns + 2);
  }
}

void write_obj(const fs::path& path, int rows) {
  std::ofstream out{path};
  make_terrain(
      rows, [&](float x, float y, float z) { out << fmt::format("v {:f} {:f} {:f}\n", x, y, z); },
      [&](int a, int b, int c) { out << fmt::format("f {} {} {}\n", a + 1, b + 1, c + 1); });
}

void write_gltf(const fs::path& path, int rows) {
  std::ofstream buffer{path.parent_path() / "level.bin", std::ios::binary};
  const auto put = [&](auto... numbers) {
    (buffer.write(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
  };
  make_terrain(rows, put, put);
  const int vertices = (rows + 1) * (columns + 1);
  const int corners = 6 * rows * columns;
  std::ofstream{path} << fmt::format(R"({{"asset": {{"version": "2.0"}}, "nodes": [{{"mesh": 0}}],
    "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "indices": 1}}]}}],
    "buffers": [{{"uri": "level.bin", "byteLength": {0}}}], "bufferViews": [{{"buffer": 0, "byteLength": {0}}}],
    "accessors": [{{"bufferView": 0, "componentType": 5126, "count": {1}, "type": "VEC3"}},
      {{"bufferView": 0, "byteOffset": {2}, "componentType": 5125, "count": {3}, "type": "SCALAR"}}]}})",
                                     12 * vertices + 4 * corners, vertices, 12 * vertices, corners);
}

/// The most memory that a copy of this process holds while it does the work.
template <class Work>
double peak_bytes(const Work& work) {
#ifdef __GLIBC__
  malloc_trim(0);  // or the work would reuse, unseen, what earlier benchmarks freed
#endif
  const pid_t child = fork();
  if (child == 0) {
    work();
    _exit(0);
  }
  rusage usage{};
  if (child > 0) wait4(child, nullptr, 0, &usage);
  return static_cast<double>(usage.ru_maxrss) * 1024;
}

void load_level(benchmark::State& state, const std::string& format, int triangles) {
  const fs::path folder = fs::temp_directory_path() / fmt::format("infinity-bench-{}", getpid());
  fs::create_directory(folder);
  (format == "obj" ? write_obj : write_gltf)(folder / ("level." + format), triangles / 2 / columns);
  const std::string yaml =
      fmt::format("arena: {{level: {{file: level.{}}}}}\nteams: {{red: {{members: [dummy]}}}}", format);
  const auto load = [&] {
    return parse_scenario(yaml, (folder / "scenario.yaml").string()).scenario.has_value();
  };
  state.counters["peak_bytes_per_triangle"] = (peak_bytes(load) - peak_bytes([] {})) / triangles;
  while (state.KeepRunning()) {
    if (!load()) state.SkipWithError("the level did not load");
  }
  state.SetItemsProcessed(state.iterations() * triangles);
  fs::remove_all(folder);
}

bool register_loads() {
  for (const std::string format : {"obj", "gltf"}) {
    for (const auto& [name, triangles] : {std::pair{"infinity", 1'000'000}, std::pair{"100k", 100'000}}) {
      benchmark::RegisterBenchmark(fmt::format("load/{}/1M/{}", format, name).c_str(), load_level, format,
                                   triangles)
          ->Unit(benchmark::kMillisecond);
    }
  }
  return true;
}

[[maybe_unused]] const bool registered = register_loads();

}  // namespace
}  // namespace infinity::bench
